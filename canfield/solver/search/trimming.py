"""Winning lines as the real rules see them."""

from collections.abc import Iterable
from typing import NamedTuple

from canfield.rules import Move, Position
from canfield.solver.budget import Budget

_MOVES_BETWEEN_CHECKS = 16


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
