"""A finished or unfinished game, move by move: what was the player's doing, and what was luck."""

from enum import StrEnum
from typing import NamedTuple

from canfield.rules import Move
from canfield.rules.moves import DRAW
from canfield.solver.review.cause import Cause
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
    """From the position before the move to a gain: a card out of the reserve, or the win.

    With a mark it is the coach's play, which may find no gain. For a losing move that has no mark,
    or whose cause only this shows, it is the start of the solver's win. No other move has one.
    """
    lost_game: bool = False
    """Whether the game is proven winnable before the move, and lost after it."""
    cause: Cause | None = None
    """What `better` does that the move made impossible, if that can be shown."""
    missed: tuple[int, ...] = ()
    """The indices in `better` of the moves of cards that the player did not make anyway."""
    cost: float = 0.0
    """The part of `given_away` that counts against the accuracy."""
    unseen: int = 0
    """How many cards were hidden before the move. Counted only under rules with odds."""
    unseen_in_stock: int = 0

    @property
    def unlucky(self) -> bool:
        """Whether the move lost the game although it was reasonable on the cards seen."""
        return self.lost_game and self.unseen > 0 and self.mark is None

    @property
    def is_fault(self) -> bool:
        """Whether the move is held against the player, rather than against the cards."""
        return self.mark is not None or (self.lost_game and not self.unlucky)

    @property
    def was_hasty(self) -> bool:
        """Whether it is marked, and the coach would first have seen more of the stock."""
        return bool(self.mark and self.unseen_in_stock and self.better and self.better[0] == DRAW)

    @property
    def is_serious(self) -> bool:
        return self.mark in (Mark.MISTAKE, Mark.BLUNDER)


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
    accuracy: int | None = None
    """From 0 to 100. None under rules without odds, or until every move is judged."""

    @property
    def losing_move(self) -> ReviewedMove | None:
        return next((move for move in self.moves if move.lost_game), None)

    @property
    def worst_move(self) -> ReviewedMove | None:
        """The marked move that gave most away."""
        marked = (move for move in self.moves if move.mark)
        return max(marked, key=lambda move: move.given_away, default=None)

    @property
    def decisive_move(self) -> ReviewedMove | None:
        return self.losing_move or self.worst_move
