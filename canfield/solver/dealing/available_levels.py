"""Which winnable deals are offered under which rules, and the catalogues of those that ship.

A level has a catalogue where a search would make the player wait; `resources/variants/catalogue.py`
writes them. The window imports this module as it starts: keep it light.
"""

from collections.abc import Sequence
from functools import cache
from typing import TypedDict

from canfield.paths import RESOURCES
from canfield.rules.rule_sets import STANDARD, WITH_THEIR_OWN_DAILY_DEAL, RuleSet, is_variant
from canfield.solver.verdict import Difficulty

CATALOGUES_FILE = RESOURCES / "variants" / "catalogues.json"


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


class Catalogue(TypedDict):
    sifted: int
    """The last deal number that was looked at."""
    deals: list[int]


@cache
def catalogues() -> dict[str, dict[str, Catalogue]]:
    """By the variant's name, then by level."""
    import json  # most launches have no use for it

    return dict(json.loads(CATALOGUES_FILE.read_bytes()))


def catalogued_deals(level: Difficulty, rules: RuleSet) -> Sequence[int]:
    """Empty where there is no catalogue."""
    levels = catalogues().get(rules.name, {}) if is_variant(rules) else {}
    return levels[level]["deals"] if level in levels else ()
