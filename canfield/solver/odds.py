"""Under which rules the coach has odds. The window imports this as it starts: keep it light."""

from functools import cache
from pathlib import Path

from canfield.paths import RESOURCES
from canfield.rules.rule_sets import CLASSIC, SUPERIOR, WHOLE_COLUMNS, RuleSet, is_variant

_LENDERS_OF_WEIGHTS = {WHOLE_COLUMNS: CLASSIC}


@cache
def has_odds(rules: RuleSet) -> bool:
    """`superior` hides so little that it needs no network."""
    return rules == SUPERIOR or (is_variant(rules) and weights_file(rules).exists())


def weights_file(rules: RuleSet) -> Path:
    return RESOURCES / "coach" / "weights" / f"{_LENDERS_OF_WEIGHTS.get(rules, rules).name}.bin"
