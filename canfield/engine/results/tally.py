"""What the stored games add up to. Every screen and command takes its figures from here."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby
from operator import attrgetter

from canfield.engine.results.bank import Bank
from canfield.engine.results.daily_record import DailyRecord
from canfield.engine.results.statistics import Statistics
from canfield.rules import RULE_SETS, RuleSet
from canfield.storage.outcomes import GameResult


class Tally:
    """A pure function of the games that it is given: a screen may give only those that it shows."""

    def __init__(self, games: Iterable[GameResult] = ()) -> None:
        self.days = DailyRecord()
        self._statistics: defaultdict[str, Statistics] = defaultdict(Statistics)
        self._banks: defaultdict[str, Bank] = defaultdict(Bank)
        self.add(games)

    def add(self, games: Iterable[GameResult]) -> None:
        """Take in more games, the oldest first."""
        for rules, run in groupby(games, attrgetter("rules")):
            alike = list(run)
            self._statistics[rules].add(game for game in alike if game.counted)
            self.days.add(game for game in alike if game.daily)
            if RULE_SETS[rules].scored:
                self._banks[rules].add(alike)

    def adopt(self, other: "Tally", rules: RuleSet) -> None:
        """Take one variant's statistics and bank from a tally that was read apart."""
        self._statistics[rules.name] = other.statistics(rules)
        self._banks[rules.name] = other.bank(rules)

    def statistics(self, rules: RuleSet) -> Statistics:
        """Streaks and records."""
        return self._statistics[rules.name]

    def all_deals(self) -> list[GameResult]:
        """The game that decides each deal under each variant, the oldest first."""
        deals = (deal for statistics in self._statistics.values() for deal in statistics.deals)
        return sorted(deals, key=attrgetter("played_at"))

    def bank(self, rules: RuleSet) -> Bank:
        return self._banks[rules.name]
