"""What a way to the next card costs the player, in odds: its draws, above all."""

from canfield.solver.coach.fewest_draws import draws_between
from canfield.solver.coach.tolerance import doubt, plain_move_tolerance
from canfield.solver.search.bitset.card_sets import BASE_CARDS
from canfield.solver.search.bitset.set_view import LEFT, STEPS, TABLE, WANTED, Node, SetView

_ODDS_PER_THREE_CARDS_DRAWN = 0.002
_ODDS_PER_STEP = 0.0003
_ODDS_PER_COLUMN_CARD = 0.002


class WayCosts:
    """For the ways from one start, whose best odds are `odds`."""

    def __init__(self, view: SetView, start: Node, odds: float) -> None:
        self._view, self._start, self._odds = view, start, odds
        self._free_steps: dict[bytes, dict[int, Node]] = {}

    def of(self, ending: Node) -> float:
        draws = draws_between(self._start, ending)
        untidiness = (
            _ODDS_PER_STEP * len(ending[STEPS]) + _ODDS_PER_COLUMN_CARD * ending[TABLE].bit_count()
        )
        neglect = self._neglect(ending[STEPS]) if draws else 0.0
        per_draw = _ODDS_PER_THREE_CARDS_DRAWN * (self._view.numbered.cards_per_draw / 3)
        return per_draw * draws + doubt(self._odds) * untidiness + neglect

    def _neglect(self, steps: bytes) -> float:
        """For going to the stock while a card could go up, or the reserve's card be played."""
        node = self._start
        for step in steps:
            if step not in (free := self._without_drawing(node)):
                break
            node = free[step]
        plain = [
            plain_move_tolerance(self._odds, bool(node[WANTED] & ~after[WANTED] & BASE_CARDS))
            for after in free.values()
            if after[WANTED] != node[WANTED] or after[LEFT] < node[LEFT]
        ]
        return max(plain, default=0.0)

    def _without_drawing(self, node: Node) -> dict[int, Node]:
        if node[STEPS] not in self._free_steps:
            self._free_steps[node[STEPS]] = {
                after[STEPS][-1]: after
                for after in self._view.successors(node)
                if not draws_between(node, after)
            }
        return self._free_steps[node[STEPS]]
