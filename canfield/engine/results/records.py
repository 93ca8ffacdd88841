"""What a game's end means for the streak and the records."""

from enum import Enum, auto
from typing import NamedTuple

from canfield.engine.results.statistics import Statistics
from canfield.storage.record import Summary

_DEALS_FOR_A_RECORD_OF_CARDS = 5  # among fewer, any game may hold it


class NewRecord(Enum):
    STREAK = auto()
    TIME = auto()
    MOVES = auto()
    CARDS_UP = auto()


class StreakAndRecords(NamedTuple):
    streak: int = 0
    records: tuple[NewRecord, ...] = ()


def streak_and_records(game: Summary, statistics: Statistics) -> StreakAndRecords:
    deals = statistics.deals
    streaks = statistics.streaks
    holders = {NewRecord.TIME: statistics.fastest, NewRecord.MOVES: statistics.shortest}
    if len(deals) >= _DEALS_FOR_A_RECORD_OF_CARDS and (game.rules.scored or not game.won):
        holders[NewRecord.CARDS_UP] = statistics.most_cards_up
    records = [record for record, holder in holders.items() if holder and holder.id == game.id]
    if streaks.best_set_by == game.id and streaks.best > 1:
        records.insert(0, NewRecord.STREAK)
    return StreakAndRecords(streaks.current, tuple(records))
