"""Works out how finished games ended and how well they were played. None of it counts as help."""

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from canfield.engine.advice.plans import is_proven_lost
from canfield.engine.advice.progress import is_dead_end
from canfield.engine.game import Game
from canfield.engine.history import GameHistory
from canfield.engine.jobs.runner import Jobs
from canfield.rules import Link, deal
from canfield.solver import solve
from canfield.solver.advice import coached_game
from canfield.solver.budget import Interrupted
from canfield.storage.grades import CoachGame, Grade
from canfield.storage.record import Record

if TYPE_CHECKING:
    from canfield.engine.advice.review_job import ReviewJob
    from canfield.solver.review.report import Review

_SECONDS_FOR_A_VERDICT = 5.0


class Findings(NamedTuple):
    blocked: bool
    verdict: str
    """The `Verdict` on the position as dealt."""


class Examiner(QObject):
    """One game at a time: those that have just ended, then old ones while a screen shows them."""

    examined = Signal(object)
    """The id of a game of which more may now be known."""

    delay_ms = 1000
    """The cards that are still in the air, and a screen that is opening, come first."""

    def __init__(self, history: GameHistory, jobs: Jobs, parent: QObject) -> None:
        super().__init__(parent)
        self._history, self._jobs = history, jobs
        self._first: list[int] = []
        self._old: list[int] | None = []
        """The newest last. None until they have been listed for the screen that is open."""
        self._current: int | None = None
        self._review: ReviewJob | None = None
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._take_next)

    @property
    def at_rest(self) -> bool:
        return self._current is None and not self._soon.isActive()

    def is_pending(self, game_id: int) -> bool:
        return game_id in (self._current, *self._first)

    def put_first(self, game_id: int) -> None:
        if not self.is_pending(game_id) and game_id in self._history.unexamined_ids(game_id):
            self._first.append(game_id)
            self._soon.start(self.delay_ms)

    def set_old_games_wanted(self, wanted: bool) -> None:
        self._old = None if wanted else []
        self._soon.start(self.delay_ms if wanted else 0)

    def review_of(self, link: Link) -> "ReviewJob":
        """The player's review and the stored accuracy share it, so a game is judged once."""
        from canfield.engine.advice.review_job import ReviewJob  # not needed at launch

        earlier = self._review
        if earlier and earlier.link == link and (earlier.running or earlier.review.finished):
            return earlier
        self._review = ReviewJob(self._jobs, link)
        if earlier:
            earlier.stop()
        return self._review

    def stop(self) -> None:
        self._first, self._old = [], []
        self._soon.stop()

    def _take_next(self) -> None:
        if self._current is not None:
            return
        if self._review and self._review.running:  # the player's, which is not to be cut short
            self._soon.start(self.delay_ms)
            return
        if self._old is None:
            self._old = self._history.unexamined_ids()[::-1]
        if queue := self._first or self._old:
            self._current = queue.pop()
            self._find_ending(self._current)

    def _find_ending(self, game_id: int) -> None:
        history = self._history
        record = history.open_game(game_id) and history.open_record(game_id)  # with legal moves
        if not record:
            self._finish()
        elif history.lacks_findings(game_id):
            task = partial(_findings, record, history.deal_verdict(record.summary))
            self._jobs.start(task, partial(self._keep_findings, record), awaited=False)
        else:
            self._judge(record)

    def _keep_findings(self, record: Record, found: Findings | None) -> None:
        if found:
            self._history.note_findings(record.summary, *found)
            self.examined.emit(record.summary.id)
        self._judge(record)

    def _judge(self, record: Record) -> None:
        link, shown = Game.from_record(record).played_line, self._review
        if not self._history.lacks_grade(record.summary.id):
            self._finish()
        elif shown and shown.running and shown.link != link:
            shown.when_over(lambda _: self._judge(record))
        else:
            self.review_of(link).when_over(partial(self._grade, record, link))

    def _grade(self, record: Record, link: Link, review: "Review") -> None:
        if review.reached_end is None:  # it was cut short
            self._finish()
            return
        faults = [it.ply for it in review.moves if it.is_serious and it.ply not in record.hinted]
        coach = self._history.stored_coach_game(record.summary)
        task = partial(_grade, link, review.accuracy(record.hinted), faults, coach)
        self._jobs.start(task, partial(self._keep_grade, record), awaited=False)

    def _keep_grade(self, record: Record, grade: Grade | None) -> None:
        if grade:
            self._history.note_grade(record.summary, grade)
        self._finish()

    def _finish(self) -> None:
        game_id, self._current = self._current, None
        self._soon.start(0)
        self.examined.emit(game_id)


def _findings(record: Record, known: str | None, interrupted: Interrupted) -> Findings:
    """The deal is only solved if no verdict on it is `known`."""
    game = Game.from_record(record)
    if known is None:
        dealt = game.positions[0]
        known = solve(dealt, max_seconds=_SECONDS_FOR_A_VERDICT, interrupted=interrupted).verdict
    return Findings(is_dead_end(game) or is_proven_lost(game.seen), str(known))


def _grade(
    link: Link,
    accuracy: int | None,
    faults: list[int],
    coach: CoachGame | None,
    interrupted: Interrupted,
) -> Grade:
    """`faults` are the plies of the mistakes. The coach only plays if its game is not given."""
    from canfield.solver.thumb_rules import rules_broken  # not needed at launch

    if coach is None:
        played = link._replace(moves=coached_game(deal(link.deal, link.rules)))
        coach = CoachGame(played.position().won, len(played.moves))
    return Grade(accuracy, rules_broken(link, faults), coach)
