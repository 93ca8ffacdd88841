"""Which winnable deals are offered under which rules. Light enough for the window to import."""

from canfield.rules.rule_sets import STANDARD, WITH_THEIR_OWN_DAILY_DEAL, RuleSet
from canfield.solver.verdict import Difficulty


def levels_offered(rules: RuleSet) -> tuple[Difficulty, ...]:
    """The levels measured to come without a wait: none under unmeasured rules."""
    from canfield.solver.dealing.measurements import measurement  # not needed at launch

    measured = measurement(rules)
    return tuple(map(Difficulty, measured["levels"])) if measured else ()


def nearest_level(wanted: Difficulty, rules: RuleSet) -> Difficulty | None:
    """Among those offered; the easier of two that are as near."""
    rank = list(Difficulty).index
    return min(levels_offered(rules), key=lambda it: abs(rank(it) - rank(wanted)), default=None)


def daily_rules(rules: RuleSet) -> RuleSet:
    """The rules under which a player who has chosen these plays the deal of the day."""
    return rules if rules in WITH_THEIR_OWN_DAILY_DEAL else STANDARD
