"""What follows from the player's attempts at puzzles: a rating, tallies and a weakest theme."""

from collections.abc import Iterable
from datetime import date
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from canfield.solver.puzzles.puzzle import Puzzle, PuzzleTheme, puzzles_by_id
from canfield.storage.progress import PuzzleAttempt

FIRST_RATING = 800
_FIRST_STAKE, _LEAST_STAKE, _STAKE_LESS_EACH_TIME = 160, 40, 10
_LEAST_TRIED_TO_JUDGE = 3  # puzzles of a theme


class Score(NamedTuple):
    solved: int
    tried: int

    @classmethod
    def of(cls, attempts: Iterable[PuzzleAttempt]) -> "Score":
        """A puzzle counts once, however often it was tried."""
        attempts = list(attempts)
        solved = {it.puzzle for it in attempts if it.solved}
        return cls(len(solved), len({it.puzzle for it in attempts}))


class PuzzleResult(Enum):
    SOLVED = auto()
    SOLVED_LATER = auto()
    MISSED = auto()


class Standing:
    def __init__(self, attempts: Iterable[PuzzleAttempt]) -> None:
        known = puzzles_by_id()
        self.attempts = sorted(it for it in attempts if it.puzzle in known)
        self.first = {it.puzzle: it for it in reversed(self.attempts)}
        self.last = {it.puzzle: it for it in self.attempts}

    @cached_property
    def ratings(self) -> list[int]:
        """Elo's, at the start and after each first attempt. It moves faster at first."""
        ratings, stake = [float(FIRST_RATING)], _FIRST_STAKE
        for attempt in sorted(self.first.values()):
            expected = 1 / (1 + 10 ** ((attempt.rating - ratings[-1]) / 400))
            ratings.append(ratings[-1] + stake * (attempt.solved - expected))
            stake = max(_LEAST_STAKE, stake - _STAKE_LESS_EACH_TIME)
        return list(map(round, ratings))

    @property
    def rating(self) -> int:
        return self.ratings[-1]

    @property
    def score(self) -> Score:
        """Of first attempts."""
        return Score.of(self.first.values())

    def score_of_day(self, day: date) -> Score:
        return Score.of(it for it in self.attempts if it.day == day.isoformat())

    def score_of_theme(self, theme: PuzzleTheme) -> Score:
        """Of first attempts."""
        known = puzzles_by_id()
        return Score.of(it for it in self.first.values() if known[it.puzzle].theme is theme)

    @property
    def weakest_theme(self) -> PuzzleTheme | None:
        """That with the lowest share of successes, among those tried often enough and missed."""
        shares = [
            (score.solved / score.tried, -score.tried, theme)
            for theme in PuzzleTheme
            if (score := self.score_of_theme(theme)).tried >= _LEAST_TRIED_TO_JUDGE
            and score.solved < score.tried
        ]
        return min(shares)[-1] if shares else None

    def result(self, puzzle_id: str) -> PuzzleResult | None:
        if puzzle_id not in self.first:
            return None
        if self.first[puzzle_id].solved:
            return PuzzleResult.SOLVED
        return PuzzleResult.SOLVED_LATER if self.last[puzzle_id].solved else PuzzleResult.MISSED

    def tries(self, puzzle: Puzzle) -> int:
        return sum(it.puzzle == puzzle.id for it in self.attempts)

    def is_due(self, puzzle: Puzzle, today: date) -> bool:
        """A miss comes back from the next day on, until it is solved."""
        last = self.last.get(puzzle.id)
        return last is not None and not last.solved and last.day < today.isoformat()
