"""A game move by move: what was the player's doing, why it was wrong, and what was luck."""

from collections.abc import Iterable
from enum import StrEnum
from math import exp2
from typing import NamedTuple

from canfield.rules import Card, Move
from canfield.rules.moves import DRAW
from canfield.solver.verdict import BestResult, Verdict


class CauseKind(StrEnum):
    OUT_OF_REACH = "out_of_reach"
    """After the move, drawing alone never brings the card on top of the waste."""
    OUT_OF_STEP = "out_of_step"
    """The card still comes, but no longer once the cards that it must follow have been played."""
    SUPPORT_GONE = "support_gone"
    """The move sent up the card on which the better play puts this one."""
    PLACE_TAKEN = "place_taken"
    """The move filled the place where the better play puts this card."""
    BURIED = "buried"
    """The move covered this card, which the better play sends up."""
    PASSED = "passed"
    """The move drew past the card, which the better play plays at once."""
    TOO_SOON = "too_soon"
    """The move played this card before the stock was seen, though it would have come again."""


class MistakeCause(NamedTuple):
    kind: CauseKind
    card: Card
    other: Card | None
    """The card on which the better play puts it; None for a foundation or an empty column."""
    step: int | None
    """The index in the better play of the move that plays it. None for a card played too soon."""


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
    or whose cause only this shows, it is the start of the solver's win, as for one that
    `ends_proof`. With `cards_lost`, it is the whole of the best line. No other move has one.
    """
    lost_game: bool = False
    """Whether the game is proven winnable before the move, and lost after it."""
    cause: MistakeCause | None = None
    """What `better` does that the move made impossible, if that can be shown."""
    missed: tuple[int, ...] = ()
    """The indices in `better` of the moves of cards that the player did not make anyway."""
    cost: float = 0.0
    """The part of `given_away` that counts against the accuracy."""
    unseen: int = 0
    """How many cards were hidden before the move. Counted only under rules with odds."""
    unseen_in_stock: int = 0
    ends_proof: bool = False
    """Whether a win is proven before the move, and nothing is after it."""
    cards_lost: int = 0
    """In a game played for its score: how many fewer cards can go up because of the move."""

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


class Comparison(NamedTuple):
    """The game beside other play of its deal, under rules without odds."""

    cards_up: tuple[int, ...]
    """In each position of the game."""
    best_cards_up: tuple[int, ...]
    """What the best line has up after as many draws."""
    best: BestResult
    coach_cards_up: int | None
    """At the end of the coach's own game. Only where the score matters."""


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
    comparison: Comparison | None = None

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
        costliest = max(self.moves, key=lambda move: move.cards_lost, default=None)
        if costliest and costliest.cards_lost:
            return costliest
        last_proven = next((move for move in self.moves if move.ends_proof), None)
        return self.losing_move or self.worst_move or last_proven


_HALVING_COST = 0.5


class Assessment(NamedTuple):
    accuracy: int
    causes: tuple[MistakeCause, ...]
    """Of the mistakes and blunders that have one, in the order of play."""


def accuracy(moves: Iterable[ReviewedMove]) -> int:
    """From 0 to 100. A sum rather than a mean, so that easy moves cannot make up for a blunder."""
    return round(100 * exp2(-sum(move.cost for move in moves) / _HALVING_COST))
