"""One scene of a lesson on the table: which step it is at, and which moves it takes."""

from collections.abc import Sequence
from functools import reduce
from itertools import takewhile

from canfield.engine.side_game import SideGame
from canfield.engine.storage import lesson_queries
from canfield.engine.storage.resilient_store import ResilientStore
from canfield.rules import Link, Move, Position
from canfield.rules.moves import DRAW, Moves
from canfield.rules.plain_moves import stock_cycle
from canfield.window.lessons.course import lesson_named
from canfield.window.lessons.lesson import Lesson, LessonStep, Task


class LessonGame(SideGame):
    """The positions reached decide the step, so Undo and Redo go through the steps too."""

    def __init__(self, name: str, scene: int, storage: ResilientStore) -> None:
        lesson = lesson_named(name)
        opening, steps = lesson.scenes[scene]
        super().__init__(Link(lesson.deal, moves=opening), len(opening))
        self.name, self.scene, self._storage = name, scene, storage
        self.title = lambda: self.lesson.title
        self.shows_strip = lesson.theme is not None
        self.played = True  # so that a win is celebrated
        self._steps_before = sum(len(it.steps) for it in lesson.scenes[:scene])
        self._tasks = [step.task for step in steps]
        self._goals: list[Position] = []
        """Where each step ends, but for the last, which has no move."""
        reached = self.position
        for step in steps[:-1]:
            reached = reduce(Position.play, step.moves, reached)
            self._goals.append(reached)

    @property
    def lesson(self) -> Lesson:
        """Made anew, since the language may have changed."""
        return lesson_named(self.name)

    @property
    def steps_done(self) -> int:
        """In the whole lesson."""
        return self._steps_before + self._goals_reached()

    @property
    def step(self) -> LessonStep:
        return self.lesson.steps[self.steps_done]

    @property
    def is_finished(self) -> bool:
        return self.steps_done == len(self.lesson.steps) - 1

    @property
    def can_undo(self) -> bool:
        return self.cursor > self.first_ply or self.way_back is not None

    @property
    def moves_left(self) -> Moves:
        """To the end of the step. A player who has drawn too far goes round again."""
        if (step := self.step).task is not Task.DRAW:
            return step.moves
        goal = self._goals[self._goals_reached()]
        return tuple(DRAW for _ in takewhile(lambda it: it != goal, stock_cycle(self.position)))

    def play(self, moves: Sequence[Move], *, as_batch: bool = True) -> None:
        super().play(moves, as_batch=as_batch)
        if self.is_finished:
            name = self.name
            self._storage.write(("lesson", name), lambda it: lesson_queries.note_done(it, name))

    def _goals_reached(self) -> int:
        count = 0
        for ply in range(self.first_ply + 1, self.cursor + 1):
            if self.positions[ply] in self._goals[count : count + 1]:
                # Draws that are made together may go past the card that the next step plays.
                overshoots = ply in self.batched and self._tasks[count + 1] is not Task.DRAW
                count += not overshoots
        return count
