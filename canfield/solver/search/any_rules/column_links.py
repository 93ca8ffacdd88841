"""Whole columns as one integer, which is quicker to change and to compare than lists.

A shape has fields of 52 bits: the columns' top cards, their bottom cards, and then the cards that
lie on the first of a kind, on the second, and so on.
"""

from itertools import pairwise

from canfield.rules import Position
from canfield.solver.search.any_rules.numbering import Numbering
from canfield.solver.search.any_rules.steps import EMPTY_COLUMN, UP, ColumnStep
from canfield.solver.search.bitset.card_sets import ALL, BIT, CARDS, members

_BOTTOMS, _LINKS = 52, 104


def links_are_exact(position: Position) -> bool:
    """Links do not tell the columns apart, so none may be long enough to fit on its own end."""
    rules = position.rules
    awaits_refill = rules.refills and position.reserve and not all(position.columns)
    return rules.whole_columns and not (rules.builds_on_base or awaits_refill)


class ColumnLinks:
    def __init__(self, position: Position, numbering: Numbering) -> None:
        self._numbering = numbering
        self._reserve = numbering.numbers(position.reserve)
        self._refills = position.rules.refills
        self._column_count = len(position.columns)
        self._alone = [BIT[card] << _BOTTOMS | BIT[card] for card in CARDS]
        self._links = [_links(numbering, card) for card in CARDS]
        self.start = 0
        for column in filter(None, map(numbering.numbers, position.columns)):
            self.start += BIT[column[0]] << _BOTTOMS | BIT[column[-1]]
            self.start += sum(_link(numbering, card, under) for under, card in pairwise(column))

    def steps(
        self, shape: int, left: int, wanted: int, safe: int
    ) -> tuple[list[ColumnStep[int]], int | None]:
        numbering, bottoms = self._numbering, shape >> _BOTTOMS & ALL
        top, refill, rest = 0, 0, left
        if left:
            top = BIT[self._reserve[left - 1]]
            if self._refills:
                refill, rest = self._alone[self._reserve[left - 1]], left - 1
        found = []

        cards = (shape | top) & wanted
        if safe := cards & safe:
            cards = safe & -safe
        while cards:
            card = cards.bit_length() - 1
            cards ^= (bit := BIT[card])
            if bit == top:
                found.append((shape, left - 1, card, UP))
            elif bit & bottoms:
                found.append((shape - self._alone[card] + refill, rest, card, UP))
            else:
                for _, under, link in self._links[card]:
                    if shape & link:
                        found.append((shape ^ (bit | under | link), left, card, UP))
        if safe:
            return found, None

        fitting = numbering.children(numbering.whole_kinds(shape & ALL)) & numbering.buildable
        cards = bottoms & fitting
        while cards:
            card = cards.bit_length() - 1
            cards ^= BIT[card]
            lifted = shape - (BIT[card] << _BOTTOMS) + refill
            for place, under, link in self._links[card]:
                if shape & under:
                    found.append((lifted ^ (under | link), rest, card, place))
        if bottoms.bit_count() < self._column_count:
            fitting = ALL
        if top & fitting:
            card = self._reserve[left - 1]
            found += [(new, left - 1, card, place) for new, place in self.placings(shape, card)]
        return found, fitting

    def placings(self, shape: int, card: int) -> list[tuple[int, int]]:
        found = []
        for place, under, link in self._links[card]:
            if shape & under:
                found.append((shape ^ (BIT[card] | under | link), place))
        if (shape >> _BOTTOMS & ALL).bit_count() < self._column_count:
            found.append((shape | self._alone[card], EMPTY_COLUMN))
        return found


def _links(numbering: Numbering, card: int) -> list[tuple[int, int, int]]:
    """For each card that this one can lie on: its number, its bit, and the bit of their link."""
    places = numbering.parents(numbering.kinds[card]) if BIT[card] & numbering.buildable else 0
    return [(under, BIT[under], _link(numbering, card, under)) for under in members(places)]


def _link(numbering: Numbering, card: int, under: int) -> int:
    return BIT[card] << _LINKS + 52 * (under % numbering.kind_size)
