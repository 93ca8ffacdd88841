"""Makes the odds true: the best of many estimates is too high, and more so in a long search."""

import numpy as np
from compiled_coach import Room, can_win, decide, make_room
from compiled_game import LEFT, NODE_SIZE, deal
from learning import Array, Layers, layers
from numba import njit

_GAMES = 20_000
_EFFORTS = 500, 12_000, 5, 4  # as in play


def calibrate(weights: Array, draw: int, buildable: int) -> Array:
    """Scale and shift the last layer, by logistic regression of the outcomes on the odds."""
    *_, last, last_bias = network = layers(weights)
    odds, won = _outcomes(network, make_room(), draw, buildable)
    odds = odds.clip(1e-6, 1 - 1e-6)
    inputs = np.stack([np.log(odds / (1 - odds)), np.ones_like(odds)], axis=1)
    tenths = (10 * odds).astype(int)
    weighted = inputs.T / np.sqrt(np.bincount(tenths)[tenths])  # rare odds must be true as well
    fit = np.array([1.0, 0.0])
    for _ in range(10):  # Newton's method
        fitted = 1 / (1 + np.exp(-inputs @ fit))
        fit += np.linalg.solve(weighted * fitted * (1 - fitted) @ inputs, weighted @ (won - fitted))
    last *= fit[0]
    last_bias[:] = fit[0] * last_bias + fit[1]
    return fit


@njit
def _outcomes(network: Layers, room: Room, draw: int, buildable: int) -> tuple[Array, Array]:
    """The odds at each decision of some games, and whether its game was won."""
    node, given, won = np.zeros(NODE_SIZE, np.int64), [], []
    for _ in range(_GAMES):
        reserve, stock = deal(node, draw)
        odds = 0.0
        while node[LEFT] > 2 and odds >= 0:
            top, hidden = reserve[node[LEFT] - 1], reserve[: node[LEFT] - 1].sum()
            odds = decide(network, room, node, top, hidden, stock, draw, buildable, _EFFORTS, 0.0)
            if odds >= 0:
                given.append(odds)
        outcome = odds >= 0 and can_win(room, node, reserve, stock, draw, buildable)
        while len(won) < len(given):
            won.append(1.0 * outcome)
    return np.array(given), np.array(won)
