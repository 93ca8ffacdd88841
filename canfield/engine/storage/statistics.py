"""Statistics, derived afresh from the stored games."""

from collections import Counter
from collections.abc import Iterable, Sequence
from operator import itemgetter
from typing import NamedTuple

from canfield.engine.outcome import LOSSES, WINS, Outcome
from canfield.engine.storage.results import Result
from canfield.solver.verdict import Verdict


class Streaks(NamedTuple):
    """Runs of wins without help. A helped win or an impossible deal neither adds nor breaks."""

    current: int = 0
    best: int = 0
    best_set_by: int | None = None
    """The game whose win first made the best one that long."""
    last_broken: int = 0
    """The length of the one that the latest loss ended."""
    last_broken_by: int | None = None


class Totals(NamedTuple):
    played: int
    won: int
    won_with_help: int
    impossible: int
    winnable: int
    """Known to be: a deal that the solver has not decided is not among them."""
    cards_up: int

    @classmethod
    def of(cls, deals: Sequence[Result]) -> "Totals":
        outcomes = [deal.outcome for deal in deals]
        proved = Counter(deal.verdict for deal in deals if deal.outcome in _GIVEN_UP)
        won = sum(map(outcomes.count, WINS))
        return cls(
            played=len(deals),
            won=won,
            won_with_help=outcomes.count(Outcome.WON_WITH_HELP),
            impossible=outcomes.count(Outcome.IMPOSSIBLE),
            winnable=won + outcomes.count(Outcome.SHOWN) + proved[Verdict.WINNABLE],
            cards_up=sum(deal.cards_up for deal in deals),
        )

    @property
    def win_rate(self) -> float | None:
        return self.won / self.played if self.played else None

    @property
    def win_rate_when_winnable(self) -> float | None:
        return self.won / self.winnable if self.winnable else None

    @property
    def average_cards_up(self) -> float | None:
        return self.cards_up / self.played if self.played else None


_GIVEN_UP = (Outcome.BLOCKED, Outcome.ABANDONED)


class Statistics:
    """Of one rule set. Records are for games without help, and stay with the first to set them."""

    def __init__(self, results: Iterable[Result] = ()) -> None:
        self.fastest: Result | None = None
        self.shortest: Result | None = None
        self.most_cards_up: Result | None = None
        self._by_deal: dict[int, Result] = {}
        self._going_on: set[int] = set()
        self._first_tries: dict[int, Result] = {}
        self.add(results)

    def add(self, results: Iterable[Result]) -> None:
        """Take in more games, the oldest first."""
        by_deal, in_progress = self._by_deal, Outcome.IN_PROGRESS
        for game in results:
            if game.played and game.outcome not in WINS:
                self._first_tries.setdefault(game.deal, game)
            if game.outcome is in_progress:
                self._going_on.add(game.deal)
            elif game.played:
                if not game.helped:
                    self._note_records(game)
                earlier = by_deal.get(game.deal)
                if not (earlier and earlier.outcome in WINS):
                    by_deal.pop(game.deal, None)
                    by_deal[game.deal] = game

    @property
    def deals(self) -> list[Result]:
        """The game that decides each deal, the oldest first.

        That is its first win; failing that its last game, unless the deal is still being played.
        """
        deciding = self._by_deal.copy()
        for deal in self._going_on:
            if deal in deciding and deciding[deal].outcome not in WINS:
                del deciding[deal]
        return list(deciding.values())

    @property
    def streaks(self) -> Streaks:
        """A deal that is not won stays where it was begun, so that retrying it joins no streaks."""
        wins = [(game.played_at, game) for game in self._by_deal.values() if game.outcome in WINS]
        last_win = wins[-1][0] if wins else 0
        others = [
            (first.begun_at, self._by_deal.get(deal, first))
            for deal, first in self._first_tries.items()
            if (deal not in self._by_deal or self._by_deal[deal].outcome not in WINS)
            and (deal not in self._going_on or first.begun_at < last_win)
        ]
        return streaks_of(game for _, game in sorted(wins + others, key=itemgetter(0)))

    def _note_records(self, game: Result) -> None:
        if not self.most_cards_up or game.cards_up > self.most_cards_up.cards_up:
            self.most_cards_up = game
        if game.outcome in WINS:
            # Times are shown to the second, so less than that beats nothing.
            if not self.fastest or game.elapsed_ms // 1000 < self.fastest.elapsed_ms // 1000:
                self.fastest = game
            if not self.shortest or game.length < self.shortest.length:
                self.shortest = game


def streaks_of(deals: Iterable[Result]) -> Streaks:
    current, best, best_set_by, broken, broken_by = Streaks()
    won = Outcome.WON
    for deal in deals:
        if deal.outcome is won:
            current += 1
            if current > best:
                best, best_set_by = current, deal.id
        elif deal.outcome in LOSSES or deal.outcome is Outcome.IN_PROGRESS:
            current, broken, broken_by = 0, current, deal.id
    return Streaks(current, best, best_set_by, broken, broken_by)


def periods_of(deals: Sequence[Result], most: int, least_deals: int) -> list[Sequence[Result]]:
    """The deals in order, cut into nearly equal parts."""
    count = min(most, len(deals) // least_deals or bool(deals))
    return [deals[len(deals) * it // count : len(deals) * (it + 1) // count] for it in range(count)]
