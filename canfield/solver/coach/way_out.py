"""Whether the next reserve card can be shown at all: the solver's search, with a nearer goal."""

from functools import lru_cache

from canfield.solver.budget import Budget, OutOfBudgetError
from canfield.solver.search.bitset.card_sets import NumberedPosition
from canfield.solver.search.bitset.set_view import LEFT, WANTED, Node, SetView
from canfield.solver.search.bitset.winning_line import winning_steps
from canfield.solver.verdict import Verdict

MOST_POSITIONS = 300_000  # a few seconds


class _WonWithTheReserve(SetView):
    """A game that is won as soon as its reserve is empty."""

    def successors(self, node: Node) -> list[Node]:
        if node[LEFT]:
            return super().successors(node)
        return [(*node[:WANTED], 0, *node[LEFT:])]


def way_out(numbered: NumberedPosition, positions: int = MOST_POSITIONS) -> tuple[Verdict, bytes]:
    """Whether the reserve's top card can leave it, and by which steps.

    The cards under it are not read, so a loss is proven for all their orders.
    """
    waste = numbered.waste_size
    if waste % numbered.cards_per_draw == 0 or waste == len(numbered.talon):
        waste = 0  # the same cards come up, so one search serves for a whole pass
    return _search(numbered._replace(reserve=numbered.reserve[-1:], waste_size=waste), positions)


@lru_cache(maxsize=64)
def _search(numbered: NumberedPosition, positions: int) -> tuple[Verdict, bytes]:
    try:
        steps = winning_steps(_WonWithTheReserve(numbered), Budget(positions))
    except OutOfBudgetError:
        return Verdict.UNKNOWN, b""
    return (Verdict.LOST, b"") if steps is None else (Verdict.WINNABLE, steps)
