"""Deals that are sure to be winnable: by difficulty, and one for each day."""

import datetime
from collections.abc import Iterator
from itertools import islice
from time import process_time
from typing import NamedTuple

from canfield.rules import Position, RuleSet, deal
from canfield.rules.deals import MAX_RANDOM_DEAL
from canfield.solver.advice import advise
from canfield.solver.budget import Interrupted
from canfield.solver.dealing.available_levels import catalogued_deals, daily_rules
from canfield.solver.dealing.measurements import measurement
from canfield.solver.dealing.sensible_player import chances, games
from canfield.solver.solving import solve
from canfield.solver.verdict import Difficulty, Verdict


class _Level(NamedTuple):
    """How many of its games on a deal the sensible player wins."""

    games: int
    fewest_wins: int
    most_wins: int


MAX_SECONDS = 3
_LEVELS = {
    Difficulty.EASY: _Level(games=40, fewest_wins=24, most_wins=40),
    Difficulty.MEDIUM: _Level(games=40, fewest_wins=6, most_wins=14),
    Difficulty.HARD: _Level(games=150, fewest_wins=0, most_wins=0),
}
_TOLERATED_SHORTFALL = 1.5  # wins; further behind the pace, a candidate is not worth more games
_PROOF_POSITIONS = 8_000  # another candidate is cheaper than a long search
_DAILY_GAMES = 8  # part of what a date means


def find_winnable_deal(
    difficulty: Difficulty,
    rules: RuleSet,
    seed: int,
    interrupted: Interrupted | None = None,
    max_seconds: float = MAX_SECONDS,
) -> int | None:
    """A deal of that difficulty for which the solver has a line, from its catalogue if any.

    None if interrupted, or after `max_seconds` of CPU time.
    """
    if catalogued := catalogued_deals(difficulty, rules):
        return catalogued[seed % len(catalogued)]
    deadline = process_time() + max_seconds

    def must_stop() -> bool:
        return process_time() >= deadline or (interrupted is not None and interrupted())

    luck = chances(seed)
    for number in _candidates(luck, must_stop):
        if _qualifies(deal(number, rules), difficulty, luck, must_stop):
            return number
    return None


def belongs_in_catalogue(number: int, difficulty: Difficulty, rules: RuleSet) -> bool:
    """Whether a deal is of that difficulty, and the solver soon has a line for it."""
    return _qualifies(deal(number, rules), difficulty, chances(number), lambda: False)


def daily_deal(
    day: datetime.date, rules: RuleSet, interrupted: Interrupted | None = None
) -> int | None:
    """The deal of a date under `daily_rules(rules)`, the same everywhere and for ever.

    A game won by the sensible player is the proof, so the search has no say in the choice. That
    player wins a good share of deals under those rules: the answer is None only if interrupted.
    """
    luck = chances(day.toordinal())
    for number in _candidates(luck, interrupted):
        if any(islice(games(deal(number, daily_rules(rules)), luck), _DAILY_GAMES)):
            return number
    return None


def _candidates(luck: Iterator[float], interrupted: Interrupted | None) -> Iterator[int]:
    while not (interrupted and interrupted()):
        yield 1 + int(next(luck) * MAX_RANDOM_DEAL)


def _qualifies(
    position: Position, difficulty: Difficulty, luck: Iterator[float], interrupted: Interrupted
) -> bool:
    if not _is_of_level(games(position, luck), _LEVELS[difficulty], interrupted):
        return False
    if difficulty is Difficulty.HARD and _starts_well(position):
        return False
    solution = solve(position, max_positions=_PROOF_POSITIONS, interrupted=interrupted)
    return solution.verdict is Verdict.WINNABLE


def _starts_well(position: Position) -> bool:
    """Whether the player would be shown odds as good as those of an ordinary deal."""
    measured = measurement(position.rules)
    if measured is None or "low_odds" not in measured:
        return False
    return (advise(position).odds or 0) > measured["low_odds"]


def _is_of_level(outcomes: Iterator[bool], level: _Level, interrupted: Interrupted) -> bool:
    won = 0
    for played in range(1, level.games + 1):
        won += next(outcomes)
        shortfall = level.fewest_wins * played / level.games - won
        if won > level.most_wins or shortfall > _TOLERATED_SHORTFALL:
            return False
        if interrupted():
            return False
    return won >= level.fewest_wins
