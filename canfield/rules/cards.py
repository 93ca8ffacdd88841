"""The 52 cards."""

from enum import StrEnum
from typing import NamedTuple

RANK_LETTERS = "A23456789TJQK"
ACE, JACK, QUEEN, KING = 1, 11, 12, 13


class Suit(StrEnum):
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"


class Card(NamedTuple):
    """A card. Ranks run from 1 (ace) to 13 (king); `str` gives the notation, as in `TH`."""

    rank: int
    suit: Suit

    @property
    def red(self) -> bool:
        return self.suit in "DH"

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank - 1] + self.suit


def rank_above(rank: int) -> int:
    """The next rank up: the ace follows the king."""
    return rank % KING + 1


def rank_below(rank: int) -> int:
    return rank - 1 or KING


# This order is part of what a deal number means.
DECK = tuple(Card(rank, suit) for rank in range(ACE, KING + 1) for suit in Suit)
