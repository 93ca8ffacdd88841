"""A game that borrows the table: a solution, a review or a lesson."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from canfield.engine.game import Game
from canfield.rules import Link, Move
from canfield.rules.moves import DRAW
from canfield.rules.seen import Seen, count_turned


class SideGame(Game):
    """It is neither stored nor timed, and the player's own game waits untouched."""

    def __init__(self, link: Link, first_ply: int = 0) -> None:
        """It opens after `first_ply` of the link's moves. Raises IllegalMoveError."""
        super().__init__(link)
        self.first_ply = self.cursor = first_ply
        self.accepts: Callable[[Move], bool] | None = None
        """Lets each move through or not. Without it, the game can only be watched."""
        self.way_back: Callable[[], object] | None = None
        """What Undo does at the first ply."""
        self.title: Callable[[], str] | None = None
        """Stands for the deal's number."""
        self.is_solution = False
        self.shows_strip = False
        """Whether the strip of the stock is on show, whatever the player prefers."""

    @classmethod
    def continuing(cls, link: Link, line: Sequence[Move]) -> "SideGame":
        """It opens at a link's position, with a line still to be played."""
        return cls(link._replace(moves=(*link.moves, *line)), len(link.moves))

    @property
    def seen(self) -> Seen:
        """What had been seen by then: the moves still to come show nothing."""
        return Seen.of(self.position, max(map(count_turned, self.positions[: self.cursor + 1])))

    @property
    def asked_move(self) -> Move | None:
        """The one that the player is asked to make, which a tap then prefers."""
        return None

    @property
    def asks_for_safe_cards(self) -> bool:
        """Only then does a right-click send them up."""
        return False

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0 or self.way_back is not None

    def allows(self, moves: Sequence[Move]) -> bool:
        return self.accepts is not None and all(map(self.accepts, moves))

    def batch_draws(self) -> None:
        """Make each run of draws after the first ply one step."""
        pairs = enumerate(pairwise(self.moves[self.first_ply :]), start=self.first_ply + 1)
        self.batched = frozenset(ply for ply, pair in pairs if pair == (DRAW, DRAW))
