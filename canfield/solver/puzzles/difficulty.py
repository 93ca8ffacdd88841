"""A puzzle's rating, from how often a noisy player solves it and from its length."""

from math import log2

from canfield.rules import Position
from canfield.solver.dealing.sensible_player import chances
from canfield.solver.puzzles.puzzle import Goal
from canfield.solver.puzzles.reach import numbered_for
from canfield.solver.search.bitset.set_view import LEFT, STEPS, WANTED, Node, SetView

_TRIES = 200
_LEAST = 500
_PER_CARD_MOVE = 90
_PER_HALVING = 110


def noisy_success(goal: Goal, position: Position) -> float:
    """How often the goal is reached by playing, at random, any card that can be brought to play.

    This player never overlooks a goal that is one card away.
    """
    view, luck = SetView(numbered_for(goal, position)), chances(0)
    to_do = WANTED if goal is Goal.WIN else LEFT
    known: dict[bytes, list[Node]] = {}

    def succeeds(node: Node) -> bool:
        while True:
            if node[STEPS] not in known:
                known[node[STEPS]] = view.successors(node)
            options = known[node[STEPS]]
            if not options or not all(after[to_do] for after in options):
                return bool(options)
            node = options[int(next(luck) * len(options))]

    start = view.start()
    return max(0.5, sum(succeeds(start) for _ in range(_TRIES))) / _TRIES


def rating(success: float, card_moves: int) -> int:
    return round(_LEAST + _PER_CARD_MOVE * card_moves - _PER_HALVING * log2(success))
