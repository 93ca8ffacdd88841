"""What the statistics can open on the table."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:  # not needed at launch
    from canfield.solver.puzzles.themes import PuzzleTheme


class Practice(NamedTuple):
    puzzles: Callable[["PuzzleTheme | None"], None]
