"""The coach's search once more, for Numba to compile; see `canfield.solver.coach.endings`."""

from typing import NamedTuple

import numpy as np
from compiled_game import (
    BOTTOMS,
    BUILD_STEPS,
    DEFERRED,
    LEFT,
    MOST_SUCCESSORS,
    NODE_SIZE,
    PLAYABLE,
    TABLE,
    TALON,
    TOPS,
    UP_STEPS,
    WANTED,
    is_new,
    successors,
    unpack_talon,
)
from learning import MOST_INPUTS, Array, Layers, predict
from numba import njit

from canfield.solver.coach.features import NUMBER_RANGE, describe, renamed, symmetry_of
from canfield.solver.coach.network import FIRST_WIDTH, SECOND_WIDTH

Efforts = tuple[int, int, int, int]
"""As in `endings`: the effort, that when stuck, a deferred step's cost, an ending's effort."""

_MOST_NODES = 60_000
_MOST_COST = 200
_ENDING_POSITIONS = 3_000
_RENAMED = np.array([[renamed(card, symmetry) for card in range(52)] for symmetry in range(8)])


class Room(NamedTuple):
    """Arrays that every search reuses."""

    nodes: Array
    queue: Array
    met: Array
    searches: Array
    talon: Array
    sample: Array
    units: Array


def make_room() -> Room:
    return Room(
        np.zeros((_MOST_NODES + MOST_SUCCESSORS, NODE_SIZE), np.int64),
        np.zeros(_MOST_NODES + MOST_SUCCESSORS, np.int64),
        np.zeros(1 << 15, np.int64),
        np.zeros(1, np.int64),
        np.zeros(35, np.int64),
        np.zeros(MOST_INPUTS, np.uint16),
        np.zeros(FIRST_WIDTH + SECOND_WIDTH, np.float32),
    )


@njit
def write_sample(
    sample: Array,
    node: Array,
    hidden: int,
    showing: int,
    symmetry: int,
    stock: Array,
    talon: Array,
    buildable: int,
) -> None:
    size = unpack_talon(node[TALON], stock, talon)
    columns = node[TABLE], node[BOTTOMS], node[TOPS]
    sets, numbers = describe(
        *columns, node[WANTED], talon[:size], node[PLAYABLE], hidden, showing, buildable
    )
    write_inputs(sample, sets, numbers, symmetry)


@njit
def write_inputs(sample: Array, sets: list[int], numbers: list[int], symmetry: int) -> None:
    count = offset = 0
    for cards in sets:
        while cards:
            count += 1
            sample[count] = offset + _RENAMED[symmetry, ((cards & -cards) - 1).bit_count()]
            cards &= cards - 1
        offset += 52
    for number in numbers:
        count += 1
        sample[count] = offset + number
        offset += NUMBER_RANGE
    sample[0] = count


@njit
def decide(
    network: Layers,
    room: Room,
    node: Array,
    top: int,
    hidden: int,
    stock: Array,
    draw: int,
    buildable: int,
    efforts: Efforts,
    noise: float,
) -> float:
    """Moves `node` on to the best way to show a reserve card, and returns its odds; -1 if none."""
    nodes, queue, met, searches, talon, sample, units = room
    effort, most_effort, deferred_cost, ending_cost = efforts
    searches[0] += 0x1E3779B97F4A7C15
    search, symmetry = searches[0], symmetry_of(node[WANTED])
    nodes[0] = node
    nodes[0, UP_STEPS] = nodes[0, BUILD_STEPS] = 0
    # One linked list of open rows for each cost, first in first out.
    first, last = np.full(_MOST_COST, -1), np.full(_MOST_COST, -1)
    first[0] = last[0] = 0
    queue[0] = -1
    used, spent, cost, best, best_rank, best_odds = 1, 0, 0, -1, -9.0, -1.0
    while spent < (effort if best >= 0 else most_effort) and used < _MOST_NODES:
        while cost < _MOST_COST - deferred_cost and first[cost] < 0:
            cost += 1
        if cost == _MOST_COST - deferred_cost:
            break
        parent = first[cost]
        first[cost] = queue[parent]
        start, used = used, successors(nodes, parent, used, top, stock, talon, draw, buildable)
        spent += 1
        for row in range(start, used):
            ends = nodes[row, LEFT] != node[LEFT]
            if (ends and nodes[row, DEFERRED]) or not is_new(nodes, row, met, search):
                continue
            if ends:
                spent += ending_cost
                write_sample(sample, nodes[row], hidden, 0, symmetry, stock, talon, buildable)
                odds = predict(network, sample, units)
                rank = odds + noise * np.random.random()
                if rank > best_rank:
                    best, best_rank, best_odds = row, rank, odds
            else:
                later = cost + (deferred_cost if nodes[row, DEFERRED] else 1)
                if first[later] < 0:
                    first[later] = row
                else:
                    queue[last[later]] = row
                last[later], queue[row] = row, -1
    if best >= 0:
        node[:] = nodes[best]
    return best_odds


@njit
def can_win(
    room: Room, node: Array, reserve: Array, stock: Array, draw: int, buildable: int
) -> bool:
    """A depth-first search with the reserve known. One that runs out of positions says no."""
    nodes, _, met, searches, talon, _, _ = room
    searches[0] += 0x1E3779B97F4A7C15
    nodes[1] = node
    height = 1
    for _ in range(_ENDING_POSITIONS):
        if not height:
            break
        nodes[0] = nodes[height]
        if not nodes[0, WANTED]:
            return True
        top = reserve[max(nodes[0, LEFT] - 1, 0)]
        end = successors(nodes, 0, height + MOST_SUCCESSORS, top, stock, talon, draw, buildable)
        start, height = height + MOST_SUCCESSORS, height - 1
        for row in range(end - 1, start - 1, -1):
            if is_new(nodes, row, met, searches[0]):
                height += 1
                nodes[height] = nodes[row]
    return False
