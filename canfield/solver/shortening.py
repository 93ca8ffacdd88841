"""Looks for wins that take fewer moves than the first one found."""

from collections.abc import Iterator
from heapq import heapify, heappop, heappush

from canfield.solver.budget import Budget, Interrupted
from canfield.solver.search import Search
from canfield.solver.set_view import LEFT, SCORE, STEPS, TALON, Node, SetView

_BEAM_WIDTH = 14
_ENDINGS_TRIED = 2
_POSITIONS_PER_ENDING = 100
_MOVES_PER_RESERVE_CARD = 5

_Beam = list[tuple[int, Node]]


def shorter_wins(view: SetView, steps: bytes, must_stop: Interrupted) -> Iterator[bytes]:
    """A beam search with a layer for each size of the talon.

    Cheap play often loses, so the known win joins every layer and keeps the beam alive.
    """
    known = {len(node[TALON]): node for node in reversed(_nodes_along(view, steps))}
    beam: _Beam = []
    for size in range(max(known), 0, -1):
        if must_stop():
            return
        beam = _next_layer(view, [*beam, _rated(known[size])], size)
    for _, node in sorted(beam)[:_ENDINGS_TRIED]:
        search = Search(view, node, Budget())
        search.run(_POSITIONS_PER_ENDING)
        if search.win is not None:
            yield search.win


def _nodes_along(view: SetView, steps: bytes) -> list[Node]:
    nodes = [view.start()]
    for step in steps:
        nodes.append(next(node for node in view.successors(nodes[-1]) if node[STEPS][-1] == step))
    return nodes


def _next_layer(view: SetView, beam: _Beam, size: int) -> _Beam:
    """Play one card of the talon from each of the best nodes, after any other steps."""
    following: _Beam = []
    seen = set()
    width = 0
    heapify(beam)
    while beam and width < _BEAM_WIDTH:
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
            width += len(following) > before
    return following


def _rated(node: Node) -> tuple[int, Node]:
    return node[SCORE] + _MOVES_PER_RESERVE_CARD * node[LEFT], node
