"""The exhaustive search, in an order that finds a win early.

A depth-first search spends most of its time below one early mistake. This one sorts the open nodes
into *stages*, by the cards left in the reserve and in play, and takes the cheapest node of each
stage in turn. Once the reserve is empty a win is nearly certain, and the search dives for it.
"""

from collections.abc import Iterator
from heapq import heapify, heappop, heappush

from canfield.solver.budget import Budget
from canfield.solver.search.bitset.set_view import (
    LEFT,
    SCORE,
    STEPS,
    TABLE,
    TALON,
    WANTED,
    Node,
    SetView,
)

# Together these keep a search within about 250 MiB.
MAX_OPEN = 120_000
MAX_REMEMBERED = 1_300_000

_STAGES_PER_RESERVE_CARD = 27
_DIVE_PER_ROUND = 100
_CHEAPEST_ONLY_POSITIONS = 4_000

_BEAM_WIDTH = 12
_HURRIED_BEAM_WIDTH = 5
_HURRY_AFTER_POSITIONS = 6_000  # the answer is late already
_ENDINGS_TRIED = 2
_POSITIONS_PER_ENDING = 100
_MOVES_PER_RESERVE_CARD = 5
_MOVES_PER_COLUMN_CARD = 0.5

_Beam = list[tuple[float, Node]]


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


def shorter_wins(view: SetView, steps: bytes, budget: Budget) -> Iterator[bytes]:
    """Wins that may take fewer moves: a beam search with a layer for each size of the talon.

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
