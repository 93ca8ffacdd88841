"""The analysis of one game, as it comes in from a worker."""

from collections.abc import Callable
from functools import partial
from itertools import takewhile

from PySide6.QtCore import QObject, Signal

from canfield.engine.jobs.runner import Jobs
from canfield.rules import Link
from canfield.solver import Verdict
from canfield.solver.coaches import has_odds
from canfield.solver.review.report import MAX_REVIEWED_MOVES, Review, ReviewedMove
from canfield.solver.review.task import review


class ReviewJob(QObject):
    """`review` always has every move, judged or not. Position `ply` follows that many moves."""

    has_verdict = Signal()
    """Comes before each `updated` that shows something of the hidden cards."""
    updated = Signal()

    def __init__(self, jobs: Jobs, link: Link) -> None:
        super().__init__()
        self.link = link
        self._listeners: list[Callable[[Review], None]] = []
        moves = tuple(ReviewedMove(ply, move) for ply, move in enumerate(link.moves, start=1))
        self.review = Review(Verdict.UNKNOWN, None, moves, None, finished=False)
        self.too_long = len(moves) > MAX_REVIEWED_MOVES
        self.has_odds = has_odds(link.rules) and not self.too_long
        stocks = (position.stock for position in link.positions())
        self.first_pass = sum(1 for _ in takewhile(bool, stocks))
        """How many moves were made before the stock first ran out."""
        self._job = None
        if not self.too_long:
            task = partial(review, link)
            self._job = jobs.start(task, lambda _: self._end(), on_item=self._take, awaited=False)

    @property
    def running(self) -> bool:
        return bool(self._job and self._job.pending) and not self.review.finished

    @property
    def verdicts(self) -> list[Verdict]:
        """Of each position."""
        return [self.review.verdict, *(move.verdict for move in self.review.moves)]

    @property
    def odds(self) -> list[float | None]:
        """Of each position."""
        return [self.review.odds, *(move.odds for move in self.review.moves)]

    @property
    def shows_a_verdict(self) -> bool:
        return set(self.verdicts) != {Verdict.UNKNOWN}

    def hurry(self) -> None:
        """The player is looking at it."""
        if self._job:
            self._job.hurry()

    def when_over(self, listener: Callable[[Review], None]) -> None:
        """Call back once it is finished, has failed or is stopped."""
        if self.running:
            self._listeners.append(listener)
        else:
            listener(self.review)

    def stop(self) -> None:
        if self._job and self._job.cancel():
            self._end()

    def _take(self, review: Review) -> None:
        self.review = review
        if self.shows_a_verdict:
            self.has_verdict.emit()
        self.updated.emit()

    def _end(self) -> None:
        if not self.review.finished:
            self.updated.emit()
        while self._listeners:
            self._listeners.pop()(self.review)
