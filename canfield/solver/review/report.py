"""A finished or unfinished game, move by move: what was the player's doing, and what was luck."""

from enum import StrEnum
from typing import NamedTuple

from canfield.rules import Move
from canfield.solver.verdict import Verdict

MAX_REVIEWED_MOVES = 1_000


class Mark(StrEnum):
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


class ReviewedMove(NamedTuple):
    """The odds before the move, plus `luck`, less `given_away`, are the odds after it."""

    ply: int
    """From 1."""
    move: Move
    verdict: Verdict = Verdict.UNKNOWN
    """After the move, with every card known."""
    odds: float | None = None
    """After the move, from the cards seen. None under rules without odds, or until computed."""
    luck: float = 0.0
    """How far the card that the move showed raised the odds; negative for a bad card."""
    given_away: float = 0.0
    """How far the choice itself lowered them; negative when the coach had missed something."""
    mark: Mark | None = None
    better: tuple[Move, ...] | None = None
    """With a mark, and only then: the coach's advice from the position before the move."""
    lost_game: bool = False
    """Whether the game is proven winnable before the move, and lost after it."""

    @property
    def unlucky(self) -> bool:
        """Whether the move lost the game although nothing that could be seen spoke against it."""
        return self.lost_game and self.odds is not None and self.mark is None


class Review(NamedTuple):
    verdict: Verdict
    """Of the deal, before any move."""
    odds: float | None
    """Likewise."""
    moves: tuple[ReviewedMove, ...]
    """One for each move of the game, even while some are still to be judged."""
    last_winning_line: tuple[Move, ...] | None
    """The solver's line from the last position proven winnable."""
    finished: bool

    @property
    def losing_move(self) -> ReviewedMove | None:
        return next((move for move in self.moves if move.lost_game), None)
