"""The rule sets in the player's language."""

from collections.abc import Callable
from typing import NamedTuple

from canfield.language import tr
from canfield.rules import rule_sets
from canfield.rules.position import POINTS_PER_CARD, STAKE
from canfield.rules.rule_sets import RuleSet


class Words(NamedTuple):
    name: str
    description: str
    reminder: str = ""
    """For the player who is in the game, where the description is too long or says too little."""
    remark: str = ""
    """For the player who is choosing a variant."""


def _luck() -> str:
    return tr("Luck weighs more in this variant.")


# Functions, since the language can change.
WORDS: dict[RuleSet, Callable[[], Words]] = {
    rule_sets.STANDARD: lambda: Words(
        tr("Standard"),
        tr(
            "The usual game: you draw three cards at a time, as often as you like, and in a column "
            "you may build even on a card of the base rank."
        ),
    ),
    rule_sets.CLASSIC: lambda: Words(
        tr("Classic"),
        tr("As Standard, but harder: in a column, no card goes on a card of the base rank."),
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
        tr("Three passes, turning three cards, then two, then one."),
    ),
    rule_sets.RAINBOW: lambda: Words(
        tr("Rainbow"),
        tr("Columns descend in any suit, but you go through the stock once, card by card."),
        tr("Columns descend in any suit."),
        _luck(),
    ),
    rule_sets.STOREHOUSE: lambda: Words(
        tr("Storehouse"),
        tr(
            "The twos start the foundations, columns descend by suit, and you go through the "
            "stock three times, card by card."
        ),
        tr("Columns descend by suit."),
    ),
    rule_sets.CHAMELEON: lambda: Words(
        tr("Chameleon"),
        tr(
            "Three columns descend in any suit, the reserve has 12 cards, and you go through "
            "the stock once, card by card."
        ),
        tr("Only three columns, which descend in any suit."),
        _luck(),
    ),
    rule_sets.CASINO: lambda: Words(
        tr("Casino"),
        tr("You go through the stock once, card by card, and play for the score: a win is rare."),
        tr("You stake {stake} points, and each card sent up pays {points}.").format(
            stake=STAKE, points=POINTS_PER_CARD
        ),
        _luck(),
    ),
}


def rules_name(rules: RuleSet) -> str:
    """A program's own rule set keeps the name that it was given."""
    return WORDS[rules]().name if rules in WORDS else rules.name


def rules_description(rules: RuleSet) -> str:
    """One sentence on what sets the rules apart; empty for a program's own rule set."""
    return WORDS[rules]().description if rules in WORDS else ""


def rules_reminder(rules: RuleSet) -> str:
    """What to bear in mind besides the passes left; empty for the usual game."""
    if rules not in WORDS or rules == rule_sets.STANDARD:
        return ""
    words = WORDS[rules]()
    return words.reminder or words.description


def rules_remark(rules: RuleSet) -> str:
    return WORDS[rules]().remark if rules in WORDS else ""
