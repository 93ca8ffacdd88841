"""From a position to a verdict."""

from canfield.rules import DECK, Position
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

    if not is_modelled(position.rules):
        from canfield.solver.search.any_rules.winning_line import winning_line
    else:
        from canfield.solver.search.bitset.winning_line import winning_line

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


def solve_for_score(position: Position, max_seconds: float) -> tuple[Solution, BestResult]:
    """The verdict and the most cards up, within one time limit. The two never disagree."""
    # Half is plenty: the verdict is nearly always the easier question.
    verdict, moves, positions, cpu_ms = solve(position, max_seconds=max_seconds / 2)
    if moves is not None:
        return Solution(verdict, moves, positions, cpu_ms), BestResult(len(DECK), True, moves)

    from canfield.solver.search.any_rules.winning_line import best_result

    budget = Budget(None, max_seconds - cpu_ms / 1000)
    best = best_result(position, budget)
    if best.cards_up == len(DECK):
        verdict, moves = Verdict.WINNABLE, best.moves
    elif best.proven:
        verdict = Verdict.LOST
    cpu_ms += round(budget.seconds * 1000)
    return Solution(verdict, moves, positions + budget.positions, cpu_ms), best
