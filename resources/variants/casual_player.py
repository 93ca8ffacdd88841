"""A second opinion on how hard a deal is."""

from random import Random

from canfield.rules import Move, Pile, Position
from canfield.rules.moves import COLUMNS, DRAW


def casual_player_wins(position: Position, chance: Random) -> bool:
    """Makes any useful move at random, misses one in ten, and never splits a column.

    It plays through the real rules, and shares no code with the player that grades the deals.
    """
    idle_turns = 0
    while not position.won and idle_turns < 3:
        moves = _useful_moves(position)
        can_draw = position.refusal(DRAW) is None
        if moves and not (can_draw and chance.random() < 0.1):
            position, idle_turns = position.play(chance.choice(moves)), 0
        elif can_draw:
            idle_turns += not position.stock
            position = position.play(DRAW)
        else:
            break
    return position.won


def _useful_moves(position: Position) -> list[Move]:
    moves = position.moves_from(Pile.RESERVE) + position.moves_from(Pile.WASTE)
    for pile, column in zip(position.rules.column_piles, position.columns, strict=True):
        if column:
            moves += [move for move in position.moves_from(pile) if move.target is Pile.FOUNDATION]
            moves += [
                move
                for move in position.moves_from(pile, len(column))
                if move.target in COLUMNS and position.cards(move.target)
            ]
    return moves
