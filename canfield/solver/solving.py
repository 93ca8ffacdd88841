"""From a position to a verdict and a line."""

from canfield.rules import Move, Position
from canfield.solver.budget import Budget, Interrupted, OutOfBudgetError
from canfield.solver.card_sets import lay_out
from canfield.solver.lines import write_out
from canfield.solver.search import find_win
from canfield.solver.verdict import Solution, Verdict


def solve(
    position: Position,
    *,
    max_positions: int | None = None,
    max_seconds: float | None = None,
    interrupted: Interrupted | None = None,
) -> Solution:
    """Decide whether a position can be won by a player who knows where every card is.

    The verdict is UNKNOWN once `max_positions` have been searched, `max_seconds` of CPU time have
    been used, or `interrupted` returns true. Without a clock, the answer is always the same.
    """
    budget = Budget(max_positions, max_seconds, interrupted)
    try:
        moves = _winning_line(position, budget)
        verdict = Verdict.LOST if moves is None else Verdict.WINNABLE
    except OutOfBudgetError:
        verdict, moves = Verdict.UNKNOWN, None
    return Solution(verdict, moves, budget.positions, round(budget.seconds * 1000))


def _winning_line(position: Position, budget: Budget) -> tuple[Move, ...] | None:
    if position.won:
        return ()
    layout = lay_out(position)
    steps = find_win(layout, budget)
    if steps is None:
        return None
    moves = write_out(layout, steps)
    for count, move in enumerate(moves, start=1):
        position = position.play(move)
        if position.won:
            return tuple(moves[:count])
    raise AssertionError
