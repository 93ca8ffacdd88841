"""The cards that can go to the foundations without any risk."""

from canfield.solver.search.bitset.card_sets import (
    BIT,
    CARDS,
    HEIGHT,
    members,
    parents,
    with_twins,
)

_REST_OF_SUIT = [
    sum(BIT[(card + 28 * step) % 52] for step in range(13 - HEIGHT[card])) for card in CARDS
]


class SafeCards(dict[int, int]):
    """Maps the cards that the foundations want to those among them that no column needs.

    A card is not needed when each card that could lie on it is up already, or is itself wanted
    and not needed.
    """

    def __init__(self, buildable: int) -> None:
        super().__init__()
        self._buildable = buildable

    def __missing__(self, wanted: int) -> int:
        in_play = sum(_REST_OF_SUIT[card] for card in members(wanted))
        safe = 0
        while True:
            needed = with_twins(parents(in_play & ~safe & self._buildable))
            if wanted & ~needed == safe:
                self[wanted] = safe
                return safe
            safe = wanted & ~needed
