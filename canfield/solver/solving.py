"""From a position to a verdict."""

from canfield.rules import Position
from canfield.solver.budget import Budget, Interrupted, OutOfBudgetError
from canfield.solver.verdict import BestResult, Solution, Verdict


def solve(
    position: Position,
    *,
    max_positions: int | None = None,
    max_seconds: float | None = None,
    interrupted: Interrupted | None = None,
) -> Solution:
    """Decide whether a position can be won by a player who knows where every card is.

    The verdict is UNKNOWN once `max_positions` have been searched, `max_seconds` of CPU time have
    been used, `interrupted` returns true, or the search has filled the memory that it may use.
    Without a clock, the answer is always the same.
    """
    # The window imports this package as it starts, but never searches in its own process.
    from canfield.solver.search.bitset.card_sets import is_modelled

    if is_modelled(position.rules):
        from canfield.solver.search.bitset.winning_line import winning_line
    else:
        from canfield.solver.search.any_rules.winning_line import winning_line

    budget = Budget(max_positions, max_seconds, interrupted)
    try:
        moves = winning_line(position, budget)
        verdict = Verdict.LOST if moves is None else Verdict.WINNABLE
    except OutOfBudgetError:
        verdict, moves = Verdict.UNKNOWN, None
    return Solution(verdict, moves, budget.positions, round(budget.seconds * 1000))


def most_cards_up(
    position: Position, max_seconds: float, interrupted: Interrupted | None = None
) -> BestResult:
    """How many cards a player who knows where every card is can have on the foundations."""
    from canfield.solver.search.any_rules.winning_line import best_result

    return best_result(position, Budget(None, max_seconds, interrupted))
