"""The analysis of one game, in a solver's process of its own."""

from collections.abc import Callable
from functools import partial
from itertools import takewhile

from PySide6.QtCore import QObject, Signal

from canfield.engine.advice.solver_client import SolverClient
from canfield.rules import Link
from canfield.solver import Verdict
from canfield.solver.coaches import has_odds
from canfield.solver.review.report import MAX_REVIEWED_MOVES, Review, ReviewedMove
from canfield.solver.review.task import review


class ReviewJob(QObject):
    """`review` always has every move, judged or not. Position `ply` follows that many moves."""

    updated = Signal()

    def __init__(
        self,
        parent: QObject,
        link: Link,
        before_a_verdict: Callable[[], None],
        known: Review | None = None,
    ) -> None:
        """`known` is what an earlier job found for this game. If finished, it is not done again."""
        super().__init__(parent)
        self._before_a_verdict = before_a_verdict
        moves = tuple(ReviewedMove(ply, move) for ply, move in enumerate(link.moves, start=1))
        self.review = Review(Verdict.UNKNOWN, None, moves, None, finished=False)
        self.too_long = len(moves) > MAX_REVIEWED_MOVES
        self.has_odds = has_odds(link.rules) and not self.too_long
        stocks = (position.stock for position in link.positions())
        self.first_pass = sum(1 for _ in takewhile(bool, stocks))
        """How many moves were made before the stock first ran out."""
        self._solver = SolverClient(self)
        if known and known.finished:
            self.review = known
        elif not self.too_long:
            self._solver.stream(partial(review, link), self._receive, self._end)

    @property
    def running(self) -> bool:
        return self._solver.busy and not self.review.finished

    @property
    def verdicts(self) -> list[Verdict]:
        """Of each position."""
        return [self.review.verdict, *(move.verdict for move in self.review.moves)]

    @property
    def odds(self) -> list[float | None]:
        """Of each position."""
        return [self.review.odds, *(move.odds for move in self.review.moves)]

    def stop(self) -> None:
        self._solver.stop()

    def _receive(self, review: Review) -> None:
        self.review = review
        if set(self.verdicts) != {Verdict.UNKNOWN}:
            self._before_a_verdict()
        self.updated.emit()

    def _end(self) -> None:
        if not self.review.finished:
            self.updated.emit()
