"""The player's stored progress through the puzzles, and the one to offer next."""

import time
from collections import Counter
from datetime import date
from functools import partial

from canfield.engine.puzzles.standing import Standing
from canfield.solver.puzzles.puzzle import Goal, Puzzle, PuzzleTheme, catalogue, puzzles_by_id
from canfield.storage import progress
from canfield.storage.live_store import LiveStore
from canfield.storage.progress import PuzzleAttempt, PuzzleState

_RUN, _MOST_OF_A_THEME = 20, 8  # puzzles
_BETWEEN_WINS = 3  # puzzles with the other goal
# What a puzzle's sameness weighs against its distance from the player's rating, in points.
_THEME_MET = (60, 200)  # for the last two only: a fixed round of themes would give them away
_WRONG_GOAL = 200
_BEFORE_A_JOIN = 3  # puzzles, since a newcomer hardly knows that the rules allow one


class PuzzleBook:
    """Every answer comes from what is stored, and from the puzzles passed over in this run."""

    def __init__(self, storage: LiveStore) -> None:
        self._storage = storage
        self._passed_over: list[tuple[int, str]] = []
        """When, and which."""
        self._latest_ms = 0

    def standing(self) -> Standing:
        return Standing(self._storage.read(progress.attempts))

    def under_way(self) -> dict[str, PuzzleState]:
        """By id, the latest first."""
        states = self._storage.read(progress.puzzles_under_way)
        return {it.puzzle: it for it in states if it.puzzle in puzzles_by_id()}

    def next_puzzle(self, today: date, theme: PuzzleTheme | None = None) -> Puzzle:
        """The one under way, a miss that is due, a new one near the rating, or else the stalest."""
        known, standing = puzzles_by_id(), self.standing()
        passed = {name for _, name in self._passed_over}
        for name in self.under_way():
            if name not in passed and theme in (None, known[name].theme):
                return known[name]

        events = [*self._passed_over, *((it.at_ms, it.puzzle) for it in standing.attempts)]
        met = [known[name] for _, name in sorted(events)]
        counts = Counter(it.theme for it in met[1 - _RUN :])
        themes = [theme] if theme else [it for it in PuzzleTheme if counts[it] < _MOST_OF_A_THEME]
        if not theme and len(met) < _BEFORE_A_JOIN:
            themes.remove(PuzzleTheme.JOIN)
        met_at = {it.id: place for place, it in enumerate(met)}
        fitting = [it for it in catalogue() if it.theme in themes]
        old = sorted((it for it in fitting if it.id in met_at), key=lambda it: met_at[it.id])
        new = [it for it in fitting if it.id not in met_at]
        due = [it for it in old if it.id not in passed and standing.is_due(it, today)]
        # Never two repeats running, so that the rating keeps moving.
        if due and not (new and met[-1] in met[:-1]):
            return due[0]
        return _nearest(new, standing.rating, met) if new else old[0]

    def pass_over(self, puzzle: Puzzle) -> None:
        self._passed_over.append((self._now_ms(), puzzle.id))

    def note_attempt(self, puzzle: Puzzle, *, solved: bool) -> None:
        day = date.today().isoformat()
        attempt = PuzzleAttempt(self._now_ms(), puzzle.id, day, puzzle.rating, solved)
        self._storage.write(attempt, partial(progress.add_attempt, attempt=attempt))

    def keep(self, puzzle: Puzzle, moves: str, cursor: int, hints: int, *, ended: bool) -> None:
        state = PuzzleState(puzzle.id, self._now_ms(), moves, cursor, hints, ended)
        self._storage.write(("puzzle", puzzle.id), partial(progress.save_puzzle, state=state))

    def _now_ms(self) -> int:
        """After all that is stored, even if the clock has been put back."""
        stored = self._storage.read(progress.latest_puzzle_ms)
        self._latest_ms = max(time.time_ns() // 10**6, stored + 1, self._latest_ms + 1)
        return self._latest_ms


def _nearest(new: list[Puzzle], rating: int, met: list[Puzzle]) -> Puzzle:
    """In rating, and the least like the latest ones."""
    sameness: Counter[PuzzleTheme] = Counter()
    for puzzle, points in zip(reversed(met), reversed(_THEME_MET), strict=False):
        sameness[puzzle.theme] += points
    goals = [it.goal for it in met[-_BETWEEN_WINS:]]
    goal = Goal.WIN if goals == [Goal.RESERVE] * _BETWEEN_WINS else Goal.RESERVE

    def distance(puzzle: Puzzle) -> int:
        points = abs(puzzle.rating - rating) + sameness[puzzle.theme]
        return points if puzzle.goal is goal else points + _WRONG_GOAL

    return min(new, key=distance)
