"""What the solver and the coach know about the player's game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from canfield.engine.advice.hints import Hint, choose_hint
from canfield.engine.advice.solver_client import Result, SolverClient
from canfield.engine.game import Game
from canfield.rules import Move, Position
from canfield.solver import Advice, Solution, Verdict, solve
from canfield.solver.advice import advice_task, natural_winning_line
from canfield.solver.coaches import has_odds
from canfield.solver.solving import most_cards_up
from canfield.solver.verdict import BestResult

THINKING_SECONDS = 5.0

MoveLine = tuple[Move, ...]

_NO_ADVICE = Advice((), None)
"""Stands in when the process has failed, until the player asks again."""


class Analysis(QObject):
    """Puts each new position to the solver, and remembers its answers for the whole deal.

    A question or a task belongs to the position that it was asked in, and is dropped with it.
    What it knows of the hidden cards only reaches the player through `SolverHelp`.
    """

    learnt = Signal()
    """Something new is known about the position. Never emitted by `follow`."""
    updated = Signal()
    """The same for views, once any help that it brings has been recorded."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.solver = SolverClient(self)
        self.best_result: BestResult | None = None
        """The most cards that can go up from the deal, once it has been looked for."""
        self._game: Game | None = None
        self._dealt: Position | None = None
        self._lines: dict[Position, MoveLine] = {}
        self._lost: set[Position] = set()
        self._undecided: set[Position] = set()
        self._unanswered: set[Position] = set()
        """Undecided because the process failed. They are tried again when the player asks."""
        self._advice: Advice | None = None
        self._question: Callable[[Verdict], None] | None = None
        self._task_number = 0
        self._odds_wanted = self._best_result_wanted = False
        self._started = False
        # After the event in hand, so that a move reaches the screen before it reaches the solver.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._study)

    @property
    def verdict(self) -> Verdict | None:
        """The verdict on the position, or None while the solver is still thinking."""
        return self._verdict_on(self._game.position) if self._game else None

    @property
    def deal_verdict(self) -> Verdict | None:
        """The same for the position as dealt, which is only studied once the game is lost."""
        return self._verdict_on(self._dealt) if self._dealt else None

    @property
    def line(self) -> MoveLine:
        """The moves that win from here; empty when none are known."""
        return self._lines.get(self._game.position, ()) if self._game else ()

    @property
    def has_odds(self) -> bool:
        return self._game is not None and has_odds(self._game.rules)

    @property
    def odds(self) -> float | None:
        """The coach's, from the seen cards. None until it has been asked."""
        return self._advice.odds if self._advice else None

    @property
    def coach_has_failed(self) -> bool:
        return self._advice is _NO_ADVICE

    def start(self) -> None:
        self._started = True
        self._study()

    def stop(self) -> None:
        self._started = False
        self.solver.stop()

    def set_odds_wanted(self, wanted: bool) -> None:
        self._odds_wanted = wanted
        self._soon.start()

    def follow(self, game: Game | None) -> None:
        """Drop all work on the last position, and turn to that of a game, if there is one."""
        self._question = self._advice = None
        self.solver.cancel()
        self._game = game
        if game and game.positions[0] != self._dealt:
            self._dealt = game.positions[0]
            self._lines, self._lost, self._undecided = {}, set(), set()
            self.best_result, self._best_result_wanted = None, False
        elif game and any(before in self._lost for before, _ in game.last_batch()):
            self._lost.add(game.position)
        self._soon.start()

    def ask_verdict(self, answer: Callable[[Verdict], None]) -> None:
        """Each `ask` calls its `answer` as soon as it can, and replaces any earlier question."""
        self.drop_question()
        if self._unanswered:
            self._undecided -= self._unanswered
            self._unanswered.clear()
            self._soon.start()
        self._question = answer
        self._answer()

    def ask_hint(self, shown: Move | None, answer: Callable[[Hint | None], None]) -> None:
        """From the seen cards alone. `shown` is the move that is already on show, if one is."""
        game = self._game
        assert game
        self.drop_question()
        if self._advice and not self.coach_has_failed:
            answer(choose_hint(game, self._advice.moves, shown))
        else:
            self._consult_coach(lambda plan: answer(choose_hint(game, plan, shown)))

    def ask_natural_line(self, answer: Callable[[MoveLine], None]) -> None:
        """`line`, made to begin with the coach's moves where they keep the win."""
        game, known = self._game, self.line
        assert game and known

        def deliver(line: MoveLine | None) -> None:
            self.learn(game.position, line or known)
            answer(line or known)

        played = game.link.moves
        self.start_task(
            partial(natural_winning_line, game.positions[0], played, known, game.turned), deliver
        )

    def look_for_best_result(self) -> None:
        self._best_result_wanted = self.best_result is None
        self._soon.start()

    def drop_question(self) -> bool:
        """Says whether an answer was still awaited."""
        waiting = self._question is not None or self._task_running
        if self._task_running:
            self.solver.cancel()
            self._soon.start()
        self._question = None
        return waiting

    def start_task(
        self, task: Callable[..., Result], on_result: Callable[[Result | None], None]
    ) -> None:
        """Lend the solver to another task."""

        def deliver(result: Result | None) -> None:
            self._soon.start()
            on_result(result)

        self._question = None
        self.solver.run(task, deliver)
        self._task_number = self.solver.task_number

    def learn(self, position: Position, line: MoveLine) -> None:
        """Keep a winning line for each position on it, so that following it never asks again."""
        for ply, move in enumerate(line):
            self._lines[position] = line[ply:]
            position = position.play(move)
        self._tell()

    def learn_deal_is_lost(self) -> None:
        assert self._game
        self._lost.update(self._game.positions)
        self._tell()

    @property
    def _task_running(self) -> bool:
        return self.solver.busy and self.solver.task_number == self._task_number

    def _verdict_on(self, position: Position) -> Verdict | None:
        if position.won or position in self._lines:
            return Verdict.WINNABLE
        if position in self._lost:
            return Verdict.LOST
        return Verdict.UNKNOWN if position in self._undecided else None

    def _study(self) -> None:
        game = self._game
        if not (game and self._started) or self.solver.busy:
            return
        if self._odds_wanted and self.has_odds and self._advice is None:
            self.solver.run(self._coach_task(), self._on_advice)
        elif self.verdict is None:
            self._solve(game.position)
        elif self.verdict is Verdict.LOST and self.deal_verdict is None:
            self._solve(game.positions[0])
        elif self._best_result_wanted:
            task = partial(most_cards_up, game.positions[0], THINKING_SECONDS)
            self.solver.run(task, self._on_best_result)

    def _coach_task(self) -> Callable[..., Advice]:
        assert self._game
        game = self._game
        return partial(advice_task, game.positions[0], game.link.moves, game.turned)

    def _consult_coach(self, answer: Callable[[MoveLine], None]) -> None:
        def deliver(advice: Advice | None) -> None:
            self._on_advice(advice)
            answer(advice.moves if advice else ())

        self.start_task(self._coach_task(), deliver)

    def _on_advice(self, advice: Advice | None) -> None:
        self._advice = advice or _NO_ADVICE
        self._tell()

    def _on_best_result(self, best: BestResult | None) -> None:
        self.best_result, self._best_result_wanted = best, False
        self._tell()

    def _solve(self, position: Position) -> None:
        task = partial(solve, position, max_seconds=THINKING_SECONDS)
        self.solver.run(task, partial(self._on_solution, position))

    def _on_solution(self, position: Position, solution: Solution | None) -> None:
        if solution and solution.moves:
            self.learn(position, solution.moves)
            return
        if solution is None:
            self._unanswered.add(position)
        lost = solution is not None and solution.verdict is Verdict.LOST
        (self._lost if lost else self._undecided).add(position)
        self._tell()

    def _tell(self) -> None:
        self._soon.start()
        self.learnt.emit()
        self.updated.emit()
        self._answer()

    def _answer(self) -> None:
        question, verdict = self._question, self.verdict
        if question and verdict:
            self._question = None
            question(verdict)
