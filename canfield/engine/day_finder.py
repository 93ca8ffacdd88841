"""Finds out whether a deal that came as a link or a number is that of a recent day."""

from collections import deque
from collections.abc import Iterator
from datetime import date, timedelta
from time import monotonic

from PySide6.QtCore import QObject, QTimer, Signal

from canfield.rules import Link, RuleSet
from canfield.rules.deals import MAX_RANDOM_DEAL
from canfield.solver.dealing.available_levels import daily_rules

DAYS_BACK = 31
_WORK_SECONDS = 0.002
_REST_MS = 6

_deals: dict[tuple[date, RuleSet], int] = {}
"""Those worked out so far. A day keeps its deal for ever."""


class DayFinder(QObject):
    """Works between frames: a process would take longer to start than today's deal to find."""

    found = Signal(object, object)
    """A link without moves, and the date of which it is the deal."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._searches: deque[Iterator[None]] = deque()
        self._started = False
        self._timer = QTimer(self, singleShot=True, interval=_REST_MS)
        self._timer.timeout.connect(self._work)

    @property
    def searching(self) -> bool:
        return bool(self._searches)

    def look_up(self, deal: int, rules: RuleSet) -> None:
        if rules == daily_rules(rules) and deal <= MAX_RANDOM_DEAL:
            self._searches.appendleft(self._search(Link(deal, rules), date.today()))
            self._go_on()

    def start(self) -> None:
        """Nothing is looked for before this, so that a launch by link is as quick as any."""
        self._started = True
        self._go_on()

    def finish(self) -> None:
        """Give every answer now."""
        self._timer.stop()
        while self._started and self._searches:
            self._take_step()

    def _go_on(self) -> None:
        if self._started and self._searches:
            self._timer.start()

    def _work(self) -> None:
        deadline = monotonic() + _WORK_SECONDS
        while self._searches and monotonic() < deadline:
            self._take_step()
        self._go_on()

    def _take_step(self) -> None:
        search = self._searches[0]
        try:
            next(search)
        except StopIteration:
            self._searches.remove(search)

    def _search(self, link: Link, today: date) -> Iterator[None]:
        from canfield.solver.dealing.winnable_deals import daily_deal_in_steps

        # It is already tomorrow for a friend further east.
        for days_ago in (0, 1, -1, *range(2, DAYS_BACK + 1)):
            day = today - timedelta(days=days_ago)
            if (day, link.rules) not in _deals:
                for number in daily_deal_in_steps(day, link.rules):
                    if number:
                        _deals[day, link.rules] = number
                    yield
            if _deals[day, link.rules] == link.deal:
                self.found.emit(link, day)
                return
