"""Cards as small numbers, in an order that suits the way in which the columns are built.

Cards that are alike as places make a *kind*: one card when building by suit, two in alternating
colours, four in any suit. A kind's cards have neighbouring numbers. Each kind lies on the next,
and the last of a *ring* on the first, so shifting a set of cards gives those that can lie on it.
"""

from collections.abc import Iterable
from functools import cache

from canfield.rules import DECK, Building, Card, Position, Suit
from canfield.rules.cards import rank_above
from canfield.solver.search.bitset.card_sets import ALL, BIT, CARDS, set_of

_KIND_AND_RING_SIZES = {
    Building.SAME_SUIT: (1, 13),
    Building.ALTERNATE_COLOURS: (2, 52),
    Building.ANY_SUIT: (4, 52),
}


class Numbering:
    def __init__(self, base: int, building: Building, builds_on_base: bool) -> None:
        self.kind_size, ring_size = _KIND_AND_RING_SIZES[building]
        self._whole_kind = (1 << self.kind_size) - 1
        self._first_of_each_kind = ALL // self._whole_kind
        self._ring_starts = ALL // ((1 << ring_size) - 1) * self._whole_kind
        self._wrap = ring_size - self.kind_size

        deck = sorted(DECK, key=lambda card: _place(card, base, building))
        self._numbers = {card: number for number, card in enumerate(deck)}
        self.height = [(card.rank - base) % 13 for card in deck]
        """How many cards of its suit go up before each card."""
        self.next_in_suit = [
            BIT[self._numbers[Card(rank_above(card.rank), card.suit)]] if height < 12 else 0
            for card, height in zip(deck, self.height, strict=True)
        ]
        """As a set, which is empty after the last card of a suit."""
        self.buildable = set_of(card for card in CARDS if builds_on_base or self.height[card] < 12)
        """The cards that the rules allow on another card."""
        self.kinds = [self.whole_kinds(bit) for bit in BIT]
        """For each card, the set of its kind."""
        self.next_below = [self.children(kind) for kind in self.kinds]
        self.guests = [cards & self.buildable for cards in self.next_below]
        """For each card, the set of those that can lie on it."""
        self.rings = [
            range(start, start + ring_size, self.kind_size) for start in range(0, 52, ring_size)
        ]
        """The first card of each kind, ring by ring."""
        self._rest_of_suit = [0] * len(deck)
        for card in sorted(CARDS, key=self.height.__getitem__, reverse=True):
            self._rest_of_suit[card] = BIT[card] | self.rest_of_suits(self.next_in_suit[card])

    def numbers(self, cards: Iterable[Card]) -> bytes:
        return bytes(self._numbers[card] for card in cards)

    def wanted(self, position: Position) -> int:
        """The set of the cards that the foundations take next."""
        return set_of(self.numbers(filter(position.can_go_up, DECK)))

    def rest_of_suits(self, cards: int) -> int:
        """These cards, and those that cannot go up before them."""
        rest = 0
        while cards:
            rest |= self._rest_of_suit[cards.bit_length() - 1]
            cards &= ~rest
        return rest

    def children(self, cards: int) -> int:
        """Each bit moved to the kind that lies on its own."""
        starts = cards & self._ring_starts
        return (cards ^ starts) >> self.kind_size | starts << self._wrap

    def parents(self, cards: int) -> int:
        """Each bit moved to the kind that its own lies on."""
        starts = cards >> self._wrap & self._ring_starts
        return (cards ^ starts << self._wrap) << self.kind_size | starts

    def whole_kinds(self, cards: int) -> int:
        """All the cards of each kind that has a bit in this set."""
        if self.kind_size > 1:
            cards |= cards >> 1
        if self.kind_size > 2:
            cards |= cards >> 2
        return (cards & self._first_of_each_kind) * self._whole_kind

    def tallies(self, cards: int) -> int:
        """For each kind, its lowest bits: as many as the set has cards of that kind."""
        firsts, tallies = self._first_of_each_kind, 0
        for shift in range(self.kind_size):
            tallies |= (tallies << 1 | firsts) & (cards >> shift & firsts) * self._whole_kind
        return tallies


_numbering = cache(Numbering)


def numbering_of(position: Position) -> Numbering:
    return _numbering(position.base, position.rules.building, position.rules.builds_on_base)


def _place(card: Card, base: int, building: Building) -> tuple[int, int]:
    height, suit = (card.rank - base) % 13, list(Suit).index(card.suit)
    if building == Building.SAME_SUIT:
        return suit, height
    if building == Building.ALTERNATE_COLOURS and height % 2 != card.red:
        return height + 13, suit
    return height, suit
