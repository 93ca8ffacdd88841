"""Games of `rush` against the deck, by the coach's own search, as samples with TD(λ) targets."""

from inspect import isfunction
from typing import Any, NamedTuple

import compiled_game
import numpy as np
from compiled_coach import write_inputs
from learning import Array, Layers, predict
from numba import njit, types
from numba.extending import overload_method, register_jitable

from canfield.solver.coach.estimates import SMALLEST_LEARNT_RESERVE
from canfield.solver.coach.features import symmetry_of
from canfield.solver.coach.three_passes import features, search, steps
from canfield.solver.coach.three_passes.features import describe
from canfield.solver.coach.three_passes.search import find_endings, finds_a_win, ranked
from canfield.solver.coach.three_passes.steps import (
    LEFT,
    TALON,
    WANTED,
    WASTE,
    Known,
    Node,
    clicked,
    shows_reserve_card,
)

MOST_INPUTS = 256

_LAMBDA = 0.3
_EFFORT = 80, 3_000  # less than in play, for the sake of speed
_POSITIONS_TO_A_WIN = 20_000
_CARELESS_GAMES = 0.25  # the odds must also hold where a weaker player gets to
_CARELESS_TURNS = 0.3
_GAMES_AFTER_UNDO = 0.03  # in which some of the stock is known from the start

for _module in (steps, features, search):
    for _function in vars(_module).values():
        if isfunction(_function) and _function.__module__ == _module.__name__:
            register_jitable(_function)


class Learner(NamedTuple):
    """Stands in for a `Network`."""

    layers: Layers
    sample: Array
    units: Array


@overload_method(types.NamedTuple, "odds")
def _odds(learner: Any, sets: Any, numbers: Any, symmetry: Any) -> Any:
    def compiled(learner: Any, sets: Any, numbers: Any, symmetry: Any) -> Any:
        write_inputs(learner.sample, sets, numbers, symmetry)
        return predict(learner.layers, learner.sample, learner.units)

    return compiled


@njit
def play(
    learner: Learner, games: int, samples: Array, targets: Array, written: int
) -> tuple[int, float]:
    """Adds to the samples, which form a ring. Returns how many were ever written, and the share
    of the careful games that were won.
    """
    wins, careful = 0, 0
    for _ in range(games):
        node, reserve, stock = _deal()
        turned = np.random.randint(35) if np.random.random() < _GAMES_AFTER_UNDO else 0
        careless, won = np.random.random() < _CARELESS_GAMES, False
        turns = []  # the sample's row, the best odds, whether they were played
        while True:
            known = _known(node, reserve, stock, turned)
            if not known.unseen_in_stock and known.left < SMALLEST_LEARNT_RESERVE:
                won = finds_a_win(node, known, _POSITIONS_TO_A_WIN)
                break
            tree, endings, _ = find_endings(node, known, _EFFORT)
            if len(endings) == 0:
                break
            rated = ranked(learner, tree, endings, known)
            slips = careless and np.random.random() < _CARELESS_TURNS
            node = tree[rated[np.random.randint(len(rated)) if slips else 0][2]][1]
            row, written = written % len(targets), written + 1
            write_inputs(samples[row], *describe(node, known), symmetry_of(node[WANTED]))
            turns.append((row, rated[0][1], not slips))
            if not shows_reserve_card(node, known):
                node = _drawn(node)
                turned = len(stock) - node[TALON].bit_count() + node[WASTE]
        target = 1.0 * won
        wins, careful = wins + (won and not careless), careful + (not careless)
        for row, best_odds, followed in turns[::-1]:
            targets[row] = target
            target = _LAMBDA * followed * (target - best_odds) + best_odds
    return written, wins / careful


@njit
def _deal() -> tuple[Node, Array, Array]:
    row = np.zeros(compiled_game.NODE_SIZE, np.int64)
    reserve, stock = compiled_game.deal(row, 3)
    return (row[0], row[1], row[2], row[3], len(reserve), stock.sum(), 0, 0), reserve, stock


@njit
def _known(node: Node, reserve: Array, stock: Array, turned: int) -> Known:
    left = node[LEFT]
    order = [card for card in stock[:turned] if card & node[TALON]]
    unseen = stock[turned:].sum() + reserve[: max(left - 1, 0)].sum()
    return Known(order, len(stock) - turned, unseen, reserve[left - 1] if left else 0, left)


@njit
def _drawn(node: Node) -> Node:
    table, bottoms, tops, wanted, left, talon, waste, lap = node
    waste, lap = clicked(waste, lap, talon.bit_count())
    return table, bottoms, tops, wanted, left, talon, waste, lap
