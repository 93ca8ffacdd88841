"""Statistics, derived afresh from the stored games."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from canfield.storage.outcomes import LOSSES, WINS, GameResult, Outcome

Item = TypeVar("Item")


class Streaks(NamedTuple):
    """Runs of wins without help. A helped win or an impossible deal neither adds nor breaks."""

    current: int = 0
    best: int = 0
    best_set_by: int | None = None
    """The game whose win first made the best one that long."""


class Totals(NamedTuple):
    played: int
    won: int
    won_with_help: int
    impossible: int
    winnable: int
    """Known to be: a deal that the solver has not decided is not among them."""
    cards_up: int

    @classmethod
    def of(cls, deals: Sequence[GameResult]) -> "Totals":
        outcomes = [deal.outcome for deal in deals]
        return cls(
            played=len(deals),
            won=sum(map(outcomes.count, WINS)),
            won_with_help=outcomes.count(Outcome.WON_WITH_HELP),
            impossible=outcomes.count(Outcome.IMPOSSIBLE),
            winnable=sum(deal.winnable for deal in deals),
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


class Statistics:
    """Of one rule set. Records are for games without help, and stay with the first to set them."""

    def __init__(self) -> None:
        self.fastest: GameResult | None = None
        self.shortest: GameResult | None = None
        self.most_cards_up: GameResult | None = None
        self._by_deal: dict[int, GameResult] = {}
        self._counted_at: dict[int, float] = {}
        """When each deal was first won or, failing that, begun."""
        self._going_on: set[int] = set()
        self._last_win_at = 0.0

    def add(self, results: Iterable[GameResult]) -> None:
        """Take in more games, the oldest first."""
        by_deal, in_progress = self._by_deal, Outcome.IN_PROGRESS
        for game in results:
            over = game.outcome is not in_progress
            if not over:
                self._going_on.add(game.deal)
            if not game.played:
                continue
            if over and not game.helped:
                self._note_records(game)
            earlier = by_deal.get(game.deal)
            if earlier and not (over and _decides_in_place_of(game, earlier)):
                continue
            if game.outcome in WINS:
                self._counted_at[game.deal] = self._last_win_at = game.played_at
            elif not earlier:
                self._counted_at[game.deal] = game.begun_at
            if earlier:
                del by_deal[game.deal]  # it goes to the end
            by_deal[game.deal] = game

    @property
    def deals(self) -> list[GameResult]:
        """The game that decides each deal, the oldest first.

        That is its first win, one without help if it has any; failing that its last game, unless
        the deal is still being played.
        """
        return [game for game in self._by_deal.values() if self._is_decided(game)]

    @property
    def streaks(self) -> Streaks:
        """A deal that is not won stays where it was begun, so that retrying it joins no streaks."""
        counted_at = self._counted_at
        return streaks_of(
            game
            for game in sorted(self._by_deal.values(), key=lambda game: counted_at[game.deal])
            if self._is_decided(game) or counted_at[game.deal] < self._last_win_at
        )

    def _is_decided(self, game: GameResult) -> bool:
        return game.deal not in self._going_on or game.outcome in WINS

    def _note_records(self, game: GameResult) -> None:
        if not self.most_cards_up or game.banked_cards > self.most_cards_up.banked_cards:
            self.most_cards_up = game
        if game.outcome in WINS:
            # Times are shown to the second, so less than that beats nothing.
            if not self.fastest or game.elapsed_ms // 1000 < self.fastest.elapsed_ms // 1000:
                self.fastest = game
            if not self.shortest or game.length < self.shortest.length:
                self.shortest = game


def _decides_in_place_of(game: GameResult, earlier: GameResult) -> bool:
    if earlier.outcome is Outcome.WON_WITH_HELP:  # only the moves that a link gave were help
        return game.outcome is Outcome.WON
    return earlier.outcome is not Outcome.WON


def streaks_of(deals: Iterable[GameResult]) -> Streaks:
    current, best, best_set_by = Streaks()
    won = Outcome.WON
    for deal in deals:
        if deal.outcome is won:
            current += 1
            if current > best:
                best, best_set_by = current, deal.id
        elif deal.outcome in LOSSES or deal.outcome is Outcome.IN_PROGRESS:
            current = 0
    return Streaks(current, best, best_set_by)


def periods_of(deals: Sequence[Item], most: int, least_deals: int) -> list[Sequence[Item]]:
    """The deals in order, cut into nearly equal parts."""
    count = min(most, len(deals) // least_deals or bool(deals))
    return [deals[len(deals) * it // count : len(deals) * (it + 1) // count] for it in range(count)]
