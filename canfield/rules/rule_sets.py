"""The variants of the game, as values."""

from typing import NamedTuple

from canfield.language import tr
from canfield.rules.errors import MalformedError, quoted


class RuleSet(NamedTuple):
    name: str
    cards_per_draw: int = 3
    builds_on_base: bool = True
    """Whether a card may lie on a base-rank card in a column."""


STANDARD = RuleSet("standard")
CLASSIC = RuleSet("classic", builds_on_base=False)
DRAW_ONE = RuleSet("draw-one", cards_per_draw=1)
RULE_SETS = {rules.name: rules for rules in (STANDARD, CLASSIC, DRAW_ONE)}


def parse_rules(text: str) -> RuleSet:
    rules = RULE_SETS.get(text.strip().lower())
    if rules is None:
        message = tr("Unknown rules {name}: choose from {known}.")
        raise MalformedError(message.format(name=quoted(text), known=", ".join(RULE_SETS)))
    return rules
