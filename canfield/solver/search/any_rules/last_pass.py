"""Shows, in the last pass, that a card of the waste can never be played.

When its turn comes, the cards under it are still in the waste. Some *moment* has then been
reached: a size of the reserve and a size of the stock. Every other card is up or in the columns,
and in the columns if a lower card of its suit is still to be played. If the columns cannot hold
those cards at any moment that is still to come, the game is lost.

All moments are tested at once: an integer has one bit for each.
"""

from collections.abc import Iterable

from canfield.solver.search.any_rules.game import AnyRulesGame, Node
from canfield.solver.search.bitset.card_sets import BIT, CARDS, set_of

_EVERY_SO_MANY_CARDS = 2  # neighbours mostly share their fate

Tally = list[int]
"""Item n has the moments at which there are more than n cards."""


class LastPass:
    def __init__(self, game: AnyRulesGame) -> None:
        position, self._numbering = game.position, game.numbering
        reserve, stock = map(game.numbering.numbers, (position.reserve, position.stock))
        self._column_count = len(position.columns)
        self._row = row = len(stock) + 1
        self._all = (1 << row * (len(reserve) + 1)) - 1
        self._empty_stock = self._all // ((1 << row) - 1)
        hidden = [0] * len(CARDS)
        for place, card in enumerate(reserve):
            hidden[card] = self._all ^ self._moments(place, len(stock))
        for place, card in enumerate(stock):
            hidden[card] = self._all ^ self._moments(len(reserve), place)
        self._played = [self._all ^ moments for moments in hidden]
        self._held_up = [0] * len(CARDS)
        for card in sorted(CARDS, key=game.numbering.height.__getitem__):
            if following := game.numbering.next_in_suit[card]:
                self._held_up[following.bit_length() - 1] = self._held_up[card] | hidden[card]
        # While columns are refilled, each starts with a card dealt to a column or the reserve.
        refilled = position.rules.refills and all(position.columns)
        self._while_refilled = self._all ^ self._moments(0, len(stock)) if refilled else 0
        bottoms = game.numbering.numbers(column[0] for column in position.columns if column)
        self._bottoms = set_of(bottoms + reserve)
        self._kinds: dict[tuple[int, int, int], tuple[Tally, Tally, list[int]]] = {}
        self.known: dict[tuple[bytes, int], int] = {}

    def is_lost(self, node: Node) -> bool:
        _, _, wanted, left, talon, (_, waste, _), _, _, _ = node
        to_come = self._moments(left, len(talon) - waste)
        for depth in range(_EVERY_SO_MANY_CARDS, waste, _EVERY_SO_MANY_CARDS):
            key = talon[:depth], wanted
            moments = self.known.get(key)
            if moments is None:
                moments = self.known[key] = self._possible_moments(*key)
            if not moments & to_come:
                return True
        return False

    def _moments(self, reserve: int, stock: int) -> int:
        """Those at which the reserve and the stock have at most these sizes."""
        return self._empty_stock * ((2 << stock) - 1) & (1 << self._row * (reserve + 1)) - 1

    def _possible_moments(self, waste: bytes, wanted: int) -> int:
        numbering = self._numbering
        in_waste = set_of(waste)
        others = numbering.rest_of_suits(wanted) & ~in_waste
        held_up = numbering.rest_of_suits(in_waste) & others
        if self._fit_at_the_end(held_up, others):
            return 1
        whole_kind = (1 << numbering.kind_size) - 1
        more_runs_than = [0] * (self._column_count + 1)
        impossible = 0
        for ring in numbering.rings:
            kinds = [
                self._kind(first, others >> first & whole_kind, held_up >> first & whole_kind)
                for first in reversed(ring)
            ]
            for level in range(numbering.kind_size):
                _count_runs(kinds, level, more_runs_than)
            if self._while_refilled:
                impossible |= _without_a_bottom(kinds) & self._while_refilled
        return self._all & ~(impossible | more_runs_than[-1])

    def _fit_at_the_end(self, held_up: int, others: int) -> bool:
        """A quick test of the moment that is always to come: no reserve and no stock."""
        numbering = self._numbering
        runs, links, before = numbering.tallies(held_up), numbering.tallies(others), 0
        while runs != before:
            runs, before = runs | numbering.parents(runs) & links, runs
        return (runs & ~numbering.children(runs)).bit_count() <= self._column_count

    def _kind(self, first: int, others: int, held_up: int) -> tuple[Tally, Tally, list[int]]:
        """The cards that must be in the columns, those that may, and those that may be bottoms."""
        key = first, others, held_up
        if (kind := self._kinds.get(key)) is None:
            size, played = self._numbering.kind_size, self._played
            cards = [first + shift for shift in range(size) if others >> shift & 1]
            must = (
                played[card] if held_up >> card - first & 1 else played[card] & self._held_up[card]
                for card in cards
            )
            kind = self._kinds[key] = (
                _tally(must, [0] * size),
                _tally((played[card] for card in cards), [0] * size),
                [played[card] for card in cards if BIT[card] & self._bottoms],
            )
        return kind


def _tally(cards: Iterable[int], tally: Tally) -> Tally:
    """Add cards, each at its own moments."""
    for moments in cards:
        fewer = -1
        for level, reached in enumerate(tally):
            tally[level], fewer = reached | fewer & moments, reached
    return tally


def _count_runs(kinds: list[tuple[Tally, Tally, list[int]]], level: int, runs: Tally) -> None:
    """A run starts at each card that must be there, unless one from above can be carried to it."""
    carried = 0
    for must, may, _ in kinds:
        carried = must[level] | carried & may[level]
    starts = []
    for must, may, _ in kinds:
        if start := must[level] & ~carried:
            starts.append(start)
        carried = must[level] | carried & may[level]
    _tally(starts, runs)


def _without_a_bottom(kinds: list[tuple[Tally, Tally, list[int]]]) -> int:
    """The moments at which more cards of a kind must be there than the bottoms can lead down to."""
    carried, before, lacking = [0] * len(kinds[0][0]), None, 0
    while carried != before:  # a long column goes round more than once
        before, lacking = carried[:], 0
        for must, may, bottoms in kinds:
            if bottoms:
                _tally(bottoms, carried)
            for level, moments in enumerate(carried):
                carried[level] = moments & may[level]
                lacking |= must[level] & ~moments
    return lacking
