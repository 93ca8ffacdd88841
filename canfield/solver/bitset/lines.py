"""Writes the steps that the search finds as the moves that a player makes."""

from canfield.rules import Move, Pile
from canfield.rules.moves import COLUMNS, DRAW
from canfield.solver.bitset.card_sets import BIT, Layout
from canfield.solver.bitset.set_view import UP


def write_out(layout: Layout, steps: bytes, expected: bytes = b"") -> list[Move]:
    """The moves for a list of steps, without regard to the automatic finish.

    Steps that stop short of the win need the `expected` ones, which send the other cards up.
    """
    table = _Table(layout, steps + expected)
    for step in steps:
        table.play(step % UP, goes_up=step >= UP)
    return table.moves


class _Table:
    """Real columns. Cards move between them only when a step cannot be made otherwise."""

    def __init__(self, layout: Layout, steps: bytes) -> None:
        self.moves: list[Move] = []
        self._layout = layout
        self._steps = steps
        self._columns = [list(column) for column in layout.columns]
        self._reserve = list(layout.reserve)
        self._talon = list(layout.talon)
        self._waste_size = layout.waste_size

    def play(self, card: int, goes_up: bool) -> None:
        if card in self._talon:
            if not goes_up and self._column_taking(card) is None:
                self._empty_column()  # before the clicks, which so lead straight to their card
            self._draw_to(card)
            self._talon.remove(card)
            self._waste_size -= 1
            self._place(Pile.WASTE, card, goes_up)
        elif card in self._reserve:
            self._place(Pile.RESERVE, card, goes_up)
            self._reserve.pop()
        elif goes_up:
            self._uncover(card)
            source = self._column_of(card)
            self.moves.append(Move(COLUMNS[source], Pile.FOUNDATION))
            self._lift(source, 1)
        else:
            self._move_onto_parent(card)

    def _draw_to(self, card: int) -> None:
        goal, size = self._talon.index(card) + 1, len(self._talon)
        while self._waste_size != goal:
            drawn = min(self._waste_size + self._layout.cards_per_draw, size)
            self._waste_size = 0 if self._waste_size == size else drawn
            self.moves.append(DRAW)

    def _place(self, source: Pile, card: int, goes_up: bool) -> None:
        if goes_up:
            self.moves.append(Move(source, Pile.FOUNDATION))
            return
        target = self._column_taking(card)
        if target is None:
            target = self._empty_column()
        self.moves.append(Move(source, COLUMNS[target]))
        self._columns[target].append(card)

    def _uncover(self, card: int) -> None:
        """Move what lies on a card to its twin, or else to an empty column."""
        while (column := self._columns[self._column_of(card)])[-1] != card:
            child = column[column.index(card) + 1]
            if self._column_taking(child, besides=column) is not None:
                self._move_onto_parent(child)
            elif [] in self._columns:
                self._shift(child, self._columns.index([]))
            elif self._column_taking(child) is not None:
                self._move_onto_parent(child)
            else:
                self._empty_column()

    def _move_onto_parent(self, card: int) -> None:
        column = self._columns[self._column_of(card)]
        if self._column_taking(card, besides=column) is None:
            # The parent ends this very column, which so holds every kind: hand its end to another.
            for lower in reversed(column):
                if (target := self._column_taking(lower, besides=column)) is not None:
                    self._shift(lower, target)
                    break
        target = self._column_taking(card, besides=column)
        assert target is not None
        self._shift(card, target)

    def _empty_column(self) -> int:
        if [] not in self._columns and not self._join_two_columns():
            # Only a column that holds every kind is left to join: it fits on its own end.
            ring = next(c for c in self._columns if self._column_taking(c[0]) is not None)
            self._move_onto_parent(ring[0])
        return self._columns.index([])

    def _join_two_columns(self) -> bool:
        for column in self._columns:
            if (target := self._column_taking(column[0], besides=column)) is not None:
                self._shift(column[0], target)
                return True
        return False

    def _column_of(self, card: int) -> int:
        return next(index for index, column in enumerate(self._columns) if card in column)

    def _column_taking(self, card: int, besides: list[int] | None = None) -> int | None:
        """Of two twins, it is better to cover the one that goes up later."""
        if not BIT[card] & self._layout.buildable:
            return None
        kind = (card // 2 + 1) % 26
        offers = [
            (self._steps.index(column[-1] + UP), index)
            for index, column in enumerate(self._columns)
            if column and column[-1] // 2 == kind and column is not besides
        ]
        return max(offers)[1] if offers else None

    def _shift(self, card: int, target: int) -> None:
        source = self._column_of(card)
        size = len(self._columns[source]) - self._columns[source].index(card)
        self.moves.append(Move(COLUMNS[source], COLUMNS[target], size))
        self._columns[target] += self._lift(source, size)

    def _lift(self, source: int, size: int) -> list[int]:
        column = self._columns[source]
        cards = column[-size:]
        del column[-size:]
        if not column and self._reserve:
            column.append(self._reserve.pop())
        return cards
