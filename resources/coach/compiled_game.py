"""The set view of `canfield.solver.search.bitset` once more, on arrays, for Numba to compile.

A node is a row of integers. Its talon is a set of places in `stock`, the cards in the order dealt.
"""

from inspect import isfunction
from typing import Any

import numpy as np
from learning import Array
from numba import njit, types
from numba.extending import intrinsic, overload_method, register_jitable

from canfield.solver.coach import features
from canfield.solver.search.bitset import card_sets
from canfield.solver.search.bitset.card_sets import ALL, BASE_CARDS, FIRST_TWINS

TABLE, BOTTOMS, TOPS, WANTED, LEFT, TALON, PLAYABLE = range(7)
UP_STEPS, BUILD_STEPS = 7, 8
"""The sets of the cards that the parent node could send up, and build."""
DEFERRED = 9
"""Whether the step to this node could have been made one step earlier."""
NODE_SIZE = 10
MOST_SUCCESSORS = 64


@intrinsic
def _count_bits(_typing_context: Any, _number: Any) -> Any:
    return types.int64(types.int64), lambda _, builder, __, values: builder.ctpop(values[0])


@overload_method(types.Integer, "bit_count")
def _bit_count(number: Any) -> Any:
    def compiled(number: Any) -> Any:
        return _count_bits(number)

    return compiled


for _module in (card_sets, features):
    for _function in vars(_module).values():
        if isfunction(_function):
            register_jitable(_function)

children, parents, with_twins = card_sets.children, card_sets.parents, card_sets.with_twins
next_in_suit = features.next_in_suit


@njit
def deal(node: Array, draw: int) -> tuple[Array, Array]:
    """Fills in a random opening node. Returns the reserve and the stock, each card a set of one."""
    cards = 1 << np.random.permutation(52)
    base = np.flatnonzero(cards & BASE_CARDS)
    first = base[np.random.randint(4)]
    cards[first], cards[13] = cards[13], cards[first]
    node[:] = 0
    node[TABLE] = node[BOTTOMS] = cards[14:18].sum()
    for card in cards[14:18]:
        node[TOPS] += _unit(card)
    node[WANTED] = BASE_CARDS ^ cards[13] | next_in_suit(cards[13])
    node[LEFT], node[TALON] = 13, (1 << 34) - 1
    node[PLAYABLE] = cards[18:][draw - 1 :: draw].sum() | cards[-1]
    return cards[:13], cards[18:]


@njit(inline="always")
def unpack_talon(places: int, stock: Array, talon: Array) -> int:
    """Writes the talon's cards in order, and returns how many there are."""
    size = 0
    for place in range(34):
        talon[size] = stock[place]
        size += places >> place & 1
    return size


@njit
def successors(
    nodes: Array,
    parent: int,
    out: int,
    top: int,
    stock: Array,
    talon: Array,
    draw: int,
    buildable: int,
) -> int:
    """Writes the nodes one step on from row `out` of `nodes`, and returns the row after them."""
    table, bottoms, tops, wanted, left, places, playable = nodes[parent, :UP_STEPS]
    if left:
        uncovered = with_twins(tops)
        fitting = children(uncovered) & buildable
    else:
        uncovered, fitting = _openings_without_reserve(table, buildable)
        bottoms = tops = top = 0
    up = (table & uncovered | top | playable) & wanted
    build = (bottoms | top | playable) & fitting
    safe = up & ~playable
    if safe:
        safe &= _safe_cards(wanted, buildable)
    if safe:
        up, build = safe & -safe, 0
    size = unpack_talon(places, stock, talon) if (up | build) & playable else 0
    for cards, goes_up in (
        (up & ~playable, True),
        (build & ~playable, False),
        (up & playable, True),
        (build & playable, False),
    ):
        while cards:
            card = cards & -cards
            cards ^= card
            for field in range(UP_STEPS):
                nodes[out, field] = nodes[parent, field]
            nodes[out, UP_STEPS], nodes[out, BUILD_STEPS] = up, build
            nodes[out, DEFERRED] = bool(card & nodes[parent, UP_STEPS if goes_up else BUILD_STEPS])
            unit = _unit(card)
            if goes_up:
                nodes[out, WANTED] = wanted ^ card | next_in_suit(card)
            if card & playable:
                at = 0
                while talon[at] != card:
                    at += 1
                place = at
                while stock[place] != card:
                    place += 1
                nodes[out, TALON] ^= 1 << place
                nodes[out, PLAYABLE] = _playable_without(talon, size, at, draw)
                if not goes_up:
                    nodes[out, TABLE] |= card
                    nodes[out, TOPS] += unit - parents(unit)
            elif not goes_up:
                nodes[out, TABLE] |= top
                nodes[out, BOTTOMS] = (bottoms | top) ^ card
                nodes[out, TOPS] += _unit(top) - parents(unit)
                nodes[out, LEFT] -= 1
            elif card == top:
                nodes[out, LEFT] -= 1
            elif card & bottoms:
                nodes[out, TABLE] ^= card | top
                nodes[out, BOTTOMS] ^= card | top
                nodes[out, TOPS] += _unit(top) - unit
                nodes[out, LEFT] -= 1
            else:
                nodes[out, TABLE] ^= card
                nodes[out, TOPS] += parents(unit) - unit
            if not nodes[out, LEFT]:
                nodes[out, BOTTOMS] = 0
            out += 1
    return out


@njit(inline="always")
def is_new(nodes: Array, row: int, met: Array, search: int) -> bool:
    """Whether this search meets the node for the first time. Only a hash of it is kept."""
    key = search
    for field in (TABLE, BOTTOMS, WANTED, PLAYABLE):
        key = (key ^ nodes[row, field]) * 0x2545F4914F6CDD1D
        key ^= key >> 29
    slot = key & len(met) - 1
    known = met[slot] == key
    met[slot] = key
    return not known


@njit(inline="always")
def _unit(card: int) -> int:
    return (card | card >> 1) & FIRST_TWINS


@njit(inline="always")
def _playable_without(talon: Array, size: int, at: int, draw: int) -> int:
    if size == 1:
        return 0
    cards = talon[size - 1 - (at == size - 1)]
    for index in range(draw - 1, size - 1, draw):
        cards |= talon[index + (index >= at)]
    if at % draw:
        for index in range(at - 1, size - 1, draw):
            cards |= talon[index + (index >= at)]
    return cards


@njit
def _safe_cards(wanted: int, buildable: int) -> int:
    in_play, rest, safe = 0, wanted, 0
    while rest:
        in_play, rest = in_play | rest, next_in_suit(rest)
    for _ in range(4):  # each round finds another suit, or none
        safe = wanted & ~with_twins(parents(in_play & ~safe & buildable))
    return safe


@njit
def _openings_without_reserve(table: int, buildable: int) -> tuple[int, int]:
    present = (table | table >> 1) & FIRST_TWINS | table & table << 1 & ~FIRST_TWINS
    places = children(present) & buildable
    if (present & ~places).bit_count() < 4:
        return ALL, ALL
    return with_twins(present & ~parents(present & buildable)), with_twins(places & ~present)
