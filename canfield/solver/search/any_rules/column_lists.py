"""The columns card by card, which is exact under any rules. A shape has them in sorted order."""

from canfield.rules import Position
from canfield.solver.search.any_rules.numbering import Numbering
from canfield.solver.search.any_rules.steps import EMPTY_COLUMN, UP, ColumnStep
from canfield.solver.search.bitset.card_sets import ALL, BIT, CARDS

Shape = tuple[bytes, ...]

_ALONE = [bytes([card]) for card in CARDS]


class ColumnLists:
    def __init__(self, position: Position, numbering: Numbering) -> None:
        self._guests = numbering.guests
        self._reserve = numbering.numbers(position.reserve)
        self._refills = position.rules.refills
        self._splits = not position.rules.whole_columns
        self.start = tuple(sorted(map(numbering.numbers, position.columns)))

    def steps(
        self, shape: Shape, left: int, wanted: int, safe: int
    ) -> tuple[list[ColumnStep[Shape]], int | None]:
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

    def placings(self, shape: Shape, card: int) -> list[tuple[Shape, int]]:
        found = []
        for target, place in self._targets(shape, card):
            columns = list(shape)
            columns[target] += _ALONE[card]
            columns.sort()
            found.append((tuple(columns), place))
        return found

    def _shifts(self, shape: Shape, left: int, source: int, depth: int) -> list[ColumnStep[Shape]]:
        found = []
        group = shape[source][depth:]
        for target, place in self._targets(shape, group[0]):
            if target != source:
                columns, rest = self._lift(shape, left, source, depth)
                columns[target] += group
                found.append((tuple(sorted(columns)), rest, group[0], place))
        return found

    def _targets(self, shape: Shape, card: int) -> list[tuple[int, int]]:
        """The index and the place of each column that takes the card; of empty ones, the first."""
        bit, guests = BIT[card], self._guests
        targets = [
            (index, column[-1])
            for index, column in enumerate(shape)
            if column and bit & guests[column[-1]]
        ]
        return targets if shape[0] else [*targets, (0, EMPTY_COLUMN)]

    def _lift(self, shape: Shape, left: int, source: int, depth: int) -> tuple[list[bytes], int]:
        """The columns and the reserve's size once a column is cut down to `depth` cards."""
        columns = list(shape)
        if not depth and left and self._refills:
            columns[source] = _ALONE[self._reserve[left - 1]]
            return columns, left - 1
        columns[source] = shape[source][:depth]
        return columns, left
