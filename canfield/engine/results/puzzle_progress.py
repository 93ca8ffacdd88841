"""What follows from the player's attempts at puzzles: a rating, and which ones are due again."""

from collections.abc import Iterable
from datetime import date

from canfield.storage.progress import PuzzleAttempt

FIRST_RATING = 800
UNRATED = 0
_FIRST_STAKE, _LEAST_STAKE, _STAKE_LESS_EACH_TIME = 160, 40, 10


def player_rating(attempts: Iterable[PuzzleAttempt]) -> int:
    """Elo's, over the first attempt at each rated puzzle. It moves faster at first."""
    rating, stake, met = float(FIRST_RATING), _FIRST_STAKE, set()
    for attempt in sorted(attempts):
        if attempt.rating != UNRATED and attempt.puzzle not in met:
            expected = 1 / (1 + 10 ** ((attempt.rating - rating) / 400))
            rating += stake * (attempt.solved - expected)
            stake = max(_LEAST_STAKE, stake - _STAKE_LESS_EACH_TIME)
        met.add(attempt.puzzle)
    return round(rating)


def last_attempts(attempts: Iterable[PuzzleAttempt]) -> dict[str, PuzzleAttempt]:
    """By the puzzle's id."""
    return {attempt.puzzle: attempt for attempt in sorted(attempts)}


def is_due(last: PuzzleAttempt, today: date) -> bool:
    return not last.solved and last.day < today.isoformat()
