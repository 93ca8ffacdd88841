"""Whether the player is getting better, from the games that have an accuracy."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from math import sqrt
from statistics import fmean, variance
from typing import NamedTuple

from canfield.solver.thumb_rules import Rule
from canfield.storage.grades import GradedGame

LEAST_GAMES = 10
MOST_GAMES = 1000
_GAMES_COMPARED = 30
_RECENT_GAMES = 100
_LEAST_MISTAKES = 3
_STANDARD_ERRORS = 2
_LEAST_CHANGE = 2


class Direction(Enum):
    UP = auto()
    DOWN = auto()
    UNCLEAR = auto()


class Trend(NamedTuple):
    """The mean accuracy of the latest games, and of as many before them."""

    games: int
    before: float
    now: float
    direction: Direction


class Match(NamedTuple):
    """First games against the coach's on the same deals. A win with help is not counted as one."""

    deals: int
    own_wins: int
    coach_wins: int


class Weakness(NamedTuple):
    rule: Rule
    mistakes: int
    games: int
    """Those in which they were made."""


class Improvement:
    """Each answer is None while there are too few games for it. The games are the oldest first."""

    def __init__(self, games: Sequence[GradedGame]) -> None:
        self.rated = [it for it in games if it.has_accuracy and not it.helped]
        """Those whose accuracy says something of the player."""
        self._unhelped = [it for it in games if not it.helped][-_RECENT_GAMES:]
        self._first_games = [it for it in games if it.coach_won is not None][-_RECENT_GAMES:]

    @property
    def trend(self) -> Trend | None:
        if len(self.rated) < LEAST_GAMES:
            return None
        count = min(_GAMES_COMPARED, len(self.rated) // 2)
        accuracies = [game.accuracy for game in self.rated[-2 * count :]]
        before, now = accuracies[:count], accuracies[count:]
        change = fmean(now) - fmean(before)
        chance = _STANDARD_ERRORS * sqrt((variance(before) + variance(now)) / count)
        direction = Direction.UP if change > 0 else Direction.DOWN
        is_clear = abs(change) > max(chance, _LEAST_CHANGE)
        return Trend(count, fmean(before), fmean(now), direction if is_clear else Direction.UNCLEAR)

    @property
    def match(self) -> Match | None:
        games = self._first_games
        if len(games) < LEAST_GAMES:
            return None
        own_wins = sum(game.won and not game.helped for game in games)
        return Match(len(games), own_wins, sum(bool(game.coach_won) for game in games))

    @property
    def weakness(self) -> Weakness | None:
        """The rule of thumb that the mistakes of the latest games break most."""
        games = [game.causes.split() for game in self._unhelped]
        counts = Counter(name for names in games for name in names)
        rule = max(Rule, key=counts.__getitem__)
        if counts[rule] < _LEAST_MISTAKES:
            return None
        return Weakness(rule, counts[rule], sum(rule in names for names in games))
