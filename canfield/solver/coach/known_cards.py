"""With nothing hidden, the solver does not peek: its line, chosen for few draws."""

from canfield.rules import Position
from canfield.rules.moves import Moves
from canfield.solver.budget import Budget, OutOfBudgetError
from canfield.solver.search.bitset.card_sets import is_modelled
from canfield.solver.search.bitset.winning_line import winning_line
from canfield.solver.solving import solve
from canfield.solver.verdict import Verdict

_CLICK_COST = 3  # in moves; a higher one saves no more draws


def solve_with_few_draws(position: Position, positions: int) -> tuple[Verdict, Moves | None]:
    if not is_modelled(position.rules):
        return solve(position, max_positions=positions)[:2]
    try:
        line = winning_line(position, Budget(positions), _CLICK_COST)
    except OutOfBudgetError:
        return Verdict.UNKNOWN, None
    return Verdict.LOST if line is None else Verdict.WINNABLE, line
