"""The rule sets in the player's language."""

from collections.abc import Callable
from typing import NamedTuple

from canfield.language import tr
from canfield.rules import rule_sets
from canfield.rules.rule_sets import RuleSet


class Words(NamedTuple):
    name: str
    description: str


# Functions, since the language can change.
WORDS: dict[RuleSet, Callable[[], Words]] = {
    rule_sets.STANDARD: lambda: Words(
        tr("Standard"),
        tr("The usual game: the stock turns three cards at a time, as often as you like."),
    ),
    rule_sets.CLASSIC: lambda: Words(
        tr("Classic"),
        tr("In a column, no card goes on a base-rank card."),
    ),
    rule_sets.DRAW_ONE: lambda: Words(
        tr("Draw one"),
        tr("The stock turns one card at a time."),
    ),
    rule_sets.WHOLE_COLUMNS: lambda: Words(
        tr("Whole columns"),
        tr("Only a whole column moves to another, and no card goes on a base-rank card."),
    ),
    rule_sets.SUPERIOR: lambda: Words(
        tr("Superior"),
        tr("The whole reserve is face up, and you fill an empty column as you like."),
    ),
    rule_sets.RUSH: lambda: Words(
        tr("Rush"),
        tr("You go through the stock three times, turning three cards, then two, then one."),
    ),
    rule_sets.RAINBOW: lambda: Words(
        tr("Rainbow"),
        tr("Columns descend in any suit, but you go through the stock once, card by card."),
    ),
    rule_sets.STOREHOUSE: lambda: Words(
        tr("Storehouse"),
        tr(
            "The twos start the foundations, columns descend by suit, and you go through the "
            "stock three times, card by card."
        ),
    ),
    rule_sets.CHAMELEON: lambda: Words(
        tr("Chameleon"),
        tr(
            "Three columns descend in any suit, the reserve has 12 cards, and you go through "
            "the stock once, card by card."
        ),
    ),
    rule_sets.CASINO: lambda: Words(
        tr("Casino"),
        tr("You go through the stock once, card by card, and play for the score: a win is rare."),
    ),
}


def rules_name(rules: RuleSet) -> str:
    """A program's own rule set keeps the name that it was given."""
    return WORDS[rules]().name if rules in WORDS else rules.name


def rules_description(rules: RuleSet) -> str:
    """One sentence on what sets the rules apart; empty for a program's own rule set."""
    return WORDS[rules]().description if rules in WORDS else ""
