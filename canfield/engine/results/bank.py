"""The sum of the scores, under rules that are played for the score."""

from collections.abc import Iterable

from canfield.engine.results.game_result import GameResult
from canfield.rules.position import casino_score


class Bank:
    """Counts each deal once: the player's first game on it, at the best score that it reached.

    A game with help or given moves adds nothing.
    """

    def __init__(self) -> None:
        self._first_games: dict[int, GameResult] = {}

    def add(self, games: Iterable[GameResult]) -> None:
        """Take in more games, or a later state of those that it has."""
        for game in games:
            if game.played and game.id <= self._first_games.get(game.deal, game).id:
                self._first_games[game.deal] = game

    @property
    def total(self) -> int:
        return sum(map(_score, self._first_games.values()))

    def share_of(self, deal: int, game_id: int) -> int:
        first = self._first_games.get(deal)
        return _score(first) if first and first.id == game_id else 0


def _score(game: GameResult) -> int:
    return casino_score(game.most_cards_up) if game.counted and not game.helped else 0
