"""The columns as sets of cards, for rules under which part of a column may move.

A shape is one integer of three 52-bit fields: the cards in the columns, those of them that lie on
no other, and how many cards of each kind are uncovered. Once nothing refills a column, columns
join and split freely, and only the first field is kept.
"""

from canfield.rules import Building, Position
from canfield.solver.search.any_rules.numbering import Numbering
from canfield.solver.search.any_rules.steps import ANY_COLUMN, UP, ColumnStep
from canfield.solver.search.bitset.card_sets import ALL, BIT, CARDS, set_of

_BOTTOMS, _TOPS = 52, 104


def sets_are_exact(position: Position) -> bool:
    """Whether real moves can always rearrange the columns as the sets assume."""
    rules = position.rules
    # A whole suit in one column would count as lying on its own end.
    suit_can_close = (
        rules.building is Building.SAME_SUIT
        and rules.builds_on_base
        and not all(position.foundations)
    )
    awaits_refill = rules.refills and position.reserve and not all(position.columns)
    return not (rules.whole_columns or len(position.columns) < 2 or suit_can_close or awaits_refill)


class ColumnSets:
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
