"""The talon as a set of cards, each of which keeps the place that it had at the start."""

from itertools import accumulate
from typing import NamedTuple

from canfield.solver.search.bitset.card_sets import BIT

FLOOR = 1 << 52
"""Lies at place 0, under the waste, and is in every talon: the waste always has a top."""


class TalonRow(NamedTuple):
    cards: list[int]
    """The card at each place, as a set of one."""
    up_to: list[int]
    """The set of the cards at each place and before it."""

    @staticmethod
    def of(talon: bytes) -> "TalonRow":
        cards = [FLOOR, *(BIT[card] for card in talon)]
        return TalonRow(cards, list(accumulate(cards)))

    def rest_of_pass(self, talon: int, top: int, draw_size: int) -> list[int]:
        """The places that come to the top of the waste, starting with `top`."""
        cards = self.cards
        stock = [place for place in range(top + 1, len(cards)) if cards[place] & talon]
        places = [top, *stock[draw_size - 1 :: draw_size]]
        return [*places, stock[-1]] if len(stock) % draw_size else places
