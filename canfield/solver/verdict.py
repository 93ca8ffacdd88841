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


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
