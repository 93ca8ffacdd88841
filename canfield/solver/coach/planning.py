"""One decision of the coach: which of its methods answers, given what is still hidden."""

from collections.abc import Callable
from functools import lru_cache

from canfield.rules import Position, RuleSet
from canfield.rules.moves import Moves
from canfield.rules.seen import Seen
from canfield.solver.budget import Budget, OutOfBudgetError
from canfield.solver.coach.estimates import LEAST_ODDS
from canfield.solver.coach.first_pass import plan_face_up, plan_first_pass, plan_stock_first
from canfield.solver.coach.greedy import greedy_moves
from canfield.solver.coach.next_card import plan_to_next_card
from canfield.solver.coach.three_passes.planning import plan_across_passes
from canfield.solver.coaches import Method, coach_for, has_odds
from canfield.solver.search.bitset.card_sets import is_modelled
from canfield.solver.search.bitset.winning_line import MOST_POSITIONS, winning_line
from canfield.solver.solving import solve
from canfield.solver.verdict import Advice, Verdict

_Planner = Callable[[Seen], Advice]

_POSITIONS_WITHOUT_ODDS = 25_000
_POSITIONS_IN_THE_SLOWER_SEARCH = 40_000
_CLICK_COST = 3  # in moves; a higher one saves no more draws
_ENDING_ODDS = {Verdict.WINNABLE: 1.0, Verdict.UNKNOWN: LEAST_ODDS, Verdict.LOST: 0.0}


def _plan_greedily(seen: Seen) -> Advice:
    return Advice(greedy_moves(seen), None)


_PLANNERS: dict[
    Method, tuple[_Planner, _Planner]
] = {  # while part of the stock is unseen, and afterwards
    Method.NETWORK: (plan_first_pass, plan_to_next_card),
    Method.STOCK_FIRST: (plan_stock_first, plan_to_next_card),
    Method.FACE_UP: (plan_face_up, plan_face_up),
    Method.THREE_PASSES: (plan_across_passes, plan_across_passes),
    Method.GREEDY: (_plan_greedily, _plan_greedily),
}


@lru_cache(maxsize=512)
def plan(seen: Seen) -> Advice:
    if not seen.unseen:
        return _plan_ending(seen)
    in_first_pass, afterwards = _PLANNERS[coach_for(seen.position.rules).method]
    return in_first_pass(seen) if seen.unseen_in_stock else afterwards(seen)


def _plan_ending(seen: Seen) -> Advice:
    rules = seen.position.rules
    verdict, line = solve_with_few_draws(seen.position, _ending_positions(rules))
    odds = _ENDING_ODDS[verdict] if has_odds(rules) else None
    if line is None and (verdict is Verdict.UNKNOWN or rules.scored):
        return Advice(greedy_moves(seen), odds)
    return Advice(line or (), odds)


def _ending_positions(rules: RuleSet) -> int:
    if not has_odds(rules):
        return _POSITIONS_WITHOUT_ODDS
    return MOST_POSITIONS if is_modelled(rules) else _POSITIONS_IN_THE_SLOWER_SEARCH


def solve_with_few_draws(position: Position, positions: int) -> tuple[Verdict, Moves | None]:
    """With nothing hidden, the solver does not peek."""
    if not is_modelled(position.rules):
        return solve(position, max_positions=positions)[:2]
    try:
        line = winning_line(position, Budget(positions), _CLICK_COST)
    except OutOfBudgetError:
        return Verdict.UNKNOWN, None
    return Verdict.LOST if line is None else Verdict.WINNABLE, line
