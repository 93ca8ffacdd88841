"""One decision of the coach, given what is still hidden, and the losses that it can prove."""

from collections.abc import Callable
from functools import lru_cache
from itertools import permutations

from canfield.rules import Position, RuleSet
from canfield.rules.moves import Moves
from canfield.rules.seen import Seen
from canfield.solver.budget import Budget, OutOfBudgetError
from canfield.solver.coach.estimates import LEAST_ODDS
from canfield.solver.coach.first_pass import plan_face_up, plan_first_pass, plan_stock_first
from canfield.solver.coach.greedy import greedy_moves
from canfield.solver.coach.next_card import plan_to_next_card
from canfield.solver.coach.three_passes.planning import plan_across_passes
from canfield.solver.coaches import MOST_CARDS_PERMUTED, Method, coach_for, has_odds
from canfield.solver.search.any_rules.winning_line import reserve_card_is_stuck
from canfield.solver.search.bitset.card_sets import is_modelled, number_cards
from canfield.solver.search.bitset.winning_line import (
    MOST_POSITIONS,
    free_reserve_card,
    winning_line,
)
from canfield.solver.solving import solve
from canfield.solver.verdict import Advice, Verdict

_Planner = Callable[[Seen], Advice]

_POSITIONS_WITHOUT_ODDS = 25_000
_POSITIONS_IN_THE_SLOWER_SEARCH = 40_000
_POSITIONS_PER_ORDER = 3_000
_CLICK_COST = 3  # in moves; a higher one saves no more draws
_ENDING_ODDS = {Verdict.WINNABLE: 1.0, Verdict.UNKNOWN: LEAST_ODDS, Verdict.LOST: 0.0}


def _plan_greedily(seen: Seen) -> Advice:
    return Advice(greedy_moves(seen), None)


# While part of the stock is unseen, and afterwards.
_PLANNERS: dict[Method, tuple[_Planner, _Planner]] = {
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


@lru_cache(maxsize=512)
def proven_lost(seen: Seen) -> bool:
    """Whether no order of the unseen cards leaves a win. False when a search runs out."""
    position, unseen = seen.position, seen.unseen
    if not unseen:
        return solve_with_few_draws(position, _most_positions(position.rules))[0] is Verdict.LOST
    if not seen.unseen_in_stock and _reserve_is_stuck(position):
        return True
    return len(unseen) <= MOST_CARDS_PERMUTED and all(
        solve(seen.dealt(order), max_positions=_POSITIONS_PER_ORDER).verdict is Verdict.LOST
        for order in permutations(unseen)
    )


def _reserve_is_stuck(position: Position) -> bool:
    rules = position.rules
    # What is stuck although columns may be split is also stuck when they may not.
    if is_modelled(rules._replace(whole_columns=False)):
        stuck = free_reserve_card(number_cards(position))[0] is Verdict.LOST
        if stuck or is_modelled(rules):
            return stuck
    try:
        return reserve_card_is_stuck(position, Budget(_most_positions(rules)))
    except OutOfBudgetError:
        return False


def _plan_ending(seen: Seen) -> Advice:
    rules = seen.position.rules
    verdict, line = solve_with_few_draws(seen.position, _most_positions(rules))
    odds = _ENDING_ODDS[verdict] if has_odds(rules) else None
    if line is None and (verdict is Verdict.UNKNOWN or rules.scored):
        return Advice(greedy_moves(seen), odds)
    return Advice(line or (), odds)


def _most_positions(rules: RuleSet) -> int:
    if not has_odds(rules):
        return _POSITIONS_WITHOUT_ODDS
    return MOST_POSITIONS if is_modelled(rules) else _POSITIONS_IN_THE_SLOWER_SEARCH


@lru_cache(maxsize=64)
def solve_with_few_draws(position: Position, positions: int) -> tuple[Verdict, Moves | None]:
    """With nothing hidden, the solver does not peek."""
    if not is_modelled(position.rules):
        return solve(position, max_positions=positions)[:2]
    try:
        line = winning_line(position, Budget(positions), _CLICK_COST)
    except OutOfBudgetError:
        return Verdict.UNKNOWN, None
    return Verdict.LOST if line is None else Verdict.WINNABLE, line
