"""What the search, the views of the columns and the writing of lines have in common."""

from typing import Final, Protocol, TypeVar

from canfield.solver.search.any_rules.talon import CursorKey

UP: Final = 52
EMPTY_COLUMN: Final = 53
ANY_COLUMN: Final = 54

Step = tuple[int, int, CursorKey]
"""A card, its place, and the cursor afterwards. A place is a card, or one of the above."""
Path = tuple["Path", int, int, CursorKey] | None
"""The path so far and one more step, so that nodes share what they have in common.

Both are plain tuples for the same reason as `ColumnStep`.
"""

Shape = TypeVar("Shape")

ColumnStep = tuple[Shape, int, int, int]
"""The shape and the reserve's size afterwards, the card, and its place.

The search makes these tuples by the million, and named ones take several times as long to make.
"""


class Columns(Protocol[Shape]):
    """A view of the columns. A *shape* is all that it needs to know of them, and is hashable."""

    start: Shape

    def steps(
        self, shape: Shape, left: int, wanted: int, safe: int
    ) -> tuple[list[ColumnStep[Shape]], int | None]:
        """What can be done without the talon, when `left` cards are in the reserve.

        Returns the steps, and the set of the cards that the columns can take. That set is None
        when the one step given is safe, so that no other need be tried.
        """

    def placings(self, shape: Shape, card: int) -> list[tuple[Shape, int]]:
        """(shape, place) for each way to add a card that the columns can take."""


def steps_along(path: Path) -> list[Step]:
    steps = []
    while path is not None:
        steps.append(path[1:])
        path = path[0]
    return steps[::-1]
