"""What the stored games add up to. Every screen and command takes its figures from here.

All are pure functions of games that are given the oldest first, by their last move.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from functools import cached_property
from operator import attrgetter, itemgetter
from typing import NamedTuple

from canfield.engine.results.daily_record import DailyRecord
from canfield.rules import RuleSet
from canfield.rules.position import casino_score
from canfield.storage.outcomes import WINS, GameResult, Outcome
from canfield.storage.record import Summary

_DEALS_FOR_A_RECORD_SCORE = 5  # among fewer, any game may hold it


class Tally:
    """A screen may give only the games that it shows."""

    def __init__(self, games: Iterable[GameResult]) -> None:
        self._by_rules: defaultdict[str, list[GameResult]] = defaultdict(list)
        for game in games:
            self._by_rules[game.rules].append(game)

    @property
    def days(self) -> DailyRecord:
        return DailyRecord(game for games in self._by_rules.values() for game in games)

    def statistics(self, rules: RuleSet) -> "Statistics":
        return Statistics(self._by_rules[rules.name])

    def bank(self, rules: RuleSet) -> "Bank":
        return Bank(self._by_rules[rules.name])


class Totals(NamedTuple):
    played: int
    won: int
    won_with_hints: int
    won_with_help: int
    impossible: int
    winnable: int
    """Known to be: a deal that the solver has not decided is not among them."""
    cards_up: int

    @classmethod
    def of(cls, deals: Sequence[GameResult]) -> "Totals":
        outcomes = list(map(attrgetter("outcome"), deals))
        return cls(
            played=len(deals),
            won=sum(map(outcomes.count, WINS)),
            won_with_hints=sum(deal.outcome in WINS for deal in filter(attrgetter("hints"), deals)),
            won_with_help=outcomes.count(Outcome.WON_WITH_HELP),
            impossible=outcomes.count(Outcome.IMPOSSIBLE),
            winnable=sum(map(attrgetter("winnable"), deals)),
            cards_up=sum(map(attrgetter("cards_up"), deals)),
        )

    @property
    def win_rate_when_winnable(self) -> float | None:
        return self.won / self.winnable if self.winnable else None


class Streaks(NamedTuple):
    current: int = 0
    best: int = 0
    best_set_by: int | None = None
    """The game whose win first made the best one that long."""


class Statistics:
    """Of one rule set."""

    def __init__(self, games: Iterable[GameResult]) -> None:
        self._games = [game for game in games if game.played and game.counted]
        self._wins = [game for game in self._games if game.outcome in WINS]

    @cached_property
    def deals(self) -> list[GameResult]:
        """The game that decides each deal, the oldest first.

        That is its first win, one without help if it has any; failing that its last game, unless
        the deal is still being played.
        """
        won, in_progress = Outcome.WON, Outcome.IN_PROGRESS
        deciding = {game.deal: game for game in self._games}
        deciding |= {game.deal: game for game in self._games if game.outcome is in_progress}
        deciding |= {game.deal: game for game in reversed(self._wins)}
        deciding |= {game.deal: game for game in reversed(self._wins) if game.outcome is won}
        decided = [game for game in deciding.values() if game.outcome is not in_progress]
        return sorted(decided, key=attrgetter("played_at"))

    @cached_property
    def best_times(self) -> list[GameResult]:
        """Each win at first sight that was faster than all those before it."""
        records: list[GameResult] = []
        for win in filter(attrgetter("won_at_first_sight"), self._wins):
            # Times are shown to the second, so less than that beats nothing.
            if not records or win.elapsed_ms // 1000 < records[-1].elapsed_ms // 1000:
                records.append(win)
        return records

    @property
    def fastest(self) -> GameResult | None:
        return self.best_times[-1] if self.best_times else None

    @cached_property
    def streaks(self) -> Streaks:
        """A deal adds one, once, when it is won without help.

        It ends the streak if it is left for another before it is won. Neither replaying it nor
        help takes that back: only finishing its first game without help, or a proof that it
        could not be won.
        """
        won, impossible = Outcome.WON, Outcome.IMPOSSIBLE
        by_start = sorted(self._games, key=attrgetter("begun_at"))
        first_games = {game.deal: game for game in reversed(by_start)}
        excused = {game.deal for game in self._games if game.outcome is impossible}
        events = [(it.begun_at, False, it) for it in by_start if first_games[it.deal] is it]
        events += [(game.played_at, True, game) for game in self._wins]
        events.sort(key=itemgetter(0))
        current, best, best_set_by = Streaks()
        at_stake, added = None, set()
        for _, is_win, game in events:
            deal = game.deal
            if at_stake and at_stake != deal:
                current = 0
            at_stake = None if is_win or game.outcome is won or deal in excused else deal
            if is_win and game.outcome is won and deal not in added:
                added.add(deal)
                current += 1
                if current > best:
                    best, best_set_by = current, game.id
        if at_stake and all(game.abandoned for game in self._games if game.deal == at_stake):
            current = 0
        return Streaks(current, best, best_set_by)


class Bank:
    """Counts each deal once: the player's first game on it, at its best score before any help.

    If that game began with given moves, the deal adds nothing.
    """

    def __init__(self, games: Iterable[GameResult]) -> None:
        self._first_games: dict[int, GameResult] = {}
        self.add(games)

    def add(self, games: Iterable[GameResult]) -> None:
        """Take in more games, or a later state of those that it has."""
        for game in games:
            if game.id <= self._first_games.get(game.deal, game).id:
                self._first_games[game.deal] = game

    @property
    def scores(self) -> dict[int, int]:
        """By the id of each game that counts."""
        return {
            game.id: casino_score(game.banked_cards)
            for game in self._first_games.values()
            if game.played and game.counted and game.banked_cards
        }

    @property
    def total(self) -> int:
        return sum(self.scores.values())


class NewRecord(Enum):
    STREAK = auto()
    TIME = auto()
    SCORE = auto()


class StreakAndRecords(NamedTuple):
    streak: int = 0
    records: tuple[NewRecord, ...] = ()


def streak_and_records(game: Summary, tally: Tally) -> StreakAndRecords:
    """What the end of a game brings. A record needs first sight, and an earlier one to beat."""
    statistics = tally.statistics(game.rules)
    streaks = statistics.streaks
    scores = tally.bank(game.rules).scores if game.rules.scored else {}
    score = scores.pop(game.id, None)
    is_set = {
        NewRecord.STREAK: streaks.best_set_by == game.id and streaks.best > 1,
        NewRecord.TIME: any(win.id == game.id for win in statistics.best_times[1:]),
        NewRecord.SCORE: score is not None
        and len(scores) + 1 >= _DEALS_FOR_A_RECORD_SCORE
        and score > max(scores.values()),
    }
    records = tuple(record for record in NewRecord if is_set[record] and game.first_sight)
    return StreakAndRecords(streaks.current, records)
