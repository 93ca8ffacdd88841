"""Deals that are sure to be winnable: by difficulty, and one for each day."""

import datetime
from collections.abc import Iterator
from typing import NamedTuple

from canfield.rules import RuleSet, deal
from canfield.rules.deals import MAX_RANDOM_DEAL
from canfield.solver.bitset.card_sets import Layout, lay_out
from canfield.solver.budget import Interrupted
from canfield.solver.dealing.sensible_player import chances, wins
from canfield.solver.solving import solve
from canfield.solver.verdict import Difficulty, Verdict


class _Level(NamedTuple):
    """How many of its games on a deal the sensible player wins."""

    games: int
    fewest_wins: int
    most_wins: int


_LEVELS = {
    Difficulty.EASY: _Level(games=40, fewest_wins=24, most_wins=40),
    Difficulty.MEDIUM: _Level(games=40, fewest_wins=6, most_wins=14),
    Difficulty.HARD: _Level(games=150, fewest_wins=0, most_wins=0),
}
_TOLERATED_SHORTFALL = 1.5  # wins; further behind the pace, a candidate is not worth more games
_PROOF_POSITIONS = 8_000  # another candidate is cheaper than a long search
_DAILY_GAMES = 8  # part of what a date means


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
        layout = lay_out(deal(number, rules))
        if any(wins(layout, luck) for _ in range(_DAILY_GAMES)):
            return number
    return None


def _candidates(luck: Iterator[float], interrupted: Interrupted | None) -> Iterator[int]:
    while not (interrupted and interrupted()):
        yield 1 + int(next(luck) * MAX_RANDOM_DEAL)


def _is_of_level(
    layout: Layout, level: _Level, luck: Iterator[float], interrupted: Interrupted | None
) -> bool:
    won = 0
    for played in range(1, level.games + 1):
        won += wins(layout, luck)
        shortfall = level.fewest_wins * played / level.games - won
        if won > level.most_wins or shortfall > _TOLERATED_SHORTFALL:
            return False
        if interrupted and interrupted():
            return False
    return won >= level.fewest_wins
