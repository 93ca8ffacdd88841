"""From the steps of a search to the moves that a player makes, checked by the real rules."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from canfield.rules import DECK, Move, Pile, Position
from canfield.rules.moves import COLUMNS, DRAW
from canfield.solver.budget import Budget

_MOVES_BETWEEN_CHECKS = 16


class RealColumns:
    """Cards move between columns only when a step cannot be made otherwise.

    Cards are numbers. `guests` has, for each card, the set of those that can lie on it, and
    `going_up` lists cards in the order in which they will go to the foundations.
    """

    def __init__(
        self,
        columns: Iterable[Iterable[int]],
        reserve: Iterable[int],
        guests: Sequence[int],
        going_up: Iterable[int],
        *,
        refills: bool = True,
    ) -> None:
        self.moves: list[Move] = []
        self._columns = [list(column) for column in columns]
        self._reserve = list(reserve)
        self._guests = guests
        self._turn_to_go_up = {card: turn for turn, card in enumerate(dict.fromkeys(going_up))}
        self._refills = refills

    def play(self, card: int, clicks: int, *, goes_up: bool) -> None:
        """Send a card up or build it. One from the talon is first uncovered by `clicks`."""
        if card in self._reserve:
            self._place(Pile.RESERVE, card, goes_up)
            self._reserve.pop()
        elif not self._in_columns(card):
            if not goes_up and self._column_taking(card) is None:
                self._empty_column()  # before the clicks, which so lead straight to their card
            self.moves += [DRAW] * clicks
            self._place(Pile.WASTE, card, goes_up)
        elif goes_up:
            self._uncover(card)
            source = self._column_of(card)
            self.moves.append(Move(COLUMNS[source], Pile.FOUNDATION))
            self._lift(source, 1)
        else:
            self._move_onto_parent(card)

    def play_onto(self, card: int, clicks: int, other: int | None) -> None:
        """Build a card on this very one, or without one in an empty column."""
        target = self._columns.index([]) if other is None else self._column_of(other)
        if self._in_columns(card):
            self._shift(card, target)
            return
        source = Pile.RESERVE if card in self._reserve else Pile.WASTE
        if source is Pile.RESERVE:
            self._reserve.pop()
        self.moves += [*[DRAW] * clicks, Move(source, COLUMNS[target])]
        self._columns[target].append(card)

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
        """Move what lies on a card to another of its kind, or else to an empty column."""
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

    def _in_columns(self, card: int) -> bool:
        return any(card in column for column in self._columns)

    def _column_of(self, card: int) -> int:
        return next(index for index, column in enumerate(self._columns) if card in column)

    def _column_taking(self, card: int, besides: list[int] | None = None) -> int | None:
        """It is best to cover the card that goes up last, and else to take the shorter column."""
        offers = [
            (self._turn_to_go_up.get(column[-1], len(DECK)), -len(column), index)
            for index, column in enumerate(self._columns)
            if column and self._guests[column[-1]] >> card & 1 and column is not besides
        ]
        return max(offers)[-1] if offers else None

    def _shift(self, card: int, target: int) -> None:
        source = self._column_of(card)
        size = len(self._columns[source]) - self._columns[source].index(card)
        self.moves.append(Move(COLUMNS[source], COLUMNS[target], size))
        self._columns[target] += self._lift(source, size)

    def _lift(self, source: int, size: int) -> list[int]:
        column = self._columns[source]
        cards = column[-size:]
        del column[-size:]
        if not column and self._reserve and self._refills:
            column.append(self._reserve.pop())
        return cards


class WinningLine(NamedTuple):
    """Moves that the rules have played to a win, with the position before each."""

    moves: tuple[Move, ...]
    positions: tuple[Position, ...]

    @staticmethod
    def replayed(position: Position, moves: Iterable[Move]) -> "WinningLine":
        """The moves up to the automatic finish. They must win."""
        line = _replay(position, moves)
        if line is None:
            raise RuntimeError("The solver's line does not win.")
        return line

    def without_needless_moves(self, budget: Budget) -> "WinningLine":
        """Drop moves until each one that is left is needed for the win."""
        line, length = self, 0
        while len(line.moves) != length:
            length = len(line.moves)
            # Backwards, because a needless move often serves only a later needless one.
            for index in reversed(range(length)):
                if index % _MOVES_BETWEEN_CHECKS == 0:
                    budget.check_interrupted()
                if rest := _replay(line.positions[index], line.moves[index + 1 :]):
                    line = WinningLine(
                        line.moves[:index] + rest.moves, line.positions[:index] + rest.positions
                    )
        return line


def can_be_kept_tidy(position: Position) -> bool:
    """Whether a base-rank card could be buried, and none is yet."""
    buried = any(card.rank == position.base for column in position.columns for card in column[:-1])
    return position.rules.builds_on_base and not all(position.foundations) and not buried


def _replay(position: Position, moves: Iterable[Move]) -> WinningLine | None:
    played, positions = [], []
    for move in moves:
        if position.refusal(move) is not None:
            return None
        played.append(move)
        positions.append(position)
        position = position.play(move)
        if position.won:
            return WinningLine(tuple(played), tuple(positions))
    return None
