"""The analysis of one game, as it comes in from a worker, and the games that show it."""

from collections.abc import Callable
from functools import partial
from itertools import takewhile

from PySide6.QtCore import QObject, Signal

from canfield.engine.game import Game
from canfield.engine.jobs.runner import Jobs
from canfield.engine.side_game import SideGame
from canfield.rules import Card, Link
from canfield.rules.seen import Seen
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
        has_a_line = any(move.better for move in self.review.moves)  # which may turn cards up
        return has_a_line or set(self.verdicts) != {Verdict.UNKNOWN}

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
        if review.finished:  # the worker only says later that its task has ended
            self._end()

    def _end(self) -> None:
        if not self.review.finished:
            self.updated.emit()
        while self._listeners:
            self._listeners.pop()(self.review)


class ExplainedGame(SideGame):
    """A game to watch, in which the card that explains a fault is always seen."""

    def __init__(self, link: Link, first_ply: int = 0) -> None:
        super().__init__(link, first_ply)
        self.shows_strip = True

    @property
    def named_card(self) -> Card | None:
        raise NotImplementedError

    @property
    def seen(self) -> Seen:
        """The stock is turned up as far as the named card, so that the player can check it."""
        seen, stock = super().seen, self.position.stock
        if self.named_card not in stock[: seen.unseen_in_stock]:
            return seen
        return Seen.of(self.position, len(self.positions[0].stock) - stock.index(self.named_card))


class ReviewedGame(ExplainedGame):
    """A copy of a game under review. It outlasts the detours to a better play or another try."""

    def __init__(self, game: Game, job: ReviewJob) -> None:
        super().__init__(game.played_line)
        self.job, self.origin, self.hinted = job, game.origin, game.hinted
        self.answered: set[int] = set()
        """The plies of the faults that the player has tried again, or asked to be told."""

    @property
    def next_move(self) -> ReviewedMove | None:
        return self.job.review.moves[self.cursor] if self.can_redo else None

    @property
    def open_fault(self) -> ReviewedMove | None:
        """The next move, if it is a mistake or a blunder whose answer is still held back."""
        move = self.next_move
        return move if move and move.is_serious and move.ply not in self.answered else None

    @property
    def named_card(self) -> Card | None:
        """It stays for one move more, which shows what became of it."""
        for move in reversed(self.job.review.moves[max(self.cursor - 1, 0) : self.cursor + 1]):
            if move.is_notable:
                is_told = move.is_fault and (move.ply in self.answered or not move.is_serious)
                return move.cause.card if is_told and move.cause else None
        return None


class BetterPlay(ExplainedGame):
    """The better play for a move, from the position before it. Each run of draws is one step."""

    def __init__(self, before: Link, move: ReviewedMove) -> None:
        line = move.better or ()
        super().__init__(before._replace(moves=before.moves + line), len(before.moves))
        self.move = move
        self.batch_draws()

    @property
    def named_card(self) -> Card | None:
        return self.move.cause.card if self.move.cause and self.move.is_fault else None
