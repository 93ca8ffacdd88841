"""Proven deals of the levels that are too rare to search for while the player waits.

`resources/variants/catalogue.py` writes the file.
"""

import json
from collections.abc import Sequence
from functools import cache
from typing import TypedDict

from canfield.paths import RESOURCES
from canfield.rules.rule_sets import RuleSet, is_variant
from canfield.solver.verdict import Difficulty

CATALOGUES_FILE = RESOURCES / "variants" / "catalogues.json"


class Catalogue(TypedDict):
    sifted: int
    """The last deal number that was looked at."""
    deals: list[int]


@cache
def catalogues() -> dict[str, dict[str, Catalogue]]:
    """By the variant's name, then by level."""
    return dict(json.loads(CATALOGUES_FILE.read_bytes()))


def catalogued_deals(level: Difficulty, rules: RuleSet) -> Sequence[int]:
    """Empty where there is no catalogue."""
    levels = catalogues().get(rules.name, {}) if is_variant(rules) else {}
    return levels[level]["deals"] if level in levels else ()
