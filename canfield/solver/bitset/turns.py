"""The game and an easier one, searched in turns until either gives the answer."""

from canfield.solver.bitset.easier_game import EasierGame
from canfield.solver.bitset.search import Search
from canfield.solver.bitset.set_view import SetView
from canfield.solver.budget import Budget

_SEARCH_TURN = 1_500  # positions
_EASIER_GAME_TURN = 150


class Turns:
    def __init__(self, view: SetView, budget: Budget) -> None:
        self._search = Search(view, view.start(), budget)
        self._easier = EasierGame(view, budget)
        self._started = False

    @property
    def win(self) -> bytes | None:
        return self._search.win

    @property
    def over(self) -> bool:
        return self._search.over or self._easier.lost

    def take_one(self) -> None:
        """Most games are won in the first turn, so the easier game waits for the second."""
        if self._started:
            for plan in self._easier.run(_EASIER_GAME_TURN):
                self._search.follow(plan)
        self._started = True
        if not self.over:
            self._search.run(_SEARCH_TURN)
