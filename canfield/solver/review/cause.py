"""Why a move was wrong: a card that the better play uses, and what the move did to it."""

from enum import StrEnum
from typing import NamedTuple

from canfield.rules import Card


class CauseKind(StrEnum):
    OUT_OF_REACH = "out_of_reach"
    """After the move, drawing alone never brings the card on top of the waste."""
    OUT_OF_STEP = "out_of_step"
    """The card still comes, but no longer once the cards that it must follow have been played."""
    SUPPORT_GONE = "support_gone"
    """The move sent up the card on which the better play puts this one."""
    PLACE_TAKEN = "place_taken"
    """The move filled the place where the better play puts this card."""
    BURIED = "buried"
    """The move covered this card, which the better play sends up."""
    PASSED = "passed"
    """The move drew past the card, which the better play plays at once."""
    TOO_SOON = "too_soon"
    """The move played this card before the stock was seen, though it would have come again."""


class MistakeCause(NamedTuple):
    kind: CauseKind
    card: Card
    other: Card | None
    """The card on which the better play puts it; None for a foundation or an empty column."""
    step: int | None
    """The index in the better play of the move that plays it. None for a card played too soon."""
