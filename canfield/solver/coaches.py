"""Which coach serves which rules. The window imports this as it starts: keep it light."""

from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from canfield.paths import RESOURCES
from canfield.rules.rule_sets import (
    CLASSIC,
    DRAW_ONE,
    RUSH,
    STANDARD,
    SUPERIOR,
    WHOLE_COLUMNS,
    RuleSet,
)
from canfield.rules.seen import Seen

MOST_CARDS_PERMUTED = 3
"""With no more unseen cards than this, each of their orders is solved to prove a loss."""


class Method(Enum):
    """How the coach plans while cards are hidden. With none hidden, the solver plays."""

    NETWORK = auto()
    """Plain moves while it looks at the stock, then a search for the next reserve card."""
    STOCK_FIRST = auto()
    """The same search, but only safe moves until the stock has been seen."""
    FACE_UP = auto()
    """Only safe moves until the stock has been seen, which leaves nothing hidden."""
    THREE_PASSES = auto()
    """A search that includes the clicks, since none is free."""
    GREEDY = auto()
    """The nearest progress. It suits any rules, and has no odds."""


class Correction(NamedTuple):
    """Of the ratio of wins to losses: a power, then a factor. Fitted to the outcomes of games."""

    power: float = 1.0
    first_pass: float = 1.0
    per_reserve_card: float = 1.0
    per_unseen_stock_card: float = 1.0
    more_power_in_first_pass: float = 0.0


class Coach(NamedTuple):
    method: Method
    weights: str | None = None
    """The file of its network, in `resources/coach/weights`."""
    correction: Correction = Correction()


COACHES = {
    STANDARD: Coach(Method.NETWORK, "standard.bin", Correction(1.1, 1.48, 1.027)),
    CLASSIC: Coach(Method.NETWORK, "classic.bin", Correction(1.1, 1.42, 1.022)),
    DRAW_ONE: Coach(Method.NETWORK, "draw-one.bin", Correction(1.0, 1.28, 1.035)),
    WHOLE_COLUMNS: Coach(Method.STOCK_FIRST, "classic.bin", Correction(0.9, 0.92, 0.95)),
    SUPERIOR: Coach(Method.FACE_UP),
    RUSH: Coach(Method.THREE_PASSES, "rush.bin", Correction(0.94, 3.5, 1.004, 0.9605, 0.65)),
}


def coach_for(rules: RuleSet) -> Coach:
    """Rules that differ in any field from those of the table get the greedy one."""
    return COACHES.get(rules, Coach(Method.GREEDY))


def has_odds(rules: RuleSet) -> bool:
    return coach_for(rules).method is not Method.GREEDY


def loss_may_be_proven(seen: Seen) -> bool:
    """If not, `proven_lost` is False, and no worker need be woken to say so."""
    return not seen.unseen_in_stock or len(seen.unseen) <= MOST_CARDS_PERMUTED


def weights_file(rules: RuleSet) -> Path:
    weights = coach_for(rules).weights
    if weights is None:
        raise ValueError(f"The coach of {rules.name} has no network.")
    return RESOURCES / "coach" / "weights" / weights
