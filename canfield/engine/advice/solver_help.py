"""All that the player is told from the hidden cards. It is the one place that records help."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal

from canfield.engine.advice.analysis import THINKING_SECONDS, Analysis
from canfield.engine.game import Game
from canfield.rules import Link
from canfield.rules.moves import Moves
from canfield.solver import Verdict
from canfield.solver.review.hindsight import TurningPoint, last_winnable
from canfield.solver.verdict import BestResult

if TYPE_CHECKING:
    from canfield.engine.advice.review_job import ReviewJob


class Question(Enum):
    CAN_I_WIN = auto()
    HOW_TO_WIN = auto()
    WHERE_WAS_IT_LOST = auto()


class Answer(NamedTuple):
    verdict: Verdict
    """On the position; to WHERE_WAS_IT_LOST, on whether any of the game's positions can be won."""
    line: Moves = ()
    """To HOW_TO_WIN, when there is a way."""
    turning_point: TurningPoint | None = None
    """To WHERE_WAS_IT_LOST, when an earlier position can be won."""
    failed: bool = False
    """Whether the solver could not run at all."""


_FAILURE = Answer(Verdict.UNKNOWN, failed=True)


class _Relay(QObject):
    """A slot that lasts as long as its parent."""

    def __init__(self, parent: QObject, slot: Callable[[], None]) -> None:
        super().__init__(parent)
        self._slot = slot

    def call(self) -> None:
        self._slot()


class SolverHelp(QObject):
    """Help is recorded just before an answer is given: a question that is dropped costs nothing."""

    given = Signal(Game)
    """The player is about to learn something of this game's deal."""

    def __init__(
        self,
        analysis: Analysis,
        review_of: Callable[[Link], "ReviewJob"],
        announced_winnable: Callable[[Game], bool],
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._analysis, self._review_of = analysis, review_of
        self._announced_winnable = announced_winnable
        self._game: Game | None = None
        self._told_lost = False

    def follow(self, game: Game | None) -> None:
        """Turn to the position of the player's own game, if that is on the table."""
        self._game, self._told_lost = game, False

    def ask(self, question: Question, tell: Callable[[Answer], None]) -> None:
        """Ask the solver for the player. `tell` is only called while the position stands."""

        def answer(verdict: Verdict | None) -> None:
            if verdict is None:
                give(_FAILURE)
            elif question is Question.HOW_TO_WIN and verdict is Verdict.WINNABLE:
                self._analysis.ask_natural_line(lambda line: give(Answer(verdict, line)))
            else:
                give(Answer(verdict))

        give = partial(self._give, tell)
        if question is Question.WHERE_WAS_IT_LOST and self._analysis.verdict != Verdict.WINNABLE:
            self._look_for_turning_point(give)
        else:
            self._analysis.ask_verdict(answer)

    def review(self, game: Game, viewer: QObject) -> "ReviewJob":
        """The analysis of a game. Its first verdict is help, if the viewer is there to show it."""
        job = self._review_of(game.played_line)
        job.hurry()
        if job.shows_a_verdict:
            self.given.emit(game)
        else:
            relay = _Relay(viewer, partial(self.given.emit, game))
            job.has_verdict.connect(relay.call)
        return job

    @property
    def deal_verdict(self) -> Verdict | None:
        """Only once the player has been told that the position is lost."""
        return self._analysis.deal_verdict if self._told_lost else None

    @property
    def best_result(self) -> BestResult | None:
        """Likewise, in a game that is played for its score."""
        return self._analysis.best_result if self._told_lost else None

    def is_free(self, question: Question) -> bool:
        """Whether the answer can only repeat that a deal announced as winnable is winnable."""
        game = self._game
        at_the_deal = game is not None and game.position == game.positions[0]
        asks_no_more = question is not Question.HOW_TO_WIN
        return bool(game and at_the_deal and asks_no_more and self._announced_winnable(game))

    def _give(self, tell: Callable[[Answer], None], answer: Answer) -> None:
        assert self._game
        self._record(answer)
        self._told_lost = answer.verdict is Verdict.LOST
        if self._told_lost:
            self._analysis.study_deal()
        tell(answer)

    def _record(self, answer: Answer) -> None:
        nothing_new = answer == Answer(Verdict.WINNABLE) and self.is_free(Question.CAN_I_WIN)
        if answer.verdict is not Verdict.UNKNOWN and not nothing_new:
            self.given.emit(self._game)

    def _look_for_turning_point(self, give: Callable[[Answer], None]) -> None:
        game = self._game
        assert game

        def answer(point: TurningPoint | None) -> None:
            if point is None:
                give(_FAILURE)
            elif point.verdict is Verdict.WINNABLE:
                self._analysis.learn(game.positions[point.ply], point.moves or ())
                earlier = point if point.ply < game.cursor else None
                give(Answer(point.verdict, turning_point=earlier))
            elif point.verdict is Verdict.LOST:
                self._analysis.learn_deal_is_lost()
                give(Answer(Verdict.LOST))
            else:
                give(Answer(Verdict.UNKNOWN))

        task = partial(last_winnable, game.link, max_seconds=THINKING_SECONDS)
        self._analysis.start_task(task, answer)
