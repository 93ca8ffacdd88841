"""How little of the odds a player gave away, from the cards that could be seen."""

from collections.abc import Iterable
from math import exp2
from typing import NamedTuple

from canfield.solver.review.cause import MistakeCause
from canfield.solver.review.report import ReviewedMove

_HALVING_COST = 0.5


class Assessment(NamedTuple):
    accuracy: int
    causes: tuple[MistakeCause, ...]
    """Of the mistakes and blunders that have one, in the order of play."""


def accuracy(moves: Iterable[ReviewedMove]) -> int:
    """From 0 to 100. A sum rather than a mean, so that easy moves cannot make up for a blunder."""
    return round(100 * exp2(-sum(move.cost for move in moves) / _HALVING_COST))
