"""The exhaustive search, in an order that finds a win early.

A depth-first search spends most of its time below one early mistake. This one sorts the open nodes
into *stages*, by the cards left in the reserve and in play, and takes the cheapest node of each
stage in turn. Once the reserve is empty a win is nearly certain, and the search dives for it.
"""

from heapq import heappop, heappush

from canfield.solver.budget import Budget
from canfield.solver.search.bitset.set_view import LEFT, STEPS, WANTED, Node, SetView

# Together these keep a search within about 250 MiB.
MAX_OPEN = 120_000
MAX_REMEMBERED = 1_300_000

_STAGES_PER_RESERVE_CARD = 27
_DIVE_PER_ROUND = 100
_CHEAPEST_ONLY_POSITIONS = 4_000


class Search:
    """A search that can be run a little at a time."""

    def __init__(self, view: SetView, start: Node, budget: Budget) -> None:
        self.win = None if start[WANTED] else start[STEPS]
        """The steps of a win, once one is found."""
        self._successors = view.successors
        self._budget = budget
        self._stages: dict[int, list[Node]] = {}
        self._open_stages = 0
        self._start = start
        self._dive = [start]
        self._cheapest = True
        self._thrifty_until = budget.positions + _CHEAPEST_ONLY_POSITIONS
        self._seen: dict[int, dict[int, int]] = {}

    @property
    def over(self) -> bool:
        """Whether there is a win, or nothing is left to try."""
        return self.win is not None or not (self._open_stages or self._dive)

    def run(self, positions: int) -> None:
        """Search about that many more positions. Raises OutOfBudgetError."""
        goal = self._budget.positions + positions
        while not self.over and self._budget.positions < goal:
            # With no room for more open nodes, each is searched to the end, depth first.
            full = sum(map(len, self._stages.values())) > MAX_OPEN
            if not (full and self._dive):
                self._visit_each_stage(full)
            for _ in range(_DIVE_PER_ROUND):
                if self._dive and self.win is None:
                    self._expand(self._dive.pop(), full)
            if sum(map(len, self._seen.values())) > MAX_REMEMBERED:
                max(self._seen.values(), key=len).clear()

    def follow(self, plan: bytes) -> None:
        """Try these steps from the start, and if they clear the reserve, dive from there."""
        node = self._start
        while node[LEFT]:
            options = self._successors(node)
            planned = [after for after in options if after[STEPS][-1] in plan]
            if not planned and len(options) != 1:
                return
            node = min(planned or options, key=lambda after: plan.find(after[STEPS][-1]))
        if node[WANTED]:
            self._dive.append(node)

    def _visit_each_stage(self, full: bool) -> None:
        # When cheap nodes have not won soon, every other round takes ones that look poor.
        self._cheapest = not self._cheapest or self._budget.positions < self._thrifty_until
        stage = self._open_stages.bit_length() - 1
        while stage >= 0:
            nodes = self._stages[stage]
            node = heappop(nodes) if self._cheapest else nodes.pop()
            if not nodes:
                self._open_stages ^= 1 << stage
            self._expand(node, full)
            stage = (self._open_stages & (1 << stage) - 1).bit_length() - 1

    def _expand(self, parent: Node, full: bool) -> None:
        diving = []
        for node in self._successors(parent):
            _, steps, table, bottoms, _, wanted, left, talon, _, playable = node
            if not wanted:
                self.win = steps
                return
            stage = left * _STAGES_PER_RESERVE_CARD + (table.bit_count() + len(talon)) // 2
            seen = self._seen.get(stage)
            if seen is None:
                seen = self._seen[stage] = {}
                self._stages[stage] = []
            # Nodes with one key differ only in the waste's size, so only in the playable cards.
            key = table | wanted << 52 | bottoms << 104
            tried = seen.get(key)
            if tried is None:
                seen[key] = playable
            elif untried := playable & ~tried:
                seen[key] = playable | tried
                node = (*node[:-1], untried)
            else:
                continue
            self._budget.spend()
            if full or not left:
                diving.append(node)
            else:
                nodes = self._stages[stage]
                if not nodes:
                    self._open_stages |= 1 << stage
                heappush(nodes, node)
        if diving:
            self._dive += sorted(diving, reverse=True)
