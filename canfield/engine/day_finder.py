"""Finds out whether a deal that came as a link or a number is that of a recent day."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date, timedelta
from functools import partial

from canfield.engine.jobs.runner import Job, Jobs
from canfield.rules import Link, RuleSet
from canfield.rules.deals import MAX_RANDOM_DEAL
from canfield.solver.budget import Interrupted
from canfield.solver.dealing.available_levels import daily_rules

DAYS_BACK = 31

_deals: dict[tuple[date, RuleSet], int] = {}
"""Those worked out so far. A day keeps its deal for ever."""


class DayFinder:
    def __init__(self, jobs: Jobs, found: Callable[[Link, date], None]) -> None:
        """`found` gets a link without moves, and the date of which it is the deal."""
        self._jobs, self._found = jobs, found
        self._searches: dict[Link, Job] = {}

    @property
    def searching(self) -> bool:
        return any(job.pending for job in self._searches.values())

    def look_up(self, link: Link) -> None:
        if link.rules != daily_rules(link.rules) or link.deal > MAX_RANDOM_DEAL:
            return
        if not self._recognise(link) and (days := _unknown_days(link.rules)):
            task, learn = partial(_daily_deals, days, link), partial(self._learn, link)
            job = self._jobs.start(task, lambda _: None, on_item=learn, awaited=False)
            self._searches[link] = job

    def finish(self) -> None:
        """Give every answer now, in this process: the window is closing."""
        for link, job in self._searches.items():
            if job.cancel() and not self._recognise(link):
                for answer in _daily_deals(_unknown_days(link.rules), link):
                    self._learn(link, answer)

    def _learn(self, link: Link, answer: tuple[date, int]) -> None:
        day, number = answer
        _deals[day, link.rules] = number
        if number == link.deal:
            self._found(link, day)

    def _recognise(self, link: Link) -> bool:
        days = (day for day in _recent_days() if _deals.get((day, link.rules)) == link.deal)
        if day := next(days, None):
            self._found(link, day)
        return day is not None


def _recent_days() -> list[date]:
    """The likeliest first. It is already tomorrow for a friend further east."""
    return [date.today() - timedelta(days=ago) for ago in (0, 1, -1, *range(2, DAYS_BACK + 1))]


def _unknown_days(rules: RuleSet) -> list[date]:
    return [day for day in _recent_days() if (day, rules) not in _deals]


def _daily_deals(
    days: Sequence[date], wanted: Link, interrupted: Interrupted | None = None
) -> Iterator[tuple[date, int]]:
    """Each day with its deal, up to the one wanted."""
    from canfield.solver.dealing.winnable_deals import daily_deal  # not needed at launch

    for day in days:
        if number := daily_deal(day, wanted.rules, interrupted):
            yield day, number
        if number in (None, wanted.deal):
            return
