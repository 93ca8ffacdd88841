"""Shows, in the last pass, that the waste can never be emptied.

A *state* of the pass is a size of the reserve and a size of the stock. Neither ever grows. The
waste's cards leave from the top, each in some state. The columns must have room in that state for
what the waste holds up, both with that card in it and without, and no card can leave later than
the one under it. If no such states are left, the game is lost.

There is no room if those cards make more runs than there are columns, or if, while columns are
refilled, some cannot descend from a card dealt to a column or to the reserve.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from canfield.rules import Position
from canfield.solver.search.any_rules.game import AnyRulesGame, Node
from canfield.solver.search.any_rules.numbering import Numbering
from canfield.solver.search.bitset.card_sets import ALL, BIT, CARDS, members, set_of


class PassStates:
    """Sets of states, as integers with one bit for each."""

    def __init__(self, reserve: int, stock: int) -> None:
        self._row = stock + 2  # one for each size of the reserve, ending in a spare bit
        self.width = self._row * (reserve + 1)
        self._row_starts = ((1 << self.width) - 1) // ((1 << self._row) - 1)
        self._row_ends = self._row_starts << self._row - 1
        self._doublings = [self._row << power for power in range(reserve.bit_length())]
        self.all = self.since(reserve, stock)

    def one(self, reserve: int, stock: int) -> int:
        return 1 << reserve * self._row + stock

    def since(self, reserve: int, stock: int) -> int:
        """That state, and all that can follow it."""
        return self._row_starts * ((2 << stock) - 1) & (1 << self._row * (reserve + 1)) - 1

    def until(self, states: int) -> int:
        """These states, and all that one of them can follow."""
        states |= self._row_ends - states  # the borrow fills each row from its lowest bit
        for shift in self._doublings:
            states |= states << shift
        return states & self.all


class _Kind(NamedTuple):
    must: int
    need_not: int
    """The complement of `must`."""
    may: int
    bottoms: list[int]
    """For each card that may start a column, its states in every set of a tally."""


class ColumnRoom:
    """In which states the columns have room for all that a given waste holds up.

    Every card that has left its pile is then up or in the columns. It *must* be in the columns if a
    lower card of its suit is still in the waste, the stock or the reserve. Any other that is not up
    yet *may* be there, to link them.

    All states are tested at once. A *tally* counts cards in each state: it is several sets of
    states side by side, of which the nth has those with more than n cards.
    """

    def __init__(self, position: Position, numbering: Numbering, states: PassStates) -> None:
        reserve, stock = map(numbering.numbers, (position.reserve, position.stock))
        self._numbering = numbering
        self._states = states
        self._column_count = len(position.columns)
        self._shifts = [level * states.width for level in range(numbering.kind_size)]
        self._in_every_set = sum(1 << shift for shift in self._shifts)
        self._full = states.all * self._in_every_set

        self._played = [states.all] * len(CARDS)
        for place, card in enumerate(reserve):
            self._played[card] = states.since(place, len(stock))
        for place, card in enumerate(stock):
            self._played[card] = states.since(len(reserve), place)
        self._held_up = [0] * len(CARDS)
        """The states in which a lower card of the suit is still in the stock or the reserve."""
        for card in sorted(CARDS, key=numbering.height.__getitem__):
            for following in members(numbering.next_in_suit[card]):
                self._held_up[following] = self._held_up[card] | states.all ^ self._played[card]

        # While columns are refilled, each starts with a card dealt to a column or the reserve.
        refilled = position.rules.refills and all(position.columns)
        self._while_refilled = states.all ^ states.since(0, len(stock)) if refilled else 0
        bottoms = numbering.numbers(column[0] for column in position.columns if column)
        self._bottoms = set_of(bottoms + reserve)
        self._rings = [
            [numbering.kinds[first] * (1 << 52 | 1) for first in reversed(ring)]
            for ring in numbering.rings
        ]
        self._kind = cache(self._new_kind)

    def states(self, others: int, held_up: int) -> int:
        """`others` are the cards neither up nor in the waste, which holds up some of them."""
        cards, kind, width = others | held_up << 52, self._kind, self._states.width
        once = self._states.all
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


class LastPass:
    def __init__(self, game: AnyRulesGame) -> None:
        position, self._numbering = game.position, game.numbering
        self._states = PassStates(len(position.reserve), len(position.stock))
        self._room = ColumnRoom(position, game.numbering, self._states)
        self.known: dict[tuple[bytes, int], int] = {}
        """By waste and wanted cards: the states in which such a game may still be won."""

    def is_lost(self, node: Node) -> bool:
        _, _, wanted, left, talon, (size, waste, _), _, _, _ = node
        known, states, rest_of_suits = self.known, self._states, self._numbering.rest_of_suits
        depth = waste
        while depth and (talon[:depth], wanted) not in known:
            depth -= 1
        possible = known[talon[:depth], wanted] if depth else states.all
        if depth < waste:
            to_come, in_waste = states.since(left, size - waste), set_of(talon[:depth])
            others, held_up = rest_of_suits(wanted) ^ in_waste, rest_of_suits(in_waste)
            while depth < waste and possible & to_come:
                bit = BIT[talon[depth]]
                others, held_up, depth = others ^ bit, held_up | rest_of_suits(bit), depth + 1
                room = self._room.states(others, held_up & others)
                possible = known[talon[:depth], wanted] = states.until(possible & room) & room
        return not possible & states.one(left, size - waste)
