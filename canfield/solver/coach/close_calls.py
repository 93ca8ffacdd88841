"""Decides between the best endings by looking one reserve card further.

The network knows little of the talon's order. A short search for each card that may show does.
"""

from functools import lru_cache
from math import sqrt

from canfield.rules import RuleSet
from canfield.solver.coach.endings import Effort, Ending, rated_endings, with_top_card
from canfield.solver.coach.estimates import SMALLEST_LEARNT_RESERVE
from canfield.solver.coach.tolerance import doubt
from canfield.solver.search.bitset.card_sets import BIT, members
from canfield.solver.search.bitset.set_view import TABLE, Node

_MOST_RIVALS = 8
_MARGIN = 0.12
_SETTLED_ODDS = 0.96
_EFFORT_PER_CARD = Effort(30, when_stuck=200)
_TRUST = 0.85  # in the searches, as against the network's own figure
_SWING_PER_CARD = 0.25  # how far apart two rivals' odds may be for one card


def best_ending(rules: RuleSet, worth: dict[Ending, float], hidden: int) -> Ending:
    """`worth` is each ending's odds, less what its way costs."""
    odds, count = max(ending.odds for ending in worth), hidden.bit_count()
    rivals = sorted(worth, key=worth.__getitem__, reverse=True)[:_MOST_RIVALS]
    if odds > _SETTLED_ODDS or count < SMALLEST_LEARNT_RESERVE:
        return rivals[0]
    scores = _within(_MARGIN * doubt(odds), {ending: worth[ending] for ending in rivals})
    for done, card in enumerate(members(hidden), start=1):
        if len(scores) == 1:
            break
        for ending in scores:
            # Without its score and steps, an ending is the same however it was reached.
            start = with_top_card((0, b"", *ending.node[TABLE:]), card)
            later = _best_odds(rules, start, hidden ^ BIT[card])
            scores[ending] += _TRUST * (later - ending.odds) / count
        scores = _within(_SWING_PER_CARD * doubt(odds) * sqrt(count - done) / count, scores)
    return max(scores, key=scores.__getitem__)


def _within(margin: float, scores: dict[Ending, float]) -> dict[Ending, float]:
    least = max(scores.values()) - margin
    return {ending: score for ending, score in scores.items() if score >= least}


@lru_cache(maxsize=2048)  # a review meets the same endings after each click on the stock
def _best_odds(rules: RuleSet, start: Node, hidden: int) -> float:
    endings = rated_endings(rules, start, hidden, _EFFORT_PER_CARD)
    return max((ending.odds for ending in endings), default=0.0)
