"""Looks for wins that take fewer moves than the first one found."""

from collections.abc import Iterator
from heapq import heapify, heappop, heappush

from canfield.solver.budget import Budget
from canfield.solver.search.bitset.search import Search
from canfield.solver.search.bitset.set_view import LEFT, SCORE, STEPS, TABLE, TALON, Node, SetView

_BEAM_WIDTH = 12
_HURRIED_BEAM_WIDTH = 5
_HURRY_AFTER_POSITIONS = 6_000  # the answer is late already
_ENDINGS_TRIED = 2
_POSITIONS_PER_ENDING = 100
_MOVES_PER_RESERVE_CARD = 5
_MOVES_PER_COLUMN_CARD = 0.5

_Beam = list[tuple[float, Node]]


def shorter_wins(view: SetView, steps: bytes, budget: Budget) -> Iterator[bytes]:
    """A beam search with a layer for each size of the talon.

    Cheap play often loses, so the known win joins every layer and keeps the beam alive.
    """
    known = {len(node[TALON]): node for node in reversed(nodes_along(view, steps))}
    width = _BEAM_WIDTH if budget.positions < _HURRY_AFTER_POSITIONS else _HURRIED_BEAM_WIDTH
    beam: _Beam = []
    for size in range(max(known), 0, -1):
        if not budget.has_time():
            return
        beam = _next_layer(view, [*beam, _rated(known[size])], size, width)
    for _, node in sorted(beam)[:_ENDINGS_TRIED]:
        search = Search(view, node, Budget())
        search.run(_POSITIONS_PER_ENDING)
        if search.win is not None:
            yield search.win


def nodes_along(view: SetView, steps: bytes) -> list[Node]:
    nodes = [view.start()]
    for step in steps:
        nodes.append(next(node for node in view.successors(nodes[-1]) if node[STEPS][-1] == step))
    return nodes


def _next_layer(view: SetView, beam: _Beam, size: int, width: int) -> _Beam:
    """Play one card of the talon from each of the best nodes, after any other steps."""
    following: _Beam = []
    seen = set()
    heapify(beam)
    while beam and width:
        _, node = heappop(beam)
        _, _, table, bottoms, _, wanted, _, _, waste, _ = node
        if (key := (table, bottoms, wanted, waste)) not in seen:
            seen.add(key)
            before = len(following)
            for after in view.successors(node):
                if len(after[TALON]) == size:
                    heappush(beam, _rated(after))
                else:
                    following.append(_rated(after))
            if len(following) > before:
                width -= 1
    return following


def _rated(node: Node) -> tuple[float, Node]:
    to_come = (
        _MOVES_PER_RESERVE_CARD * node[LEFT] + _MOVES_PER_COLUMN_CARD * node[TABLE].bit_count()
    )
    return node[SCORE] + to_come, node
