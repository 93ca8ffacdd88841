"""What the network is told about a position whose talon is known and whose reserve is not.

The training script compiles these very functions with Numba, so they keep to integers, lists and
loops. Any change here calls for new weights.
"""

from collections.abc import Sequence

from canfield.solver.search.bitset.card_sets import (
    ALL,
    FIRST_TWINS,
    LAST_CARDS,
    children,
    parents,
    with_twins,
)

SET_COUNT = 16
NUMBER_COUNT = 22
NUMBER_RANGE = 16
INPUT_COUNT = 52 * SET_COUNT + NUMBER_RANGE * NUMBER_COUNT
"""One input for each card of each set, then one for each value of each number."""

_FIRST_SUIT = ALL // 15
_BELOW_THE_TURN = (1 << 24) - 1


def describe(
    table: int,
    bottoms: int,
    tops: int,
    wanted: int,
    talon: Sequence[int],
    playable: int,
    hidden: int,
    showing: int,
    buildable: int,
) -> tuple[list[int], list[int]]:
    """Some sets of cards and some small numbers. Most arguments are those of a set view's node.

    `hidden` is the set of the reserve's unseen cards. `showing` is its top card as a set of one,
    or 0 for the moment just before that card is turned.
    """
    uncovered = with_twins(tops)
    legal = playable & (wanted | children(uncovered) & buildable)
    in_talon = sum(talon)
    nearly = 0 if playable == in_talon else _playable_after_one_move(talon, legal) & ~playable
    left = hidden.bit_count()
    sets = [table, bottoms, table & uncovered, with_twins(tops & ~FIRST_TWINS), wanted, hidden]
    sets.extend((showing, playable, nearly, in_talon & ~playable & ~nearly))
    numbers = [left, len(talon) // 3, len(talon) % 3, min(table.bit_count() // 2, 15)]
    numbers.extend(
        (min(legal.bit_count(), 15), (children(with_twins(hidden)) & hidden).bit_count())
    )

    # Which cards could be given a place, as more and more of the talon is allowed to help.
    placed = movable = showing_level = 0
    levels = (0, 2), (playable, 1), (playable, 3), (playable | nearly, 3), (in_talon, 4)
    for level, (helpers, rounds) in enumerate(levels):
        for _ in range(rounds):
            built = children(uncovered) & buildable & helpers
            lifted = wanted & table & uncovered
            wanted |= next_in_suit(wanted & helpers | lifted)
            uncovered |= with_twins(built | parents(lifted & ~bottoms) & table)
        fitting = children(uncovered) & buildable
        sets.append((fitting | wanted) & hidden & ~placed)
        placed = fitting | wanted
        stuck = bottoms & ~(fitting | wanted & uncovered)
        if level == 2:
            movable = bottoms ^ stuck
        showing_level += bool(showing & ~placed)
        share = 12 * (hidden & placed).bit_count() // max(left, 1)
        stuck_columns = stuck.bit_count() + 5 * bool(showing)
        numbers.extend((share, (hidden & ~placed).bit_count(), stuck_columns))
    sets.append(movable)
    numbers.append(showing_level + bool(showing))
    return sets, numbers


def symmetry_of(wanted: int) -> int:
    """The renaming of the suits that puts them in order of progress; see `renamed`.

    Colours can be exchanged, and so can the two suits of a colour: the network learns one case.
    """
    first, second = _height(wanted, 0), _height(wanted, 1)
    third, fourth = _height(wanted, 2), _height(wanted, 3)
    black = 14 * max(first, second) + min(first, second)
    red = 14 * max(third, fourth) + min(third, fourth)
    return (second > first) + 2 * (fourth > third) + 4 * (red > black)


def renamed(card: int, symmetry: int) -> int:
    """Bits 0 and 1 of a symmetry exchange the black suits and the red ones; bit 2, the colours."""
    twin_exchanged = symmetry >> (card >> 1 & 1) & 1
    return ((card ^ twin_exchanged) + 26 * (symmetry >> 2)) % 52


def _height(wanted: int, suit: int) -> int:
    card = wanted & _FIRST_SUIT << suit
    return (card - 1).bit_count() // 2 % 13 if card else 13


def next_in_suit(cards: int) -> int:
    cards &= ~LAST_CARDS
    return (cards & _BELOW_THE_TURN) << 28 | cards >> 24


def _playable_after_one_move(talon: Sequence[int], legal: int) -> int:
    """Taking a card uncovers the one before it, and regroups those behind it in threes."""
    cards = 0
    for at in range(len(talon)):
        if talon[at] & legal:
            cards |= sum(talon[at + 3 :: 3]) | sum(talon[at // 3 * 3 + 3 :: 3])
            if at:
                cards |= talon[at - 1]
    return cards
