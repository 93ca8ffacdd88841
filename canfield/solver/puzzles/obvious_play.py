"""The play of someone who makes the first move that they see. No puzzle gives way to it."""

from collections.abc import Iterator
from itertools import chain

from canfield.rules import Move, Pile, Position
from canfield.rules.moves import DRAW
from canfield.rules.plain_moves import column_cards_up, column_moves


def obvious_play(position: Position) -> Iterator[tuple[Move, Position]]:
    """Each move with the position after it, until there is none or a position repeats."""
    met, move = {position}, None
    while True:
        on_table = () if move == DRAW else _table_moves(position)  # a draw cannot have made one
        move = next(chain(on_table, _talon_moves(position)), None)
        if move is None or (position := position.play(move)) in met:
            return
        met.add(position)
        yield move, position


def _table_moves(position: Position) -> Iterator[Move]:
    yield from position.moves_from(Pile.RESERVE)
    yield from column_cards_up(position)
    for move in column_moves(position):
        if position.empties_column(move) and position.cards(move.target):
            yield move


def _talon_moves(position: Position) -> Iterator[Move]:
    yield from position.moves_from(Pile.WASTE)
    if position.refusal(DRAW) is None:
        yield DRAW
