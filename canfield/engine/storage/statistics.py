"""Statistics, derived afresh from the stored games."""

from collections import defaultdict
from collections.abc import Iterable
from enum import Enum, auto
from itertools import chain, groupby
from typing import NamedTuple

from canfield.engine.record import Help, Summary
from canfield.language import tr
from canfield.rules import RuleSet


class Outcome(Enum):
    WON = auto()
    WON_WITH_HELP = auto()
    SHOWN = auto()
    ABANDONED = auto()
    IN_PROGRESS = auto()

    @property
    def is_win(self) -> bool:
        return self in (Outcome.WON, Outcome.WON_WITH_HELP)

    def __str__(self) -> str:
        return {
            Outcome.WON: tr("Won"),
            Outcome.WON_WITH_HELP: tr("Won with help"),
            Outcome.SHOWN: tr("Solution shown"),
            Outcome.ABANDONED: tr("Abandoned"),
            Outcome.IN_PROGRESS: tr("In progress"),
        }[self]


class Statistics(NamedTuple):
    outcomes: list[Outcome]
    """One for each deal played to an end, the oldest first."""
    best_time_ms: int | None
    fewest_moves: int | None

    @property
    def played(self) -> int:
        return len(self.outcomes)

    @property
    def won(self) -> int:
        return sum(outcome.is_win for outcome in self.outcomes)

    @property
    def won_with_help(self) -> int:
        return self.outcomes.count(Outcome.WON_WITH_HELP)

    @property
    def win_rate(self) -> float | None:
        return self.won / self.played if self.played else None

    @property
    def current_streak(self) -> int:
        return self._streaks()[-1] if self.outcomes else 0

    @property
    def best_streak(self) -> int:
        return max(self._streaks(), default=0)

    def _streaks(self) -> list[int]:
        return [sum(run) for _, run in groupby(outcome.is_win for outcome in self.outcomes)]


def outcome(game: Summary) -> Outcome:
    if game.won:
        return (Outcome.WON, Outcome.WON_WITH_HELP, Outcome.SHOWN)[game.help]
    if not game.abandoned:
        return Outcome.IN_PROGRESS
    return Outcome.SHOWN if game.help == Help.SHOWN else Outcome.ABANDONED


def statistics(games: Iterable[Summary], rules: RuleSet) -> Statistics:
    """Each deal counts once, however often it was replayed. Records are for unaided wins."""
    attempts: defaultdict[int, list[Summary]] = defaultdict(list)
    for game in sorted(games, key=_date):
        if game.rules == rules and game.counted:
            attempts[game.deal].append(game)
    deciding = sorted(filter(None, map(_deciding_game, attempts.values())), key=_date)
    unaided = [game for game in chain(*attempts.values()) if outcome(game) is Outcome.WON]
    return Statistics(
        [outcome(game) for game in deciding],
        min((game.elapsed_ms for game in unaided), default=None),
        min((game.length for game in unaided), default=None),
    )


def _deciding_game(attempts: list[Summary]) -> Summary | None:
    """A deal's first win; failing that its last game, unless the deal is still being played."""
    played = [game for game in attempts if game.played]
    if wins := [game for game in played if outcome(game).is_win]:
        return wins[0]
    going_on = any(outcome(game) is Outcome.IN_PROGRESS for game in attempts)
    return played[-1] if played and not going_on else None


def _date(game: Summary) -> tuple[float, int]:
    return game.played_at, game.id
