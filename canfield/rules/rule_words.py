"""The rule sets in the player's language."""

from canfield.language import tr
from canfield.rules import rule_sets
from canfield.rules.rule_sets import RuleSet


def rules_name(rules: RuleSet) -> str:
    """A program's own rule set keeps the name that it was given."""
    return {
        rule_sets.STANDARD: tr("Standard"),
        rule_sets.CLASSIC: tr("Classic"),
        rule_sets.DRAW_ONE: tr("Draw one"),
        rule_sets.WHOLE_COLUMNS: tr("Whole columns"),
        rule_sets.SUPERIOR: tr("Superior"),
        rule_sets.RUSH: tr("Rush"),
        rule_sets.RAINBOW: tr("Rainbow"),
        rule_sets.STOREHOUSE: tr("Storehouse"),
        rule_sets.CHAMELEON: tr("Chameleon"),
        rule_sets.CASINO: tr("Casino"),
    }.get(rules, rules.name)


def rules_description(rules: RuleSet) -> str:
    """One sentence on what sets the rules apart; empty for a program's own rule set."""
    return {
        rule_sets.STANDARD: tr(
            "The usual game: the stock turns three cards at a time, as often as you like."
        ),
        rule_sets.CLASSIC: tr("In a column, no card goes on a base-rank card."),
        rule_sets.DRAW_ONE: tr("The stock turns one card at a time."),
        rule_sets.WHOLE_COLUMNS: tr(
            "Only a whole column moves to another, and no card goes on a base-rank card."
        ),
        rule_sets.SUPERIOR: tr(
            "The whole reserve is face up, and you fill an empty column as you like."
        ),
        rule_sets.RUSH: tr(
            "You go through the stock three times, turning three cards, then two, then one."
        ),
        rule_sets.RAINBOW: tr(
            "Columns descend in any suit, but you go through the stock once, card by card."
        ),
        rule_sets.STOREHOUSE: tr(
            "The twos start the foundations, columns descend by suit, and you go through the "
            "stock three times, card by card."
        ),
        rule_sets.CHAMELEON: tr(
            "Three columns descend in any suit, the reserve has 12 cards, and you go through "
            "the stock once, card by card."
        ),
        rule_sets.CASINO: tr(
            "You go through the stock once, card by card, and play for the score: a win is rare."
        ),
    }.get(rules, "")
