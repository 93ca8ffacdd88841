"""What a game's end means for the streak and the records."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer

from canfield.engine.record import Summary
from canfield.engine.storage.history import History
from canfield.engine.storage.results import Result, counted_results
from canfield.engine.storage.statistics import Statistics, streaks_of

_GAMES_AT_A_TIME = 500  # a few milliseconds


class NewRecord(Enum):
    STREAK = auto()
    TIME = auto()
    MOVES = auto()
    CARDS_UP = auto()


class Standing(NamedTuple):
    streak: int = 0
    broken_streak: int = 0
    """The length of the one that this game ended."""
    records: tuple[NewRecord, ...] = ()


class StandingReader(QObject):
    """Goes through the history a part at a time, so that a long one never holds up a frame."""

    def __init__(self, history: History) -> None:
        super().__init__(history)
        self._history = history
        self._next_step: Callable[[], None] = self.cancel
        self._soon = QTimer(self, singleShot=True, interval=1)
        self._soon.timeout.connect(lambda: self._next_step())

    def ask(self, game: Summary, answer: Callable[[Standing], None]) -> None:
        """Replaces any earlier question. With a short history, the answer comes at once."""
        statistics = Statistics()

        def read(after: Result | None) -> None:
            query = partial(counted_results, rules=game.rules, after=after, most=_GAMES_AT_A_TIME)
            results = self._history.storage.read(query)
            statistics.add(results)
            if len(results) < _GAMES_AT_A_TIME:
                answer(_standing(game, statistics))
            else:
                self._next_step = partial(read, results[-1])
                self._soon.start()

        self.cancel()
        read(None)

    def cancel(self) -> None:
        self._soon.stop()
        self._next_step = self.cancel


def _standing(game: Summary, statistics: Statistics) -> Standing:
    deals = statistics.deals
    streaks = streaks_of(deals)
    holders = {NewRecord.TIME: statistics.fastest, NewRecord.MOVES: statistics.shortest}
    if len(deals) > 1 and (game.rules.scored or not game.won):
        holders[NewRecord.CARDS_UP] = statistics.most_cards_up
    records = [record for record, holder in holders.items() if holder and holder.id == game.id]
    if streaks.best_set_by == game.id and streaks.best > 1:
        records.insert(0, NewRecord.STREAK)
    broken = streaks.last_broken if streaks.last_broken_by == game.id else 0
    return Standing(streaks.current, broken, tuple(records))
