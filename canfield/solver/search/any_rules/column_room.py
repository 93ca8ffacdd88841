"""At which moments of the last pass the columns have room for all that a given waste holds up.

Every card that has left its pile is then up or in the columns. It *must* be in the columns if a
lower card of its suit is still in the waste, the stock or the reserve. Any other that is not up
yet *may* be there, to link them.

All moments are tested at once. A *tally* counts cards at each moment: it is several sets of
moments side by side, of which the nth has those with more than n cards.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from canfield.rules import Position
from canfield.solver.search.any_rules.moments import Moments
from canfield.solver.search.any_rules.numbering import Numbering
from canfield.solver.search.bitset.card_sets import ALL, BIT, CARDS, members, set_of


class _Kind(NamedTuple):
    must: int
    need_not: int
    """The complement of `must`."""
    may: int
    bottoms: list[int]
    """For each card that may start a column, its moments in every set of a tally."""


class ColumnRoom:
    def __init__(self, position: Position, numbering: Numbering, moments: Moments) -> None:
        reserve, stock = map(numbering.numbers, (position.reserve, position.stock))
        self._numbering = numbering
        self._moments = moments
        self._column_count = len(position.columns)
        self._shifts = [level * moments.width for level in range(numbering.kind_size)]
        self._in_every_set = sum(1 << shift for shift in self._shifts)
        self._full = moments.all * self._in_every_set

        self._played = [moments.all] * len(CARDS)
        for place, card in enumerate(reserve):
            self._played[card] = moments.since(place, len(stock))
        for place, card in enumerate(stock):
            self._played[card] = moments.since(len(reserve), place)
        self._held_up = [0] * len(CARDS)
        """The moments at which a lower card of the suit is still in the stock or the reserve."""
        for card in sorted(CARDS, key=numbering.height.__getitem__):
            for following in members(numbering.next_in_suit[card]):
                self._held_up[following] = self._held_up[card] | moments.all ^ self._played[card]

        # While columns are refilled, each starts with a card dealt to a column or the reserve.
        refilled = position.rules.refills and all(position.columns)
        self._while_refilled = moments.all ^ moments.since(0, len(stock)) if refilled else 0
        bottoms = numbering.numbers(column[0] for column in position.columns if column)
        self._bottoms = set_of(bottoms + reserve)
        self._rings = [
            [numbering.kinds[first] * (1 << 52 | 1) for first in reversed(ring)]
            for ring in numbering.rings
        ]
        self._kind = cache(self._new_kind)

    def moments(self, others: int, held_up: int) -> int:
        """`others` are the cards neither up nor in the waste, which holds up some of them."""
        cards, kind, width = others | held_up << 52, self._kind, self._moments.width
        once = self._moments.all
        starts, descended = [], self._full
        for ring in self._rings:
            kinds = [kind(cards & mask) for mask in ring]
            # The runs that what must be there needs, and the most that the bottoms can lead to.
            runs, led = 0, self._full
            for must, _, may, bottoms in kinds:  # what comes round the ring to the first kind
                runs = must | runs & may
                for bottom in bottoms:
                    led |= (led << width | once) & bottom
                led &= may
            for must, need_not, may, bottoms in kinds:
                if start := (needed := must | runs) ^ runs:
                    starts.append(start)
                runs = needed & may
                for bottom in bottoms:
                    led |= (led << width | once) & bottom
                led &= may
                descended &= led | need_not

        levels = [level for level in _more_than(starts) if level]
        counts = _more_than([level >> shift & once for level in levels for shift in self._shifts])
        impossible = counts[self._column_count]
        orphans = self._full ^ descended
        for shift in self._shifts:
            impossible |= orphans >> shift & self._while_refilled
        return once ^ impossible

    def _new_kind(self, cards: int) -> _Kind:
        held_up, played = cards >> 52, self._played
        others = list(members(cards & ALL))
        must = self._tally(
            played[card] if BIT[card] & held_up else played[card] & self._held_up[card]
            for card in others
        )
        may = self._tally(played[card] for card in others)
        bottoms = [
            played[card] * self._in_every_set for card in others if BIT[card] & self._bottoms
        ]
        return _Kind(must, self._full ^ must, may, bottoms)

    def _tally(self, cards: Iterable[int]) -> int:
        return sum(level << shift for level, shift in zip(_more_than(cards), self._shifts))  # noqa: B905


def _more_than(sets: Iterable[int]) -> tuple[int, int, int, int, int]:
    """Item n has the bits that are in more than n of the sets. Written out for speed."""
    zero = one = two = three = four = 0
    for bits in sets:
        if again := zero & bits:
            if third := one & bits:
                four |= three & bits
                three |= two & bits
                two |= third
            one |= again
        zero |= bits
    return zero, one, two, three, four
