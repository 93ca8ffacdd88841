"""One decision of the coach: which of its methods answers, given what is still hidden."""

from functools import lru_cache

from canfield.rules.seen import Seen
from canfield.solver.coach.first_pass import plan_first_pass
from canfield.solver.coach.lookahead import plan_to_next_card
from canfield.solver.coach.rule_of_thumb import greedy_moves
from canfield.solver.odds import has_odds
from canfield.solver.solving import solve
from canfield.solver.verdict import Advice, Verdict

_ENDING_POSITIONS = 25_000


@lru_cache(maxsize=512)
def plan(seen: Seen) -> Advice:
    rules = seen.position.rules
    if not seen.unseen:
        return _plan_ending(seen)
    if not has_odds(rules):
        return Advice(greedy_moves(seen), None)
    return plan_first_pass(seen) if seen.unseen_in_stock else plan_to_next_card(seen)


def _plan_ending(seen: Seen) -> Advice:
    """With nothing hidden, the solver does not peek."""
    rules = seen.position.rules
    verdict, line, _, _ = solve(seen.position, max_positions=_ENDING_POSITIONS)
    odds = float(line is not None) if has_odds(rules) else None
    if line is None and (verdict is Verdict.UNKNOWN or rules.scored):
        return Advice(greedy_moves(seen), odds)
    return Advice(line or (), odds)
