"""Under which rules the coach has odds. The window imports this as it starts: keep it light."""

from functools import cache
from pathlib import Path

from canfield.paths import RESOURCES
from canfield.rules.rule_sets import RuleSet, is_variant


@cache
def has_odds(rules: RuleSet) -> bool:
    return is_variant(rules) and weights_file(rules).exists()


def weights_file(rules: RuleSet) -> Path:
    return RESOURCES / "coach" / "weights" / f"{rules.name}.bin"
