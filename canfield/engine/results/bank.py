"""The sum of the scores, under rules that are played for the score."""

from collections.abc import Iterable

from canfield.rules.position import casino_score
from canfield.storage.outcomes import GameResult


class Bank:
    """Counts each deal once: the player's first game on it, at its best score before any help.

    A game that began with given moves adds nothing.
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
    return casino_score(game.banked_cards) if game.counted and game.banked_cards else 0
