"""Whether a goal can still be reached, and the shortest ways to it.

For the goal `reserve`, nothing here reads a card under the reserve's top one.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from canfield.rules import Move, Position
from canfield.rules.moves import DRAW, Moves
from canfield.solver.budget import Budget, OutOfBudgetError
from canfield.solver.puzzles.puzzle import Goal
from canfield.solver.review.causes import causes
from canfield.solver.review.report import MistakeCause
from canfield.solver.search.bitset.card_sets import NumberedPosition, number_cards
from canfield.solver.search.bitset.set_view import LEFT, STEPS, Node, SetView
from canfield.solver.search.bitset.winning_line import free_reserve_card, winning_steps, write_out
from canfield.solver.solving import solve
from canfield.solver.verdict import Verdict

_MOST_POSITIONS = 10_000  # the window waits for these searches
_MOST_WAYS = 12


def numbered_for(goal: Goal, position: Position) -> NumberedPosition:
    numbered = number_cards(position)
    return numbered if goal is Goal.WIN else numbered._replace(reserve=numbered.reserve[-1:])


def reach(goal: Goal, position: Position) -> Verdict:
    """WINNABLE stands for a goal that some line reaches, and LOST for proof that none does."""
    numbered = numbered_for(goal, position)
    if goal is Goal.RESERVE:
        return free_reserve_card(numbered, _MOST_POSITIONS)[0]
    try:
        steps = winning_steps(SetView(numbered), Budget(_MOST_POSITIONS))
    except OutOfBudgetError:
        return Verdict.UNKNOWN
    return Verdict.LOST if steps is None else Verdict.WINNABLE


def solutions(goal: Goal, position: Position) -> list[Moves]:
    """A few lines that reach the goal with no needless move, the shortest first."""
    if goal is Goal.WIN:
        win = solve(position, max_positions=_MOST_POSITIONS).moves
        return [win] if win else []
    numbered = numbered_for(goal, position)
    lines = (tuple(write_out(numbered, steps)) for steps in _fewest_steps(numbered))
    return sorted(lines, key=lambda line: (card_moves(line), len(line)))


def card_moves(line: Iterable[Move]) -> int:
    return sum(move != DRAW for move in line)


def _fewest_steps(numbered: NumberedPosition) -> list[bytes]:
    """Breadth first, until the reserve is empty."""
    view = SetView(numbered)
    view.safe_cards = defaultdict(int)  # type: ignore[assignment]  # they would pad the line
    level: list[Node] = [view.start()]
    met: set[tuple[int, int, int]] = set()
    while level and len(met) < _MOST_POSITIONS:
        following = sorted(after for node in level for after in view.successors(node))
        if ways := [node[STEPS] for node in following if not node[LEFT]]:
            return ways[:_MOST_WAYS]
        level = []
        for node in following:
            _, _, table, _, _, wanted, _, _, _, playable = node
            if (table, wanted, playable) not in met:
                met.add((table, wanted, playable))
                level.append(node)
    return []


class WrongMove(NamedTuple):
    before: Position
    move: Move
    better: Moves
    """From `before` to the goal. Empty if the search gave up."""
    cause: MistakeCause | None


def first_lost(goal: Goal, positions: Sequence[Position]) -> int | None:
    """The index of the first position of a line from which the goal is proven out of reach."""

    def is_lost(position: Position) -> bool:
        return reach(goal, position) is Verdict.LOST

    return bisect_left(positions, True, key=is_lost) if is_lost(positions[-1]) else None


def explained(goal: Goal, before: Position, move: Move) -> WrongMove:
    lines = solutions(goal, before)
    for line in lines:
        if cause := next(causes(before, move, line), None):
            return WrongMove(before, move, line, cause)
    return WrongMove(before, move, lines[0] if lines else (), None)
