"""The odds with the reserve face up, until one pass has shown the stock and the solver can play.

A logistic model of a few counts is enough. `resources/coach/fit_odds.py` prints its weights.
"""

from math import exp
from operator import mul

from canfield.rules.seen import Seen
from canfield.solver.coach.certainty import short_of_certain
from canfield.solver.search.bitset.card_sets import (
    BIT,
    FIRST_TWINS,
    NEXT_IN_SUIT,
    PARENT_UNIT,
    UNIT,
    NumberedPosition,
    children,
    number_cards,
    set_of,
    with_twins,
)

_WEIGHTS = (6.5, -1.71, -0.34, -0.81, 0.2, 0.39, -0.12)


def face_up_odds(seen: Seen) -> float:
    return short_of_certain(1 / (1 + exp(-sum(map(mul, _WEIGHTS, counts(seen))))))


def counts(seen: Seen) -> tuple[int, ...]:
    numbered = number_cards(seen.position)
    talon, draw = numbered.talon, numbered.cards_per_draw
    table = sum(map(set_of, numbered.columns))
    turned_up = set_of(talon[: len(talon) - seen.unseen_in_stock][draw - 1 :: draw])
    tops = set_of(column[-1] for column in numbered.columns if column)
    playable = turned_up & (numbered.wanted | children(with_twins(tops)))
    return (
        1,
        _columns_needed(table),
        _left_without_the_talon(numbered, table),
        _lying_over_both_parents(numbered.reserve),
        len(talon),
        playable.bit_count(),
        (turned_up ^ playable).bit_count(),
    )


def _columns_needed(table: int) -> int:
    """When they are joined wherever they can be."""
    present = (table | table >> 1) & FIRST_TWINS | table & table << 1 & ~FIRST_TWINS
    return (present & ~children(present)).bit_count()


def _left_without_the_talon(numbered: NumberedPosition, table: int) -> int:
    """The reserve's size once its cards have been played for as long as there is room."""
    wanted = numbered.wanted
    for played, card in enumerate(reversed(numbered.reserve)):
        if BIT[card] & wanted:
            wanted |= NEXT_IN_SUIT[card]
        else:
            table |= BIT[card]
        if _columns_needed(table) > len(numbered.columns):
            return len(numbered.reserve) - played
    return 0


def _lying_over_both_parents(reserve: tuple[int, ...]) -> int:
    kinds = [UNIT[card] for card in reserve]
    return sum(kinds[:depth].count(PARENT_UNIT[card]) == 2 for depth, card in enumerate(reserve))
