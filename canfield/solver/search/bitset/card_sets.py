"""Cards as small numbers, and sets of cards as 52-bit integers.

Two cards of one rank and colour are *twins*, and make a *kind*. Each kind is built on exactly one
other, and as 13 is odd the 26 kinds form one ring: kind k lies on kind k + 1. Kind k holds cards
2k and 2k + 1, and its *height* above the base rank is k mod 13. So a card's twin is `card ^ 1`, and
turning a set two bits to the right gives the cards that can lie on it.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from canfield.rules import Building, Card, Position, RuleSet, Suit

CARDS = range(52)
ALL = (1 << 52) - 1
FIRST_TWINS = ALL // 3

HEIGHT = [card // 2 % 13 for card in CARDS]
BIT = [1 << card for card in CARDS]
UNIT = [1 << (card & ~1) for card in CARDS]
"""One card of this kind, in an integer that holds a two-bit count for each kind."""
PARENT_UNIT = [UNIT[(card + 2) % 52] for card in CARDS]
NEXT_IN_SUIT = [0 if HEIGHT[card] == 12 else BIT[(card + 28) % 52] for card in CARDS]
"""As a set, which is empty after the last card of a suit."""
BASE_CARDS = sum(BIT[card] for card in CARDS if HEIGHT[card] == 0)
LAST_CARDS = sum(BIT[card] for card in CARDS if HEIGHT[card] == 12)


class NumberedPosition(NamedTuple):
    """A position with its cards as numbers."""

    columns: tuple[tuple[int, ...], ...]
    reserve: tuple[int, ...]
    talon: tuple[int, ...]
    """The waste from the bottom, then the stock from the top: drawing keeps this order."""
    waste_size: int
    wanted: int
    """The set of the cards that the foundations take next."""
    cards_per_draw: int
    buildable: int
    """The set of the cards that the rules allow on another card."""


def is_modelled(rules: RuleSet) -> bool:
    """Whether the set search's proofs hold. Under other rules it could miss a win."""
    return (
        rules.building == Building.ALTERNATE_COLOURS
        and not rules.whole_columns
        and rules.refills
        and rules.passes is None
        and rules.column_count == 4
    )


def number_cards(position: Position) -> NumberedPosition:
    def numbers(cards: Iterable[Card]) -> tuple[int, ...]:
        return tuple(card_number(card, position.base) for card in cards)

    wanted = BASE_CARDS
    for foundation in position.foundations:
        for card in numbers(foundation):
            wanted ^= BIT[card] | NEXT_IN_SUIT[card]
    return NumberedPosition(
        columns=tuple(map(numbers, position.columns)),
        reserve=numbers(position.reserve),
        talon=numbers(position.waste + position.stock[::-1]),
        waste_size=len(position.waste),
        wanted=wanted,
        cards_per_draw=position.rules.cards_per_draw,
        buildable=ALL if position.rules.builds_on_base else ALL ^ LAST_CARDS,
    )


def set_of(cards: Iterable[int]) -> int:
    return sum(BIT[card] for card in cards)


def members(cards: int) -> Iterator[int]:
    while cards:
        card = cards.bit_length() - 1
        cards ^= BIT[card]
        yield card


def children(cards: int) -> int:
    """Each card or count moved to the kind that lies on its own."""
    return cards >> 2 | (cards & 3) << 50


def parents(cards: int) -> int:
    """Each card or count moved to the kind that its own lies on."""
    return (cards << 2 | cards >> 50) & ALL


def with_twins(cards: int) -> int:
    return ((cards | cards >> 1) & FIRST_TWINS) * 3


def card_number(card: Card, base: int) -> int:
    height = (card.rank - base) % 13
    kind = height if height % 2 == card.red else height + 13
    return 2 * kind + (card.suit in (Suit.HEARTS, Suit.SPADES))
