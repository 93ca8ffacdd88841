"""The figures that an earlier release counted otherwise, and that an upgrade therefore changes."""

from collections.abc import Iterator, Sequence
from datetime import date
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from canfield.engine.results.game_result import GameResult
from canfield.engine.results.outcome import WINS, Outcome
from canfield.engine.results.tally import Tally
from canfield.rules import RULE_SETS, RuleSet
from canfield.rules.position import casino_score


class Figure(Enum):
    STREAK = auto()
    BEST_STREAK = auto()
    RUN_OF_DAYS = auto()
    BEST_RUN_OF_DAYS = auto()
    BANK = auto()


class Recount(NamedTuple):
    figure: Figure
    before: int
    after: int
    rules: RuleSet | None = None


def recounts(from_version: int, games: Sequence[GameResult], today: date) -> list[Recount]:
    """`from_version` is the database's before the upgrade. The games are the oldest first."""
    found = _since_1(games) if from_version == 1 else _since_2(games, today)
    return [recount for recount in found if recount.before != recount.after]


def _since_1(games: Sequence[GameResult]) -> Iterator[Recount]:
    """Its streaks took in wins with help. It had neither a calendar nor a bank."""
    tally = Tally(games)
    for rules in RULE_SETS.values():
        statistics = tally.statistics(rules)
        wins = (deal.outcome in WINS for deal in statistics.deals)
        runs, now = [0, *(sum(run) for _, run in groupby(wins))], statistics.streaks
        yield Recount(Figure.STREAK, runs[-1], now.current, rules)
        yield Recount(Figure.BEST_STREAK, max(runs), now.best, rules)


def _since_2(games: Sequence[GameResult], today: date) -> Iterator[Recount]:
    """Its calendar took in wins with help, and its bank every game."""
    now = Tally(games)
    then = Tally(it._replace(outcome=Outcome.WON) for it in games if it.outcome in WINS)
    yield Recount(Figure.RUN_OF_DAYS, then.days.current_run(today), now.days.current_run(today))
    yield Recount(Figure.BEST_RUN_OF_DAYS, then.days.best_run, now.days.best_run)
    for rules in RULE_SETS.values():
        if rules.scored:
            counted = (it for it in games if it.rules == rules.name and it.played and it.counted)
            before = sum(casino_score(game.cards_up) for game in counted)
            yield Recount(Figure.BANK, before, now.bank(rules).total, rules)
