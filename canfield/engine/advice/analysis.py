"""What the solver knows about the player's game."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from canfield.engine.game import Game
from canfield.engine.jobs.runner import Job, Jobs
from canfield.rules import Position
from canfield.rules.moves import Moves
from canfield.solver import Solution, Verdict, solve
from canfield.solver.advice import natural_winning_line
from canfield.solver.solving import most_cards_up
from canfield.solver.verdict import BestResult

THINKING_SECONDS = 5.0


class Analysis(QObject):
    """Asks only what the player wants to know, and remembers the answers for the whole deal.

    A question or a task belongs to the position that it was asked in, and is dropped with it.
    What it knows of the hidden cards only reaches the player through `SolverHelp`.
    """

    updated = Signal()
    """Something new is known about the position. Never emitted by `follow`."""

    def __init__(self, jobs: Jobs, parent: QObject) -> None:
        super().__init__(parent)
        self._jobs = jobs
        self.has_failed = False
        """Whether no worker could run. It is tried again at the next move or question."""
        self.best_result: BestResult | None = None
        """The most cards that can go up from the deal, once it has been looked for."""
        self._game: Game | None = None
        self._dealt: Position | None = None
        self._lines: dict[Position, Moves] = {}
        self._lost: set[Position] = set()
        self._undecided: set[Position] = set()
        self._question: Callable[[Verdict | None], None] | None = None
        self._study_job: Job | None = None
        self._asked_job: Job | None = None
        """The player's own request, which takes the place of the other."""
        self._deal_wanted = False
        # After the event in hand, so that a run of changes asks only once.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._study)

    @property
    def verdict(self) -> Verdict | None:
        """The verdict on the position, or None while the solver is still thinking."""
        return self._verdict_on(self._game.position) if self._game else None

    @property
    def deal_verdict(self) -> Verdict | None:
        """The same for the position as dealt, after `study_deal`."""
        return self._verdict_on(self._dealt) if self._dealt else None

    @property
    def line(self) -> Moves:
        """The moves that win from here; empty when none are known."""
        return self._lines.get(self._game.position, ()) if self._game else ()

    def study_deal(self) -> None:
        """Find whether the deal could be won and, where the score matters, its best result."""
        self._deal_wanted = True
        self._soon.start()

    def follow(self, game: Game | None) -> None:
        """Drop all work on the last position, and turn to that of a game, if there is one."""
        self._question = None
        self.has_failed = self._deal_wanted = False
        self._cancel_jobs()
        self._game = game
        if game and game.positions[0] != self._dealt:
            self._dealt = game.positions[0]
            self._lines, self._lost, self._undecided = {}, set(), set()
            self.best_result = None
        elif game and any(before in self._lost for before, _ in game.last_batch()):
            self._lost.add(game.position)
        self._soon.start()

    def ask_verdict(self, answer: Callable[[Verdict | None], None]) -> None:
        """Each `ask` replaces any earlier question. This one's answer is None after a failure."""
        self.drop_question()
        self._question, self.has_failed = answer, False
        self._soon.start()
        self._answer()

    def ask_natural_line(self, answer: Callable[[Moves], None]) -> None:
        """`line`, made to begin with the coach's moves where they keep the win."""
        game, known = self._game, self.line
        assert game and known

        def deliver(line: Moves | None) -> None:
            self.learn(game.position, line or known)
            answer(line or known)

        played = game.link.moves
        self.start_task(
            partial(natural_winning_line, game.positions[0], played, known, game.turned), deliver
        )

    def drop_question(self) -> bool:
        """Says whether an answer was still awaited."""
        waiting, self._question = self._question is not None, None
        self._soon.start()
        return bool(self._asked_job and self._asked_job.cancel()) or waiting

    def start_task(self, task: Callable[..., object], on_result: Callable[[Any], None]) -> None:
        """Run a job that belongs to the position, as the player's question."""

        def deliver(result: object) -> None:
            self._soon.start()
            on_result(result)

        self._question = None
        self._cancel_jobs()
        self._asked_job = self._jobs.start(task, deliver)

    def learn(self, position: Position, line: Moves) -> None:
        """Keep a winning line for each position on it, so that following it never asks again."""
        for ply, move in enumerate(line):
            self._lines[position] = line[ply:]
            position = position.play(move)
        self._tell()

    def learn_deal_is_lost(self) -> None:
        assert self._game
        self._lost.update(self._game.positions)
        self._tell()

    def _cancel_jobs(self) -> None:
        for job in filter(None, (self._study_job, self._asked_job)):
            job.cancel()

    def _verdict_on(self, position: Position) -> Verdict | None:
        if position.won or position in self._lines:
            return Verdict.WINNABLE
        if position in self._lost:
            return Verdict.LOST
        return Verdict.UNKNOWN if position in self._undecided else None

    def _study(self) -> None:
        game = self._game
        busy = any(job and job.pending for job in (self._study_job, self._asked_job))
        if not game or busy or self.has_failed:
            return
        if self.verdict is None and self._question:
            self._solve(game.position)
        elif self._deal_wanted and self.deal_verdict is None:
            self._solve(game.positions[0])
        elif self._deal_wanted and game.rules.scored and self.best_result is None:
            task = partial(most_cards_up, game.positions[0], THINKING_SECONDS)
            self._study_job = self._jobs.start(task, self._on_best_result)

    def _on_best_result(self, best: BestResult | None) -> None:
        self.best_result, self.has_failed = best, best is None
        self._tell()

    def _solve(self, position: Position) -> None:
        task = partial(solve, position, max_seconds=THINKING_SECONDS)
        self._study_job = self._jobs.start(task, partial(self._on_solution, position))

    def _on_solution(self, position: Position, solution: Solution | None) -> None:
        if solution and solution.moves:
            self.learn(position, solution.moves)
            return
        if solution is None:
            self.has_failed = True
        else:
            (self._lost if solution.verdict is Verdict.LOST else self._undecided).add(position)
        self._tell()

    def _tell(self) -> None:
        self._soon.start()
        self.updated.emit()
        self._answer()

    def _answer(self) -> None:
        question, verdict = self._question, self.verdict
        if question and (verdict or self.has_failed):
            self._question = None
            question(verdict)
