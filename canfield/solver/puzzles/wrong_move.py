"""The move of a line that put a goal out of reach, and why it did."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from canfield.rules import Move, Position
from canfield.rules.moves import Moves
from canfield.solver.puzzles.puzzle import Goal
from canfield.solver.puzzles.reach import reach, solutions
from canfield.solver.review.causes import causes
from canfield.solver.review.report import MistakeCause
from canfield.solver.verdict import Verdict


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
