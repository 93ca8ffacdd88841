"""Scripted players, for the tests and benchmarks of the coach and the review."""

import random

from canfield.rules.moves import DRAW
from canfield.rules.plain_moves import is_progress
from canfield.solver import advice

_NOTICED = 0.8
_PATIENCE = 45  # clicks without a card played


def careless_game(start, seed, most_moves=150):
    """Plays most cards as they come, without a plan, and now and then shifts part of a column."""
    luck, position, moves = random.Random(seed), start, []
    while len(moves) < most_moves and not position.won and moves[-_PATIENCE:] != [DRAW] * _PATIENCE:
        legal = list(position.legal_moves())
        useful = [move for move in legal if is_progress(position, move)]
        if useful and luck.random() < _NOTICED:
            legal = useful
        elif DRAW in legal and luck.random() < 0.9:
            legal = [DRAW]
        if not legal:
            break
        moves.append(luck.choice(legal))
        position = position.play(moves[-1])
    return moves


def coached_game(start, moves=()):
    """In lists, like `careless_game`."""
    return list(advice.coached_game(start, tuple(moves)))
