"""Measures a variant. Deals and games are seeded; only the limits of CPU time are not."""

from functools import reduce
from itertools import islice
from random import Random
from statistics import fmean, median
from time import process_time
from typing import NamedTuple

from tqdm import tqdm

from canfield.rules import Position, RuleSet, deal
from canfield.solver import Verdict, solve
from canfield.solver.advice import advise, coached_game
from canfield.solver.coaches import has_odds
from canfield.solver.dealing.measurements import CoachWins, LevelWins, Measurement, Verdicts
from canfield.solver.dealing.sensible_player import chances, games
from canfield.solver.dealing.winnable_deals import MAX_SECONDS, find_winnable_deal
from canfield.solver.verdict import Difficulty
from resources.variants.casual_player import casual_player_wins

FIRST_COACH_DEAL = 1_000_001
"""The deals from here on play no part in training or tuning the coach."""

_OPENINGS = 500
_SENSIBLE_GAMES = 50
_CASUAL_GAMES = 5


class Sample(NamedTuple):
    deals: int = 1000
    seconds: float = 1
    level_deals: int = 40
    coach_games: int = 1000


def measure(rules: RuleSet, sample: Sample) -> Measurement:
    numbers = tqdm(range(1, sample.deals + 1), rules.name, disable=None, leave=False)
    verdicts = [solve(deal(n, rules), max_seconds=sample.seconds).verdict for n in numbers]
    measured = Measurement(
        verdicts=Verdicts(
            deals=sample.deals,
            seconds=sample.seconds,
            winnable=verdicts.count(Verdict.WINNABLE),
            unknown=verdicts.count(Verdict.UNKNOWN),
        ),
        levels=measure_levels(rules, sample.level_deals),
        coach=measure_coach(rules, sample.coach_games),
    )
    if has_odds(rules):
        measured["low_odds"] = measure_low_odds(rules, min(sample.deals, _OPENINGS))
    return measured


def measure_low_odds(rules: RuleSet, count: int) -> float:
    """Below the median, so that a small error in the sample does not take it above."""
    odds = sorted(advise(deal(number, rules)).odds or 0 for number in range(1, count + 1))
    return round(odds[2 * count // 5], 4)


def measure_coach(rules: RuleSet, count: int) -> CoachWins:
    numbers = range(FIRST_COACH_DEAL, FIRST_COACH_DEAL + count)
    ends = [_coached(deal(n, rules)) for n in tqdm(numbers, rules.name, disable=None, leave=False)]
    wins = CoachWins(games=count, won=sum(end.won for end in ends))
    if rules.scored:
        wins["mean_score"] = round(fmean(end.score for end in ends), 1)
    return wins


def measure_levels(
    rules: RuleSet, count: int, max_seconds: float = MAX_SECONDS
) -> dict[str, LevelWins]:
    """Leaves out a level as soon as one search for a deal gives up."""
    luck, chance = chances(10**9), Random(1)  # not the games that chose the deals
    levels: dict[str, LevelWins] = {}
    for level in Difficulty:
        if starts := _deals_of_level(level, rules, count, max_seconds):
            sensible = [won for it in starts for won in islice(games(it, luck), _SENSIBLE_GAMES)]
            casual = [casual_player_wins(it, chance) for it in starts for _ in range(_CASUAL_GAMES)]
            levels[level] = LevelWins(
                deals=count, sensible=_percent(sensible), casual=_percent(casual)
            )
    return levels


def _coached(start: Position) -> Position:
    """Where following the coach ends."""
    return reduce(Position.play, coached_game(start), start)


def _deals_of_level(
    level: Difficulty, rules: RuleSet, count: int, max_seconds: float
) -> list[Position]:
    starts, times = [], []
    for seed in range(count):
        began = process_time()
        number = find_winnable_deal(level, rules, seed, max_seconds=max_seconds)
        if number is None:
            print(f"{rules.name}, {level}: not offered, since search {seed + 1} gave up")
            return []
        times.append(process_time() - began)
        starts.append(deal(number, rules))
    print(f"{rules.name}, {level}: found in {median(times):.2f} s, at worst {max(times):.2f} s")
    return starts


def _percent(outcomes: list[bool]) -> float:
    """A decimal only under 1 %: elsewhere the sample's error is several points."""
    percent = 100 * fmean(outcomes)
    return round(percent, 1 if percent < 1 else None)
