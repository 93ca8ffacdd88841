"""Three views of the columns, each exact under its own rules: sets, links and lists."""

from itertools import pairwise
from typing import Final, Protocol, TypeVar

from canfield.rules import Building, Position
from canfield.solver.search.any_rules.numbering import Numbering
from canfield.solver.search.bitset.card_sets import ALL, BIT, CARDS, members, set_of

UP: Final = 52
EMPTY_COLUMN: Final = 53
ANY_COLUMN: Final = 54

Shape = TypeVar("Shape")

ColumnStep = tuple[Shape, int, int, int]
"""The shape and the reserve's size afterwards, the card, and its place.

The search makes these tuples by the million, and named ones take several times as long to make.
"""

_Lists = tuple[bytes, ...]
_BOTTOMS, _TOPS, _LINKS = 52, 104, 104  # where the fields of an integer shape begin
_ALONE = [bytes([card]) for card in CARDS]


class Columns(Protocol[Shape]):
    """A view of the columns. A *shape* is all that it needs to know of them, and is hashable."""

    start: Shape

    def steps(
        self, shape: Shape, left: int, wanted: int, safe: int
    ) -> tuple[list[ColumnStep[Shape]], int | None]:
        """What can be done without the talon, when `left` cards are in the reserve.

        Returns the steps, and the set of the cards that the columns can take. That set is None
        when the one step given is safe, so that no other need be tried.
        """

    def placings(self, shape: Shape, card: int) -> list[tuple[Shape, int]]:
        """(shape, place) for each way to add a card that the columns can take."""


def sets_are_exact(position: Position) -> bool:
    """Whether real moves can always rearrange the columns as the sets assume."""
    rules = position.rules
    # A whole suit in one column would count as lying on its own end.
    suit_can_close = (
        rules.building == Building.SAME_SUIT
        and rules.builds_on_base
        and not all(position.foundations)
    )
    awaits_refill = rules.refills and position.reserve and not all(position.columns)
    return not (rules.whole_columns or len(position.columns) < 2 or suit_can_close or awaits_refill)


class ColumnSets:
    """The columns as sets of cards, for rules under which part of a column may move.

    A shape is one integer of three 52-bit fields: the cards in the columns, those of them that lie
    on no other, and how many cards of each kind are uncovered. Once nothing refills a column,
    columns join and split freely, and only the first field is kept.
    """

    def __init__(self, position: Position, numbering: Numbering) -> None:
        self._numbering = numbering
        self._reserve = numbering.numbers(position.reserve)
        self._column_count = len(position.columns)
        units = [BIT[card - card % numbering.kind_size] for card in CARDS]
        self._as_bottom = [BIT[c] | BIT[c] << _BOTTOMS | units[c] << _TOPS for c in CARDS]
        self._as_built = [BIT[c] + (units[c] - numbering.parents(units[c]) << _TOPS) for c in CARDS]
        columns = [numbering.numbers(column) for column in position.columns]
        if position.rules.refills and position.reserve:
            self.start = sum(
                self._as_bottom[column[0]] + sum(self._as_built[card] for card in column[1:])
                for column in columns
            )
        else:
            self.start = sum(map(set_of, columns))

    def steps(
        self, shape: int, left: int, wanted: int, safe: int
    ) -> tuple[list[ColumnStep[int]], int | None]:
        if shape <= ALL:
            return self._steps_without_refill(shape, left, wanted, safe)
        numbering, as_bottom, as_built = self._numbering, self._as_bottom, self._as_built
        uncovered = numbering.whole_kinds(shape >> _TOPS)
        bottoms = shape >> _BOTTOMS & ALL
        top = self._reserve[left - 1]
        kept = -1 if left > 1 else ALL  # the fields that outlast the reserve's top card
        found = []

        cards = (shape & uncovered | BIT[top]) & wanted
        if safe := cards & safe:
            cards = safe & -safe
        while cards:
            card = cards.bit_length() - 1
            cards ^= BIT[card]
            if card == top:
                found.append((shape & kept, left - 1, card, UP))
            elif BIT[card] & bottoms:
                found.append((shape - as_bottom[card] + as_bottom[top] & kept, left - 1, card, UP))
            else:
                found.append((shape - as_built[card], left, card, UP))
        if safe:
            return found, None

        # Building the reserve's card is the same as refilling a column with it and moving that.
        fitting = numbering.children(uncovered) & numbering.buildable
        cards = (bottoms | BIT[top]) & fitting
        while cards:
            card = cards.bit_length() - 1
            cards ^= BIT[card]
            after = shape + as_bottom[top] - as_bottom[card] + as_built[card]
            found.append((after & kept, left - 1, card, ANY_COLUMN))
        return found, fitting

    def placings(self, shape: int, card: int) -> list[tuple[int, int]]:
        return [(self.with_card(shape, card), ANY_COLUMN)]

    def with_card(self, shape: int, card: int) -> int:
        return shape + (BIT if shape <= ALL else self._as_built)[card]

    def cards(self, shape: int) -> tuple[int, int, int]:
        """While columns are refilled: their cards, their bottoms, and the kinds uncovered."""
        return shape & ALL, shape >> _BOTTOMS & ALL, self._numbering.whole_kinds(shape >> _TOPS)

    def lacking(self, shape: int, left: int, wanted: int, fitting: int) -> int:
        """The cards for which one more place could allow a step, the talon's apart.

        These are the ones that start a column or top the reserve, and any on a wanted card.
        """
        numbering = self._numbering
        starts = BIT[self._reserve[left - 1]] if left else 0
        if shape > ALL:
            starts |= shape >> _BOTTOMS & ALL
        elif fitting != ALL:
            present = numbering.tallies(shape)
            starts |= present & ~numbering.children(present)
        if cards := shape & wanted:
            starts |= numbering.children(numbering.whole_kinds(cards))
        return starts & ~fitting

    def _steps_without_refill(
        self, table: int, left: int, wanted: int, safe: int
    ) -> tuple[list[ColumnStep[int]], int | None]:
        """The columns are taken as joined wherever they can be."""
        numbering = self._numbering
        present = numbering.tallies(table)
        places = numbering.children(present) & numbering.buildable
        if (present & ~places).bit_count() < self._column_count:
            uncovered = fitting = ALL
        else:
            covered = numbering.parents(present & numbering.buildable)
            uncovered = numbering.whole_kinds(present & ~covered)
            fitting = numbering.whole_kinds(places & ~present)
        top = BIT[self._reserve[left - 1]] if left else 0
        found = []

        cards = (table & uncovered | top) & wanted
        if safe := cards & safe:
            cards = safe & -safe
        while cards:
            card = cards.bit_length() - 1
            cards ^= BIT[card]
            found.append((table & ~BIT[card], left - (BIT[card] == top), card, UP))
        if safe:
            return found, None
        if top & fitting:
            found.append((table | top, left - 1, self._reserve[left - 1], ANY_COLUMN))
        return found, fitting


def links_are_exact(position: Position) -> bool:
    """Links do not tell the columns apart, so none may be long enough to fit on its own end."""
    rules = position.rules
    awaits_refill = rules.refills and position.reserve and not all(position.columns)
    return rules.whole_columns and not (rules.builds_on_base or awaits_refill)


class ColumnLinks:
    """Whole columns as one integer, which is quicker to change and to compare than lists.

    A shape has fields of 52 bits: the columns' top cards, their bottom cards, and then the cards
    that lie on the first of a kind, on the second, and so on.
    """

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


class ColumnLists:
    """The columns card by card, in sorted order, which is exact under any rules."""

    def __init__(self, position: Position, numbering: Numbering) -> None:
        self._guests = numbering.guests
        self._reserve = numbering.numbers(position.reserve)
        self._refills = position.rules.refills
        self._splits = not position.rules.whole_columns
        self.start = tuple(sorted(map(numbering.numbers, position.columns)))

    def steps(
        self, shape: _Lists, left: int, wanted: int, safe: int
    ) -> tuple[list[ColumnStep[_Lists]], int | None]:
        found = []
        fitting = 0
        for index, column in enumerate(shape):
            if not column:
                fitting = ALL
                continue
            card = column[-1]
            fitting |= self._guests[card]
            if BIT[card] & wanted:
                columns, rest = self._lift(shape, left, index, len(column) - 1)
                found.append((tuple(sorted(columns)), rest, card, UP))
                if BIT[card] & safe:
                    return found[-1:], None
        if left:
            card = self._reserve[left - 1]
            if BIT[card] & wanted:
                found.append((shape, left - 1, card, UP))
                if BIT[card] & safe:
                    return found[-1:], None
            if BIT[card] & fitting:
                found += [(new, left - 1, card, place) for new, place in self.placings(shape, card)]
        for index, column in enumerate(shape):
            for depth, card in enumerate(column if self._splits else column[:1]):
                if BIT[card] & fitting:
                    found += self._shifts(shape, left, index, depth)
        return found, fitting

    def placings(self, shape: _Lists, card: int) -> list[tuple[_Lists, int]]:
        found = []
        for target, place in self._targets(shape, card):
            columns = list(shape)
            columns[target] += _ALONE[card]
            columns.sort()
            found.append((tuple(columns), place))
        return found

    def _shifts(
        self, shape: _Lists, left: int, source: int, depth: int
    ) -> list[ColumnStep[_Lists]]:
        found = []
        group = shape[source][depth:]
        for target, place in self._targets(shape, group[0]):
            if target != source:
                columns, rest = self._lift(shape, left, source, depth)
                columns[target] += group
                found.append((tuple(sorted(columns)), rest, group[0], place))
        return found

    def _targets(self, shape: _Lists, card: int) -> list[tuple[int, int]]:
        """The index and the place of each column that takes the card; of empty ones, the first."""
        bit, guests = BIT[card], self._guests
        targets = [
            (index, column[-1])
            for index, column in enumerate(shape)
            if column and bit & guests[column[-1]]
        ]
        return targets if shape[0] else [*targets, (0, EMPTY_COLUMN)]

    def _lift(self, shape: _Lists, left: int, source: int, depth: int) -> tuple[list[bytes], int]:
        """The columns and the reserve's size once a column is cut down to `depth` cards."""
        columns = list(shape)
        if not depth and left and self._refills:
            columns[source] = _ALONE[self._reserve[left - 1]]
            return columns, left - 1
        columns[source] = shape[source][:depth]
        return columns, left
