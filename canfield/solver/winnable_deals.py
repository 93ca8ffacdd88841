"""Deals that are sure to be winnable: by difficulty, and one for each day."""

import datetime
from collections.abc import Iterator
from typing import NamedTuple

from canfield.rules import RuleSet, deal
from canfield.rules.deals import MAX_RANDOM_DEAL
from canfield.solver.budget import Interrupted
from canfield.solver.card_sets import Layout, lay_out
from canfield.solver.sensible_player import chances, wins
from canfield.solver.solving import solve
from canfield.solver.verdict import Difficulty, Verdict


class _Level(NamedTuple):
    """How many of its games on a deal the sensible player wins."""

    games: int
    fewest_wins: int
    most_wins: int


_LEVELS = {
    Difficulty.EASY: _Level(games=30, fewest_wins=15, most_wins=30),
    Difficulty.MEDIUM: _Level(games=30, fewest_wins=3, most_wins=8),
    Difficulty.HARD: _Level(games=30, fewest_wins=0, most_wins=0),
}
_DAILY = _Level(games=8, fewest_wins=1, most_wins=8)  # part of what a date means
_PROOF_POSITIONS = 5_000  # another candidate is cheaper than a long search


def find_winnable_deal(
    difficulty: Difficulty, rules: RuleSet, seed: int, interrupted: Interrupted | None = None
) -> int | None:
    """A deal of that difficulty for which the solver has a line. None only if interrupted."""
    luck = chances(seed)
    for number in _candidates(luck, interrupted):
        position = deal(number, rules)
        if _is_of_level(lay_out(position), _LEVELS[difficulty], luck, interrupted):
            solution = solve(position, max_positions=_PROOF_POSITIONS, interrupted=interrupted)
            if solution.verdict is Verdict.WINNABLE:
                return number
    return None


def daily_deal(
    day: datetime.date, rules: RuleSet, interrupted: Interrupted | None = None
) -> int | None:
    """The deal of a date, the same everywhere and for ever. None only if interrupted.

    A game won by the sensible player is the proof, so the search has no say in the choice.
    """
    luck = chances(day.toordinal())
    for number in _candidates(luck, interrupted):
        if _is_of_level(lay_out(deal(number, rules)), _DAILY, luck):
            return number
    return None


def _candidates(luck: Iterator[float], interrupted: Interrupted | None) -> Iterator[int]:
    while not (interrupted and interrupted()):
        yield 1 + int(next(luck) * MAX_RANDOM_DEAL)


def _is_of_level(
    layout: Layout, level: _Level, luck: Iterator[float], interrupted: Interrupted | None = None
) -> bool:
    won = 0
    for games_left in reversed(range(level.games)):
        won += wins(layout, luck)
        if won > level.most_wins or won + games_left < level.fewest_wins:
            return False
        if interrupted and interrupted():
            return False
    return True
