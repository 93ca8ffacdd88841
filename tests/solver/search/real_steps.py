"""What `Position` allows, in the terms of the searches' steps."""

from canfield.rules import Pile
from canfield.rules.plain_moves import progress_moves, stock_cycle


def real_steps(position):
    """(card, whether it goes up) for each progress that needs nothing first but clicks."""
    moves = [(position, move) for move in progress_moves(position)]
    moves += [(it, move) for it in stock_cycle(position) for move in it.moves_from(Pile.WASTE)]
    return {(it.lead_card(move), move.target is Pile.FOUNDATION) for it, move in moves}


def after(position, moves):
    """Without the automatic finish, which the searches leave out. Raises IllegalMoveError."""
    for move in moves:
        position = position.stages(move)[0]
    return position
