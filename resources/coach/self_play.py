"""Games of the coach against the deck, written down as samples with their TD(λ) targets."""

import numpy as np
from compiled_coach import Efforts, Room, can_win, decide, write_sample
from compiled_game import LEFT, NODE_SIZE, WANTED, deal, successors
from learning import Array, Layers
from numba import njit

from canfield.solver.coach.features import symmetry_of

_LAMBDA = 0.6
_CARELESS_GAMES = 0.4  # the odds must also hold where a weaker player gets to
_CARELESS_TURNS = 0.3
_SETTLED_GAMES = 0.6
_SHOWING_SAMPLES = 0.3  # of positions with the reserve's top card known, which few odds need


@njit
def seed(number: int) -> None:
    np.random.seed(number)


@njit
def play(
    network: Layers,
    room: Room,
    games: int,
    draw: int,
    buildable: int,
    efforts: Efforts,
    sure: float,
    samples: Array,
    targets: Array,
    written: int,
) -> tuple[int, float]:
    """Adds to the samples, which form a ring. Returns how many were ever written, and the share
    of the careful games that were won. A game whose odds pass `sure` is often left there.
    """
    node, wins, careful = np.zeros(NODE_SIZE, np.int64), 0, 0
    rows, best_odds = np.zeros((14, 2), np.int64), np.zeros(14)
    followed = np.zeros(14, np.bool_)
    for _ in range(games):
        reserve, stock = deal(node, draw)
        careless, turn, odds = np.random.random() < _CARELESS_GAMES, 0, 0.0
        rows[:], settled = -1, False
        while node[LEFT] > 2 and odds >= 0 and not settled:
            top, hidden = reserve[node[LEFT] - 1], reserve[: node[LEFT] - 1].sum()
            slips = careless and np.random.random() < _CARELESS_TURNS
            before = node.copy()
            about = stock, draw, buildable
            odds = best_odds[turn] = decide(network, room, node, top, hidden, *about, efforts, 0.0)
            symmetry = symmetry_of(before[WANTED])
            view = symmetry, stock, room.talon, buildable
            if np.random.random() < _SHOWING_SAMPLES:
                rows[turn, 0], written = written % len(targets), written + 1
                write_sample(samples[rows[turn, 0]], before, hidden, top, *view)
            followed[turn] = odds < 0 or not slips
            if not followed[turn]:
                _wander(room, before, top, stock, draw, buildable)
                hasty = (20, 200, efforts[2], efforts[3])
                if decide(network, room, before, top, hidden, *about, hasty, 1.0) >= 0:
                    node[:] = before
            if odds >= 0:
                rows[turn, 1], written = written % len(targets), written + 1
                write_sample(samples[rows[turn, 1]], node, hidden, 0, *view)
            settled = odds > sure and followed[turn] and np.random.random() < _SETTLED_GAMES
            turn += 1
        won = settled or (odds >= 0 and can_win(room, node, reserve, stock, draw, buildable))
        target = odds if settled else 1.0 * won
        if odds >= 0 and not settled:
            other_order = can_win(room, node, reserve[:2][::-1].copy(), stock, draw, buildable)
            target = (target + other_order) / 2
        for earlier in range(turn - 1, -1, -1):
            if rows[earlier, 1] >= 0:
                targets[rows[earlier, 1]] = target
            kept = _LAMBDA * followed[earlier]
            target = kept * target + (1 - kept) * max(best_odds[earlier], 0)
            if rows[earlier, 0] >= 0:
                targets[rows[earlier, 0]] = target
        wins += won and not careless
        careful += not careless
    return written, wins / careful


@njit
def _wander(room: Room, node: Array, top: int, stock: Array, draw: int, buildable: int) -> None:
    """A few steps at random, none of which shows a reserve card."""
    nodes = room.nodes
    for _ in range(np.random.randint(6)):
        nodes[0] = node
        end = successors(nodes, 0, 1, top, stock, room.talon, draw, buildable)
        row = np.random.randint(0, end)
        if nodes[row, LEFT] == node[LEFT]:
            node[:] = nodes[row]
