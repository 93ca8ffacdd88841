"""How the player has done on the deals of the day."""

from collections.abc import Iterable
from datetime import date
from enum import IntEnum, auto
from itertools import groupby

from canfield.language import tr
from canfield.storage.outcomes import WINS, GameResult, Outcome


class DayMark(IntEnum):
    """The better ones are greater."""

    TRIED = auto()
    WON_LATE = auto()
    WON_WITH_HELP = auto()
    WON = auto()

    def __str__(self) -> str:
        return {
            DayMark.TRIED: tr("Tried"),
            DayMark.WON_LATE: tr("Won late"),
            DayMark.WON_WITH_HELP: tr("Won, hidden cards seen"),
            DayMark.WON: tr("Won"),
        }[self]


class DailyRecord:
    """A game keeps the date of its deal, so neither the clock nor the time zone changes a mark.

    A run is of consecutive days whose deal was begun on the day, and won. As in the statistics, a
    win with help neither adds to it nor breaks it.
    """

    def __init__(self, games: Iterable[GameResult]) -> None:
        self.marks: dict[date, DayMark] = {}
        self._won: set[tuple[date, str]] = set()
        for game in games:
            if game.daily and game.played:
                day, mark = date.fromisoformat(game.daily), _mark_of(game)
                self.marks[day] = max(mark, self.marks.get(day, mark))
                if mark is not DayMark.TRIED:
                    self._won.add((day, game.rules))

    def is_won(self, day: date, rules: str) -> bool:
        return (day, rules) in self._won

    @property
    def days_won(self) -> int:
        return sum(mark is not DayMark.TRIED for mark in self.marks.values())

    @property
    def best_run(self) -> int:
        return max(map(self._length, self._runs()), default=0)

    def current_run(self, today: date) -> int:
        """It lasts while today can still add to it, and when the clock is set back before it."""
        return next((self._length(run) for run in self._runs() if (today - run[-1]).days <= 1), 0)

    def _runs(self) -> list[list[date]]:
        on_time = sorted(day for day, mark in self.marks.items() if mark >= DayMark.WON_WITH_HELP)
        runs = groupby(enumerate(on_time), lambda pair: pair[1].toordinal() - pair[0])
        return [[day for _, day in run] for _, run in runs]

    def _length(self, run: list[date]) -> int:
        return sum(self.marks[day] is DayMark.WON for day in run)


def _mark_of(game: GameResult) -> DayMark:
    if game.outcome not in WINS:
        return DayMark.TRIED
    if game.late:
        return DayMark.WON_LATE
    return DayMark.WON if game.outcome is Outcome.WON else DayMark.WON_WITH_HELP
