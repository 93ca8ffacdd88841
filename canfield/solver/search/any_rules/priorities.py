"""The order in which nodes are tried. It changes how soon a win is found, never a verdict."""

from collections.abc import Callable
from typing import NamedTuple

from canfield.solver.search.any_rules.talon import CursorKey

_STAGES = 27  # for each reserve card or pass


class Priorities(NamedTuple):
    """Within a stage, the node with the lowest score comes first. The numbers add to the score."""

    stage: Callable[[int, int, CursorKey], int]
    """From the size of the reserve, the number of cards up, and the cursor."""
    move: int
    card_up: int
    reserve_card: int
    talon_card: int
    low_talon_card: int
    """For each rank by which a card taken from the talon is below the last."""


def _by_cards_up(left: int, up: int, _cursor: CursorKey) -> int:
    return (52 - left) * _STAGES + up // 2


def _by_talon_size(left: int, _up: int, cursor: CursorKey) -> int:
    return (52 - left) * _STAGES + (52 - cursor[0]) // 3


def _by_cards_turned(left: int, up: int, cursor: CursorKey) -> int:
    size, waste, redeals = cursor
    if size > waste:
        return 3 * redeals * _STAGES + (52 - size + waste) // 2
    return (3 * redeals + 1) * _STAGES + (52 - size - left + up) // 2


SHORT_LINE = Priorities(
    _by_cards_up, move=1, card_up=0, reserve_card=0, talon_card=-3, low_talon_card=0
)
"""With free redeals: wins most games, and with few clicks."""
ANY_LINE = Priorities(
    _by_talon_size, move=1, card_up=-24, reserve_card=0, talon_card=0, low_talon_card=-2
)
"""With free redeals: wins more of the hard games, with more clicks."""
LIMITED_PASSES = Priorities(
    _by_cards_turned, move=0, card_up=-1, reserve_card=-10, talon_card=-6, low_talon_card=-1
)
"""Low cards are the danger: once passed over, they hold up their suits."""
