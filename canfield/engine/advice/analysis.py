"""What the solver knows about the game on the table."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from canfield.engine.advice.hints import Hint, visible_hint, winning_hint
from canfield.engine.advice.solver_client import Result, SolverClient
from canfield.engine.game import Change, Game
from canfield.rules import Move, Position
from canfield.solver import Solution, Verdict, solve

THINKING_SECONDS = 5.0


class Analysis(QObject):
    """Puts each new position to the solver, and remembers its answers for the whole deal."""

    updated = Signal()
    """The verdict may have changed."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.solver = SolverClient(self)
        self._game = game
        self._lines: dict[Position, tuple[Move, ...]] = {}
        self._lost: set[Position] = set()
        self._undecided: Position | None = None
        self._started = False
        # After the event in hand, so that a move reaches the screen before it reaches the solver.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._study)
        game.changed.connect(self._on_change)

    @property
    def verdict(self) -> Verdict | None:
        """The verdict on the position, or None while the solver is still thinking."""
        position = self._game.position
        if position.won or position in self._lines:
            return Verdict.WINNABLE
        if position in self._lost:
            return Verdict.LOST
        return Verdict.UNKNOWN if position == self._undecided else None

    @property
    def line(self) -> tuple[Move, ...]:
        """The moves that win from here; empty when none are known."""
        return self._lines.get(self._game.position, ())

    def hint(self, *, visible_cards_only: bool = False) -> Hint | None:
        """The best hint that can be given at once. One from the solver counts as its help."""
        if self.line and not visible_cards_only:
            self._game.note_solver_help()
            return winning_hint(self._game.position, self.line)
        return visible_hint(self._game.position)

    def start(self) -> None:
        self._started = True
        self._study()

    def stop(self) -> None:
        self._started = False
        self.solver.stop()

    def start_task(
        self, task: Callable[..., Result], on_result: Callable[[Result | None], None]
    ) -> None:
        """Lend the solver to another task, which is dropped if the position changes first."""

        def deliver(result: Result | None) -> None:
            self._soon.start()
            on_result(result)

        self.solver.run(task, deliver)

    def learn(self, position: Position, line: tuple[Move, ...]) -> None:
        """Keep a winning line for each position on it, so that following it never asks again."""
        for ply, move in enumerate(line):
            self._lines[position] = line[ply:]
            position = position.play(move)
        self.updated.emit()

    def _on_change(self, change: Change) -> None:
        self.solver.cancel()
        if change in (Change.DEALT, Change.RESUMED):
            self._lines.clear()
            self._lost.clear()
        elif self._game.can_undo and next(self._game.past())[0] in self._lost:
            self._lost.add(self._game.position)
        self._soon.start()
        self.updated.emit()

    def _study(self) -> None:
        if self._started and self.verdict is None and not self.solver.busy:
            task = partial(solve, self._game.position, max_seconds=THINKING_SECONDS)
            self.solver.run(task, self._on_solution)

    def _on_solution(self, solution: Solution | None) -> None:
        position = self._game.position
        if solution and solution.moves:
            self.learn(position, solution.moves)
            return
        if solution and solution.verdict is Verdict.LOST:
            self._lost.add(position)
        else:
            self._undecided = position
        self.updated.emit()
