"""The rules of Canfield, its notation and its links. The names below are public."""

from canfield.rules.cards import DECK, Card, Suit
from canfield.rules.deals import MAX_DEAL, deal
from canfield.rules.errors import CanfieldError, IllegalMoveError, MalformedError
from canfield.rules.links import MAX_MOVES, Link, parse_link
from canfield.rules.moves import Move, Pile, format_moves, parse_moves
from canfield.rules.position import Position
from canfield.rules.rule_sets import RULE_SETS, STANDARD, Building, RuleSet

__all__ = [
    "DECK",
    "MAX_DEAL",
    "MAX_MOVES",
    "RULE_SETS",
    "STANDARD",
    "Building",
    "CanfieldError",
    "Card",
    "IllegalMoveError",
    "Link",
    "MalformedError",
    "Move",
    "Pile",
    "Position",
    "RuleSet",
    "Suit",
    "deal",
    "format_moves",
    "parse_link",
    "parse_moves",
]
