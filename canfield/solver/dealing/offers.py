"""Which winnable deals are offered under which rules. Light enough for the window to import."""

from canfield.rules import RuleSet, rule_sets
from canfield.solver.verdict import Difficulty

# Elsewhere every level is found in time, as tests/benchmarks/difficulty_levels.py measures.
_FEWER_LEVELS: dict[RuleSet, tuple[Difficulty, ...]] = {
    rule_sets.STOREHOUSE: (Difficulty.EASY, Difficulty.MEDIUM),
    rule_sets.CHAMELEON: (),
    rule_sets.CASINO: (),
}
_WITH_THEIR_OWN_DAILY_DEAL = (rule_sets.STANDARD, rule_sets.CLASSIC, rule_sets.DRAW_ONE)


def levels_offered(rules: RuleSet) -> tuple[Difficulty, ...]:
    """The other levels are too rare under these rules for a deal to be found without a wait."""
    return _FEWER_LEVELS.get(rules, tuple(Difficulty))


def daily_rules(rules: RuleSet) -> RuleSet:
    """The rules under which a player who has chosen these plays the deal of the day."""
    return rules if rules in _WITH_THEIR_OWN_DAILY_DEAL else rule_sets.STANDARD
