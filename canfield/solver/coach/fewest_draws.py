"""The same steps, in the order that goes through the stock least."""

from heapq import heappop, heappush

from canfield.solver.search.bitset.set_view import (
    LEFT,
    MOVES_PER_TALON_CARD,
    SCORE,
    STEPS,
    TABLE,
    TALON,
    Node,
    SetView,
)

_MOST_POSITIONS = 500


def draws_between(start: Node, node: Node) -> int:
    """In a view where a click counts as one move."""
    played = len(start[TALON]) - len(node[TALON])
    moves = node[SCORE] - start[SCORE] + MOVES_PER_TALON_CARD * played
    return moves - (len(node[STEPS]) - len(start[STEPS]))


def with_fewest_draws(view: SetView, start: Node, ending: Node) -> Node:
    """An ending that is as good. Of two orders that draw as often, the nearer to its own wins."""
    steps, most = ending[STEPS], draws_between(start, ending)
    queue: list[tuple[int, tuple[int, ...], Node]] = [(0, (), start)]
    met: set[object] = set()
    while queue and len(met) < _MOST_POSITIONS:
        _, order, node = heappop(queue)
        if node[LEFT] < start[LEFT]:
            if _is_as_good(node, ending):
                return node
        elif node[TABLE:] not in met:
            met.add(node[TABLE:])
            for after in view.successors(node):
                step, draws = after[STEPS][-1], draws_between(start, after)
                if step in steps and draws < most:
                    heappush(queue, (draws, (*order, steps.index(step)), after))
    return ending


def _is_as_good(node: Node, other: Node) -> bool:
    """The same cards in the same places, and all of the other's talon cards within reach."""
    playable, needed = node[-1], other[-1]
    return node[TABLE:LEFT] == other[TABLE:LEFT] and not needed & ~playable
