"""What the solver and the coach answer."""

from enum import StrEnum
from typing import NamedTuple

from canfield.rules import Move


class Verdict(StrEnum):
    WINNABLE = "winnable"
    LOST = "lost"
    UNKNOWN = "unknown"


class Solution(NamedTuple):
    verdict: Verdict
    moves: tuple[Move, ...] | None
    """A winning line, empty when the game is already won. None unless winnable."""
    positions: int
    cpu_ms: int


class Advice(NamedTuple):
    moves: tuple[Move, ...]
    """What to play next, up to and including the next move that shows an unseen card, or to the
    win. Empty when the coach finds nothing left to try."""
    odds: float | None
    """The chance of winning by following the coach from here; None under rules without odds."""


class BestResult(NamedTuple):
    cards_up: int
    """On the foundations after `moves`, those already there included."""
    proven: bool
    """Whether no line sends up more. If not, the time ran out first."""
    moves: tuple[Move, ...]


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
