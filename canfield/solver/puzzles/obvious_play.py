"""The play of someone who makes the first move that they see. No puzzle gives way to it."""

from collections.abc import Iterator
from typing import NamedTuple

from canfield.rules import Move, Pile, Position
from canfield.rules.moves import DRAW
from canfield.rules.plain_moves import column_cards_up, column_moves, stock_cycle
from canfield.solver.puzzles.puzzle import Goal
from canfield.solver.puzzles.reach import first_lost


class Trap(NamedTuple):
    """The move by which obvious play loses a goal."""

    before: Position
    move: Move


def trap_of(goal: Goal, start: Position) -> Trap | None:
    """None where it only gets stuck. Obvious play must not reach the goal."""
    played = list(obvious_play(start))
    positions = [start, *(position for _, position in played)]
    lost = first_lost(goal, positions)
    return Trap(positions[lost - 1], played[lost - 1][0]) if lost else None


def obvious_play(position: Position) -> Iterator[tuple[Move, Position]]:
    """Each move with the position after it, until there is none or a position repeats."""
    while True:
        if move := next(_table_moves(position), None):
            position = position.play(move)
            yield move, position
            continue
        # Only draws can lead back to a position, and they make no move on the table.
        for count, drawn in enumerate(stock_cycle(position)):
            if count:
                yield DRAW, drawn
            if moves := drawn.moves_from(Pile.WASTE):
                position = drawn.play(moves[0])
                yield moves[0], position
                break
        else:
            return


def _table_moves(position: Position) -> Iterator[Move]:
    yield from position.moves_from(Pile.RESERVE)
    yield from column_cards_up(position)
    for move in column_moves(position):
        if position.empties_column(move) and position.cards(move.target):
            yield move
