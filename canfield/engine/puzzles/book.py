"""The player's progress through the puzzles, and the one to offer next."""

import time
from collections.abc import Collection
from datetime import date
from functools import partial

from canfield.engine.results.puzzle_progress import (
    is_due,
    last_attempts,
    player_rating,
)
from canfield.solver.puzzles.puzzle import Puzzle, PuzzleTheme, catalogue
from canfield.storage import progress
from canfield.storage.live_store import LiveStore
from canfield.storage.progress import PuzzleAttempt

_CLOSE_IN_RATING = 20  # puzzles, among which the theme decides


class PuzzleBook:
    """Holds nothing itself: every answer comes from the stored attempts."""

    def __init__(self, storage: LiveStore) -> None:
        self._storage = storage

    def attempts(self) -> list[PuzzleAttempt]:
        return self._storage.read(progress.attempts)

    def rating(self) -> int:
        return player_rating(self.attempts())

    def next_puzzle(
        self, today: date, theme: PuzzleTheme | None = None, skipped: Collection[str] = ()
    ) -> Puzzle:
        """A failed one that is due, else a new one near the player's rating, else the stalest."""
        attempts = self.attempts()
        last, rating = last_attempts(attempts), player_rating(attempts)
        on_theme = [it for it in catalogue() if theme in (None, it.theme)]
        puzzles = [it for it in on_theme if it.id not in skipped] or on_theme
        tried = sorted((it for it in puzzles if it.id in last), key=lambda it: last[it.id])
        if due := [it for it in tried if is_due(last[it.id], today)]:
            return due[0]
        new = [it for it in puzzles if it.id not in last]
        near = sorted(new, key=lambda it: abs(it.rating - rating))[:_CLOSE_IN_RATING]
        met_at = {it.theme: place for place, it in enumerate(tried)}
        return min(near, key=lambda it: met_at.get(it.theme, -1)) if near else tried[0]

    def note_attempt(self, puzzle: Puzzle, *, solved: bool) -> None:
        # It must come after the others, even if the clock has been put back.
        at_ms = max([time.time_ns() // 10**6, *(it.at_ms + 1 for it in self.attempts())])
        attempt = PuzzleAttempt(at_ms, puzzle.id, date.today().isoformat(), puzzle.rating, solved)
        self._storage.write(attempt, partial(progress.add_attempt, attempt=attempt))
