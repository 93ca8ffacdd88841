"""The reasons for which a move can be illegal."""

from enum import Enum, auto

from canfield.language import tr
from canfield.rules.rule_sets import Building


class Refusal(Enum):
    NOTHING_TO_DRAW = auto()
    NO_PASS_LEFT = auto()
    NO_SUCH_COLUMN = auto()
    NO_SUCH_CARDS = auto()
    COVERED = auto()
    LEAVES_FOUNDATION = auto()
    NO_SUCH_TARGET = auto()
    GROUP_TO_FOUNDATION = auto()
    NOT_NEXT_ON_FOUNDATION = auto()
    NOT_NEXT_IN_COLUMN = auto()
    NOT_NEXT_IN_SUIT = auto()
    NOT_NEXT_IN_RANK = auto()
    PART_OF_COLUMN = auto()
    ON_BASE_RANK = auto()

    def __str__(self) -> str:
        return {
            Refusal.NOTHING_TO_DRAW: tr("The stock and the waste are empty."),
            Refusal.NO_PASS_LEFT: tr("That was the last pass: the waste cannot be turned over."),
            Refusal.NO_SUCH_COLUMN: tr("Under these rules, there is no such column."),
            Refusal.NO_SUCH_CARDS: tr("The pile does not hold enough cards."),
            Refusal.COVERED: tr("Only the top card of this pile can be played."),
            Refusal.LEAVES_FOUNDATION: tr("A card never leaves its foundation."),
            Refusal.NO_SUCH_TARGET: tr("Cards go to a foundation or to another column."),
            Refusal.GROUP_TO_FOUNDATION: tr("Cards go to the foundations one at a time."),
            Refusal.NOT_NEXT_ON_FOUNDATION: tr("Foundations rise by suit from the base rank."),
            Refusal.NOT_NEXT_IN_COLUMN: tr("Columns descend in alternating colours."),
            Refusal.NOT_NEXT_IN_SUIT: tr("Under these rules, columns descend by suit."),
            Refusal.NOT_NEXT_IN_RANK: tr("Columns descend one rank at a time, in any suit."),
            Refusal.PART_OF_COLUMN: tr("Under these rules, only a whole column moves to another."),
            Refusal.ON_BASE_RANK: tr("Under these rules, no card goes on a base-rank card."),
        }[self]


NOT_NEXT_BY_BUILDING = {
    Building.ALTERNATE_COLOURS: Refusal.NOT_NEXT_IN_COLUMN,
    Building.SAME_SUIT: Refusal.NOT_NEXT_IN_SUIT,
    Building.ANY_SUIT: Refusal.NOT_NEXT_IN_RANK,
}
