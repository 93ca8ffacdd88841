"""What was measured of each variant. `resources/variants/update.py` writes the file."""

import json
from functools import cache
from typing import NotRequired, TypedDict

from canfield.paths import RESOURCES
from canfield.rules.rule_sets import RuleSet, is_variant

MEASUREMENTS_FILE = RESOURCES / "variants" / "measurements.json"
_WIN_RATES_THAT_ADD_A_STAR = 0.8, 0.55, 0.38, 0.15  # when the coach wins less
MOST_STARS = 1 + len(_WIN_RATES_THAT_ADD_A_STAR)


class Verdicts(TypedDict):
    """The solver's answers on the first `deals` deal numbers, with `seconds` of CPU for each."""

    deals: int
    seconds: float
    winnable: int
    unknown: int


class LevelWins(TypedDict):
    """The percentage of games that each simulated player wins on `deals` deals of one level."""

    deals: int
    sensible: float
    casual: float


class CoachWins(TypedDict):
    """Games played by following the coach, with no undo and no look at an unseen card."""

    games: int
    won: int
    mean_score: NotRequired[float]
    """Only under rules that are played for the score."""


class Measurement(TypedDict):
    verdicts: Verdicts
    levels: dict[str, LevelWins]
    """Only the levels whose deals were all found in time."""
    coach: CoachWins
    low_odds: NotRequired[float]
    """Three deals in five start with better odds than these. Only under rules that have odds."""


@cache
def measurements() -> dict[str, Measurement]:
    """By the variant's name."""
    return dict(json.loads(MEASUREMENTS_FILE.read_bytes()))


def measurement(rules: RuleSet) -> Measurement | None:
    return measurements().get(rules.name) if is_variant(rules) else None


def coach_win_rate(rules: RuleSet) -> float | None:
    """From 0 to 1. None for rules that have not been measured."""
    if (measured := measurement(rules)) is None:
        return None
    return measured["coach"]["won"] / measured["coach"]["games"]


def difficulty_stars(rules: RuleSet) -> int | None:
    """From 1 to `MOST_STARS`. None for rules that have not been measured."""
    if (rate := coach_win_rate(rules)) is None:
        return None
    return 1 + sum(rate < limit for limit in _WIN_RATES_THAT_ADD_A_STAR)
