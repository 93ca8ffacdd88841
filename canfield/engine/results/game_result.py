"""What streaks, records, the calendar and the bank need to know of a stored game."""

from typing import NamedTuple

from canfield.engine.results.outcome import Outcome

_LAST_OLD_ID = 2**40


class GameResult(NamedTuple):
    outcome: Outcome
    played_at: float
    id: int
    deal: int
    rules: str
    played: bool
    counted: bool
    helped: bool
    elapsed_ms: int
    length: int
    cards_up: int
    most_cards_up: int
    level: str | None
    daily: str | None
    late: bool
    winnable: bool
    """Whether a win or the solver has proved the deal so."""

    @property
    def begun_at(self) -> float:
        """An id is the microsecond of the deal, except in games from version 1."""
        return min(self.id / 1e6, self.played_at) if self.id > _LAST_OLD_ID else self.played_at
