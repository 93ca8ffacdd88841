"""What the seen cards say of the player's game: its odds, a hint, a loss. None of it is help."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from canfield.engine.advice.analysis import Analysis
from canfield.engine.advice.plans import Plan, is_proven_lost, make_plan
from canfield.engine.game import Game
from canfield.engine.jobs.runner import Job, Jobs
from canfield.rules import Move
from canfield.rules.seen import Seen
from canfield.solver import Advice
from canfield.solver.advice import advice_task
from canfield.solver.coaches import has_odds, loss_may_be_proven

if TYPE_CHECKING:
    from canfield.engine.advice.hints import Hint

_PAUSE_BEFORE_A_PROOF_MS = 300  # a run of quick moves asks only once


class Coaching(QObject):
    """Its jobs belong to the position that they were started in, and are dropped with it."""

    updated = Signal()
    """The odds are known, or cannot be had."""
    proved_lost = Signal()

    def __init__(self, jobs: Jobs, analysis: Analysis, parent: QObject) -> None:
        """A hint is one of the player's questions, of which `analysis` keeps only the last."""
        super().__init__(parent)
        self._jobs, self._analysis = jobs, analysis
        self.odds: float | None = None
        """None until the coach has been asked."""
        self.has_failed = False
        """Whether no worker could run. It is tried again at the next move or hint."""
        self._game: Game | None = None
        self._odds_wanted = False
        self._odds_job: Job | None = None
        self._proof_job: Job | None = None
        self._plans: dict[Seen, Plan] = {}
        """The rests of the last plan: a fresh one at each move could go back on its word."""
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_BEFORE_A_PROOF_MS)
        self._pause.timeout.connect(self._look_for_loss)

    @property
    def has_odds(self) -> bool:
        return self._game is not None and has_odds(self._game.rules)

    def set_odds_wanted(self, wanted: bool) -> None:
        self._odds_wanted = wanted
        self._look_for_odds()

    def follow(self, game: Game | None) -> None:
        """Drop all work on the last position, and turn to that of a game, if there is one."""
        for job in filter(None, (self._odds_job, self._proof_job)):
            job.cancel()
        self._game, self.odds, self.has_failed = game, None, False
        self._look_for_odds()
        self._pause.start()

    def ask_hint(self, shown: Move | None, answer: Callable[["Hint | None"], None]) -> None:
        """`shown` is the move that is already on show, if one is."""
        from canfield.engine.advice.hints import choose_hint  # not needed at launch

        game = self._game
        assert game

        def give(plan: Plan | None) -> None:
            self.has_failed = plan is None
            self._look_for_odds()
            if plan and plan.is_lost and not game.is_blocked:
                self.proved_lost.emit()
            answer(choose_hint(game, plan or Plan((), game.is_lost), shown))

        def keep(plan: Plan | None) -> None:
            self._plans = plan.rests(game.seen) if plan else {}
            give(plan)

        self._analysis.drop_question()
        kept = self._plans.get(game.seen)
        if kept and (kept.is_lost or not game.is_lost):
            give(kept)
        else:
            task = partial(make_plan, game.positions[0], game.link.moves, game.turned, game.is_lost)
            self._analysis.start_task(task, keep)

    def _look_for_odds(self) -> None:
        game = self._game
        asked = self.odds is not None or (self._odds_job and self._odds_job.pending)
        if game and self._odds_wanted and self.has_odds and not (asked or self.has_failed):
            task = partial(advice_task, game.positions[0], game.link.moves, game.turned)
            self._odds_job = self._jobs.start(task, self._on_advice)

    def _on_advice(self, advice: Advice | None) -> None:
        self.odds, self.has_failed = advice.odds if advice else None, advice is None
        self.updated.emit()

    def _look_for_loss(self) -> None:
        game = self._game
        if not game or game.is_blocked or game.rules.scored or game.position.won:
            return
        if loss_may_be_proven(game.seen):
            task = partial(is_proven_lost, game.seen)
            self._proof_job = self._jobs.start(task, self._on_proof, awaited=False)

    def _on_proof(self, is_lost: bool | None) -> None:
        if is_lost and self._game and not self._game.is_blocked:
            self.proved_lost.emit()
