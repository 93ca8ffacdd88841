"""What the solver answers."""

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
