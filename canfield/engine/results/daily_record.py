"""How the player has done on the deals of the day."""

from collections.abc import Iterable
from datetime import date
from enum import IntEnum, auto
from itertools import groupby

from canfield.engine.results.outcome import WINS
from canfield.engine.storage.result_queries import DailyGame
from canfield.language import tr


class DayMark(IntEnum):
    """The better ones are greater."""

    TRIED = auto()
    WON_LATE = auto()
    WON = auto()

    def __str__(self) -> str:
        return {
            DayMark.TRIED: tr("Tried"),
            DayMark.WON_LATE: tr("Won late"),
            DayMark.WON: tr("Won"),
        }[self]


class DailyRecord:
    """A game keeps the date of its deal, so neither the clock nor the time zone changes a mark."""

    def __init__(self, games: Iterable[DailyGame]) -> None:
        self.marks: dict[date, DayMark] = {}
        for game in games:
            day, mark = date.fromisoformat(game.day), DayMark.TRIED
            if game.outcome in WINS:
                mark = DayMark.WON_LATE if game.late else DayMark.WON
            self.marks[day] = max(mark, self.marks.get(day, mark))
        on_time = sorted(day.toordinal() for day, it in self.marks.items() if it is DayMark.WON)
        runs = groupby(enumerate(on_time), lambda pair: pair[1] - pair[0])
        self._runs = [[day for _, day in run] for _, run in runs]

    @property
    def days_won(self) -> int:
        return sum(mark >= DayMark.WON_LATE for mark in self.marks.values())

    @property
    def best_run(self) -> int:
        """Of consecutive days whose deal was begun on the day, and won."""
        return max(map(len, self._runs), default=0)

    def current_run(self, today: date) -> int:
        """It lasts while today can still add to it, and when the clock is set back before it."""
        return next((len(run) for run in self._runs if run[-1] >= today.toordinal() - 1), 0)
