"""The variants of the game, as values."""

from collections.abc import Iterable
from enum import StrEnum
from functools import wraps
from typing import TYPE_CHECKING, NamedTuple, Self

from canfield.language import tr
from canfield.rules.cards import ACE, DECK, KING, Card, Suit, rank_above
from canfield.rules.errors import MalformedError, quoted
from canfield.rules.moves import COLUMNS, FOUNDATIONS, Pile


class Building(StrEnum):
    """The suits in which a column descends."""

    ALTERNATE_COLOURS = "alternate-colours"
    SAME_SUIT = "same-suit"
    ANY_SUIT = "any-suit"


class _Fields(NamedTuple):
    name: str
    cards_per_draw: int = 3
    builds_on_base: bool = True
    """Whether a card may lie on a base-rank card in a column."""
    building: Building = Building.ALTERNATE_COLOURS
    whole_columns: bool = False
    """Whether only a whole column may move to another."""
    passes: int | None = None
    """How often the player may go through the stock; None for no limit."""
    draw_shrinks: bool = False
    """Whether each pass turns one card fewer than the one before, down to one."""
    reserve_size: int = 13
    reserve_face_up: bool = False
    refills: bool = True
    """Whether an emptied column takes the reserve's top card at once."""
    column_count: int = len(COLUMNS)
    base_rank: int | None = None
    """The rank whose four cards start the foundations; None when one dealt card decides."""
    scored: bool = False
    """Whether the game is played for its casino score, more than for the win."""


class RuleSet(_Fields):
    """The defaults are the standard game. Raises MalformedError when no game could follow them."""

    __slots__ = ()

    if not TYPE_CHECKING:  # the fields alone give the constructor's types

        @wraps(_Fields.__new__)
        def __init__(self, *_values: object, **_named: object) -> None:
            _check(self)

        @classmethod
        def _make(cls, values: Iterable[object]) -> Self:
            """`_replace` comes through here, and would otherwise skip the check."""
            return cls(*values)

    @property
    def column_piles(self) -> tuple[Pile, ...]:
        return COLUMNS[: self.column_count]

    @property
    def piles(self) -> tuple[Pile, ...]:
        return (Pile.STOCK, Pile.WASTE, *FOUNDATIONS, Pile.RESERVE, *self.column_piles)

    def draw_size(self, redeals: int) -> int:
        """How many cards a click turns once the waste has been turned over that many times."""
        return max(1, self.cards_per_draw - redeals) if self.draw_shrinks else self.cards_per_draw

    def follows(self, card: Card, other: Card) -> bool:
        """Whether a card comes next below another in a column, whatever the base rank."""
        if other.rank != rank_above(card.rank):
            return False
        if self.building == Building.ALTERNATE_COLOURS:
            return card.red != other.red
        return self.building == Building.ANY_SUIT or card.suit is other.suit


def _check(rules: RuleSet) -> None:
    if rules.building not in list(Building):
        message = tr("Impossible rules: building must be one of {known}, not {value}.")
        raise MalformedError(message.format(known=", ".join(Building), value=repr(rules.building)))
    _check_number("cards_per_draw", rules.cards_per_draw, 1)
    _check_number("column_count", rules.column_count, 1, len(COLUMNS))
    if rules.base_rank is not None:
        _check_number("base_rank", rules.base_rank, ACE, KING)
    on_foundations = 1 if rules.base_rank is None else len(Suit)
    spare = len(DECK) - on_foundations - rules.column_count
    _check_number("reserve_size", rules.reserve_size, 0, spare)
    if rules.passes is not None:
        _check_number("passes", rules.passes, 1)
    elif rules.draw_shrinks:
        raise MalformedError(tr("Impossible rules: draw_shrinks needs a number of passes."))


def _check_number(field: str, value: object, least: int, most: int | None = None) -> None:
    if isinstance(value, int) and least <= value and (most is None or value <= most):
        return
    message = (
        tr("Impossible rules: {field} must be a whole number, {least} or more, not {value}.")
        if most is None
        else tr("Impossible rules: {field} must be a whole number, {least} to {most}, not {value}.")
    )
    raise MalformedError(message.format(field=field, least=least, most=most, value=repr(value)))


STANDARD = RuleSet("standard")
CLASSIC = RuleSet("classic", builds_on_base=False)
DRAW_ONE = RuleSet("draw-one", cards_per_draw=1)
WHOLE_COLUMNS = CLASSIC._replace(name="whole-columns", whole_columns=True)
SUPERIOR = RuleSet("superior", reserve_face_up=True, refills=False)
RUSH = RuleSet("rush", passes=3, draw_shrinks=True)
RAINBOW = RuleSet("rainbow", cards_per_draw=1, passes=1, building=Building.ANY_SUIT)
STOREHOUSE = RuleSet(
    "storehouse", cards_per_draw=1, passes=3, building=Building.SAME_SUIT, base_rank=2
)
CHAMELEON = RAINBOW._replace(name="chameleon", reserve_size=12, column_count=3)
CASINO = RuleSet("casino", cards_per_draw=1, passes=1, scored=True)
RULE_SETS = {
    rules.name: rules
    for rules in (
        *(STANDARD, CLASSIC, DRAW_ONE, WHOLE_COLUMNS, SUPERIOR),
        *(RUSH, RAINBOW, STOREHOUSE, CHAMELEON, CASINO),
    )
}
# Players compare their results on a day's deal, so no released variant may join or leave these.
WITH_THEIR_OWN_DAILY_DEAL = (STANDARD, CLASSIC, DRAW_ONE)


def is_variant(rules: RuleSet) -> bool:
    """False for a program's own rule set, even one that borrows a variant's name."""
    return RULE_SETS.get(rules.name) == rules


def parse_rules(text: str) -> RuleSet:
    rules = RULE_SETS.get(text.strip().lower())
    if rules is None:
        message = tr("Unknown rules {name}: choose from {known}.")
        raise MalformedError(message.format(name=quoted(text), known=", ".join(RULE_SETS)))
    return rules
