"""Under which rules the coach has odds. The window imports this as it starts: keep it light."""

from canfield.rules import RuleSet
from canfield.rules.rule_sets import CLASSIC, DRAW_ONE, STANDARD


def has_odds(rules: RuleSet) -> bool:
    return rules in (STANDARD, CLASSIC, DRAW_ONE)
