"""What a lesson is made of, and how far the player is in one. The tutorial is the first."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import reduce
from itertools import takewhile
from typing import NamedTuple

from canfield.engine.advice.automatic_moves import safe_moves
from canfield.engine.side_game import SideGame
from canfield.rules import DECK, Card, Link, Move, Position, parse_moves
from canfield.rules.moves import DRAW, Moves
from canfield.rules.plain_moves import stock_cycle
from canfield.solver.puzzles.puzzle import PuzzleTheme
from canfield.solver.thumb_rules import Rule
from canfield.storage import progress
from canfield.storage.live_store import LiveStore


class Task(Enum):
    """What leads to the next step."""

    PLAY = auto()
    DRAW = auto()
    """Several draws: one by one, from the strip of the stock, or with one button."""
    SEND_SAFE_CARDS = auto()
    """With a right-click, or one by one."""
    ASK_FOR_A_HINT = auto()
    """And then play: the move is not outlined until the player asks."""
    GO_ON = auto()
    """A button, which ends the scene."""


class LessonStep(NamedTuple):
    task: Task
    explanation: str
    instruction: str = ""
    """At the end of a scene, the button that leads to the next."""
    moves: Moves = ()
    card: Card | None = None
    """One to outline, on the table or in the strip."""
    title: str = ""
    """In place of the lesson's."""


class Scene(NamedTuple):
    opening: Moves
    """From the deal to the first step. They are not shown."""
    steps: tuple[LessonStep, ...]
    """Each begins where the moves of the one before end."""


class Lesson(NamedTuple):
    name: str
    """Stored once the lesson is done, so it never changes."""
    title: str
    deal: int
    scenes: tuple[Scene, ...]
    teaches: tuple[Rule, ...] = ()
    """None in the tutorial."""
    theme: PuzzleTheme | None = None
    """Of the puzzle that closes it."""

    @property
    def steps(self) -> list[LessonStep]:
        return [step for scene in self.scenes for step in scene.steps]


def play(
    move: str, explanation: str, instruction: str, card: str = "", title: str = ""
) -> LessonStep:
    return LessonStep(Task.PLAY, explanation, instruction, parse_moves(move), _card(card), title)


def draw(clicks: int, explanation: str, instruction: str, card: str = "") -> LessonStep:
    return LessonStep(Task.DRAW, explanation, instruction, (DRAW,) * clicks, _card(card))


def end(explanation: str, button: str = "", card: str = "", title: str = "") -> LessonStep:
    return LessonStep(Task.GO_ON, explanation, button, (), _card(card), title)


def _card(text: str) -> Card | None:
    return next(card for card in DECK if str(card) == text) if text else None


class LessonGame(SideGame):
    """The positions reached decide the step, so Undo and Redo go through the steps too."""

    def __init__(self, make: Callable[[], Lesson], scene: int, storage: LiveStore) -> None:
        self._make, lesson = make, make()
        opening, steps = lesson.scenes[scene]
        super().__init__(Link(lesson.deal, moves=opening), len(opening))
        self.name, self.scene, self._storage = lesson.name, scene, storage
        self.title = lambda: self.lesson.title
        self.shows_strip = True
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
        return self._make()

    def next_scene(self) -> "LessonGame":
        return LessonGame(self._make, self.scene + 1, self._storage)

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
    def asked_move(self) -> Move | None:
        return next(iter(self.step.moves), None)

    @property
    def asks_for_safe_cards(self) -> bool:
        return self.step.task is Task.SEND_SAFE_CARDS

    @property
    def moves_left(self) -> Moves:
        """To the end of the step. A player who has drawn too far goes round again."""
        if self.asks_for_safe_cards:
            return tuple(safe_moves(self.position))
        if (step := self.step).task is not Task.DRAW:
            return step.moves
        goal = self._goals[self._goals_reached()]
        return tuple(DRAW for _ in takewhile(lambda it: it != goal, stock_cycle(self.position)))

    def play(self, moves: Sequence[Move], *, as_batch: bool = True) -> None:
        super().play(moves, as_batch=as_batch)
        if self.is_finished:
            name = self.name
            self._storage.write(("lesson", name), lambda it: progress.note_lesson_done(it, name))

    def _goals_reached(self) -> int:
        count = 0
        for ply in range(self.first_ply + 1, self.cursor + 1):
            if self.positions[ply] in self._goals[count : count + 1]:
                # Draws that are made together may go past the card that the next step plays.
                overshoots = ply in self.batched and self._tasks[count + 1] is not Task.DRAW
                count += not overshoots
        return count
