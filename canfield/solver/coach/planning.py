"""One decision of the coach: which of its methods answers, given what is still hidden."""

from functools import lru_cache

from canfield.rules import RuleSet
from canfield.rules.seen import Seen
from canfield.solver.coach.certainty import LEAST_ODDS
from canfield.solver.coach.estimates import estimate, stated
from canfield.solver.coach.face_up_odds import face_up_odds
from canfield.solver.coach.first_pass import plan_first_pass
from canfield.solver.coach.known_cards import solve_with_few_draws
from canfield.solver.coach.lookahead import plan_to_next_card
from canfield.solver.coach.patient_pass import patient_moves
from canfield.solver.coach.rule_of_thumb import greedy_moves
from canfield.solver.coach.three_passes.planning import plan_across_passes
from canfield.solver.coach.way_out import MOST_POSITIONS
from canfield.solver.odds import has_odds
from canfield.solver.search.bitset.card_sets import is_modelled
from canfield.solver.verdict import Advice, Verdict

_POSITIONS_WITHOUT_ODDS = 25_000
_POSITIONS_IN_THE_SLOWER_SEARCH = 40_000
_ENDING_ODDS = {Verdict.WINNABLE: 1.0, Verdict.UNKNOWN: LEAST_ODDS, Verdict.LOST: 0.0}


@lru_cache(maxsize=512)
def plan(seen: Seen) -> Advice:
    rules = seen.position.rules
    if not seen.unseen:
        return _plan_ending(seen)
    if not has_odds(rules):
        return Advice(greedy_moves(seen), None)
    if rules.passes is not None:
        return plan_across_passes(seen)
    if not seen.unseen_in_stock:
        return plan_to_next_card(seen)
    if rules.reserve_face_up:
        return Advice(patient_moves(seen), face_up_odds(seen))
    if rules.whole_columns:
        return Advice(patient_moves(seen), stated(seen, estimate(seen)))
    return plan_first_pass(seen)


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
