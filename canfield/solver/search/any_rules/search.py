"""The exhaustive search, in an order that finds a win early.

Open nodes are sorted into *stages*, within which their scores can be compared, and the search
takes the best node of each stage in turn. So no early mistake can hold it up.
"""

from heapq import heappop, heappush

from canfield.solver.budget import Budget, OutOfBudgetError
from canfield.solver.search.any_rules.game import AnyRulesGame, Node, Path
from canfield.solver.search.any_rules.last_pass import LastPass

MAX_BYTES = 220_000_000
_BYTES_PER_OPEN_NODE = 450
_BYTES_PER_REMEMBERED = 190


class Search:
    """A search that can be run a little at a time.

    With `drops_lost_nodes` it proves a loss sooner, but may miss the most cards short of a win.
    """

    def __init__(self, game: AnyRulesGame, budget: Budget, *, drops_lost_nodes: bool) -> None:
        self.most_up = game.position.cards_up
        self.best_path: Path = None
        """The way to `most_up` cards on the foundations."""
        self._game = game
        self._budget = budget
        in_last_pass = game.position.redeals_left == 0
        self._last_pass = LastPass(game) if drops_lost_nodes and in_last_pass else None
        self._stages: dict[int, list[Node]] = {}
        self._open_stages = 0
        self._seen: dict[int, tuple[int, dict[object, int]]] = {}
        """By wanted cards: how many are up, and the talon's flags tried for each shape."""
        self._remembered = 0
        self._open([game.start()])

    @property
    def won(self) -> bool:
        return self.most_up == 52

    @property
    def over(self) -> bool:
        return self.won or not self._open_stages

    def run(self, positions: float) -> None:
        """Search about that many more positions. Raises OutOfBudgetError."""
        goal = self._budget.positions + positions
        while not self.over and self._budget.positions < goal:
            self._visit_each_stage()
        remembered = self._remembered + (len(self._last_pass.known) if self._last_pass else 0)
        open_nodes = sum(map(len, self._stages.values()))
        full = _BYTES_PER_OPEN_NODE * open_nodes + _BYTES_PER_REMEMBERED * remembered > MAX_BYTES
        if full and not self.over:
            raise OutOfBudgetError

    def _visit_each_stage(self) -> None:
        stage = -1
        while (later := self._open_stages >> stage + 1) and self.most_up < 52:
            stage += (later & -later).bit_length()
            self._budget.spend()
            nodes = self._stages[stage]
            node = heappop(nodes)
            if not nodes:
                self._open_stages ^= 1 << stage
            if not (self._last_pass and self._last_pass.is_lost(node)):
                self._open(self._game.successors(node))

    def _open(self, found: list[Node]) -> None:
        """File the nodes that have something new to try."""
        cursors, stages, stage_of = self._game.cursors, self._stages, self._game.priorities.stage
        for node in found:
            _, shape, wanted, left, _, cursor, untried, fitting, path = node
            up, seen = self._seen.get(wanted) or self._new_foundations(wanted, path)
            if fitting is None:
                # Nodes with one shape differ only in the cursor, so only in the cards within reach.
                tried = seen.get(shape)
                if tried is None:
                    seen[shape] = cursors[cursor][2]
                    self._remembered += 1
                elif untried := untried & ~tried:
                    seen[shape] = tried | cursors[cursor][2]
                    node = (*node[:6], untried, None, path)
                else:
                    continue
            stage = stage_of(left, up, cursor)
            if nodes := stages.get(stage):
                heappush(nodes, node)
            else:
                stages[stage] = [node]
                self._open_stages |= 1 << stage

    def _new_foundations(self, wanted: int, path: Path) -> tuple[int, dict[object, int]]:
        up = 52 - self._game.numbering.rest_of_suits(wanted).bit_count()
        if up > self.most_up:
            self.most_up, self.best_path = up, path
        self._seen[wanted] = up, {}
        return self._seen[wanted]
