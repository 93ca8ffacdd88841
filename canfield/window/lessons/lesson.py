"""What a lesson is made of. The tutorial is the first one."""

from enum import Enum, auto
from typing import NamedTuple

from canfield.rules import DECK, Card, parse_moves
from canfield.rules.moves import DRAW, Moves
from canfield.solver.puzzles.themes import PuzzleTheme


class Task(Enum):
    """What leads to the next step."""

    PLAY = auto()
    DRAW = auto()
    """Several draws: one by one, from the strip of the stock, or with one button."""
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
