"""A game move by move: what was the player's doing, why it was wrong, and what was luck."""

from collections.abc import Collection
from enum import Enum, StrEnum, auto
from math import exp2
from typing import NamedTuple

from canfield.rules import Card, Move
from canfield.rules.moves import DRAW
from canfield.rules.plain_moves import is_progress
from canfield.rules.seen import Seen
from canfield.solver.verdict import BestResult, Verdict

MAX_REVIEWED_MOVES = 1_000
LEAST_JUDGED_CARDS = 5
NOTABLE_LUCK = 0.15

_HALVING_SHARE = 0.2  # of the odds, given away for each card out of the reserve
_CARDS_GRANTED = 3  # or one early fault would bring a short game down to nothing
_LEAST_STAKE = 0.2  # or a loss of a few points, which has no mark, could count as a blunder
_MOMENTS = 6
_MOMENTS_OF_LUCK = 2


class Mark(StrEnum):
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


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
    BLIND_SHIFT = "blind_shift"
    """The move played this card before the stock was seen, and others no longer come."""
    LET_GO = "let_go"
    """Drawing no longer brings this card, which the better play leaves within reach."""
    UP_TOO_SOON = "up_too_soon"
    """The move sent up a card that could have held this one, which is in the reserve."""
    LESS_ROOM = "less_room"
    """With this card moved, fewer of the reserve's hidden cards could leave it at once."""


class Room(NamedTuple):
    """How many of the reserve's hidden cards could be played at once, if they were its next."""

    after_move: int
    after_better: int
    hidden: int


class MistakeCause(NamedTuple):
    kind: CauseKind
    card: Card
    other: Card | None = None
    """The card on which the better play puts it; None for a foundation or an empty column."""
    step: int | None = None
    """The index in the better play of the move that plays it, if that is what fails."""
    room: Room | None = None


class ReviewedMove(NamedTuple):
    """The odds before the move, plus `luck`, less `given_away`, are the odds after it."""

    ply: int
    """From 1."""
    move: Move
    verdict: Verdict = Verdict.UNKNOWN
    """After the move, with every card known."""
    odds: float | None = None
    """After the move, from the cards seen. None without odds, or while they are not known."""
    luck: float = 0.0
    """How far the card that the move showed raised the odds; negative for a bad card."""
    given_away: float = 0.0
    """How far the choice itself lowered them; negative when the coach had missed something."""
    mark: Mark | None = None
    """In a review, only a move with a cause has one."""
    better: tuple[Move, ...] | None = None
    """From the position before the move to a gain: a card out of the reserve, or the win.

    With a mark it is the coach's play, which may find no gain. For a losing move that has no mark
    it is the start of the solver's win, as for one that `ends_proof`. With `cards_lost`, it is the
    whole of the best line. No other move has one.
    """
    lost_game: bool = False
    """Whether the game is proven winnable before the move, and lost after it."""
    cause: MistakeCause | None = None
    """What `better` has that the move gave up, if that can be shown."""
    missed: tuple[int, ...] = ()
    """The indices in `better` of the moves of cards that the player did not make anyway."""
    cost: float = 0.0
    """The part of `given_away` that counts against the accuracy."""
    frees_reserve: bool = False
    """Whether it took a card out of the reserve, while the seen cards left some hope."""
    unseen: int = 0
    """How many cards were hidden before the move. Counted only under rules with odds."""
    unseen_in_stock: int = 0
    ends_proof: bool = False
    """Whether a win is proven before the move, and nothing is after it."""
    cards_lost: int = 0
    """In a game played for its score: how many fewer cards can go up because of the move."""

    @property
    def odds_kept(self) -> float | None:
        """After the choice, whichever card it showed."""
        return None if self.odds is None else self.odds - self.luck

    @property
    def unlucky(self) -> bool:
        """Whether the move lost the game although the cards seen did not show that it would."""
        foreseeable = self.cost > 0 and self.odds_kept == 0
        return self.lost_game and self.unseen > 0 and not (self.mark or foreseeable)

    @property
    def is_fault(self) -> bool:
        """Whether the move is held against the player, rather than against the cards."""
        return bool(self.mark or self.cards_lost or (self.lost_game and not self.unlucky))

    @property
    def is_serious(self) -> bool:
        return self.mark in (Mark.MISTAKE, Mark.BLUNDER)

    @property
    def was_hasty(self) -> bool:
        """Whether it is marked, and the coach would first have seen more of the stock."""
        return bool(self.mark and self.unseen_in_stock and self.better and self.better[0] == DRAW)

    @property
    def is_notable(self) -> bool:
        """Luck no longer matters once the game is lost."""
        is_lucky = abs(self.luck) >= NOTABLE_LUCK and self.verdict is not Verdict.LOST
        return self.is_fault or self.lost_game or self.ends_proof or is_lucky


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
    reached_end: bool | None = None
    """Whether the game is won, or the seen cards prove it lost, as they do a blocked one.

    None under rules without odds, or until every move is judged.
    """
    comparison: Comparison | None = None

    def accuracy(self, hinted: Collection[int] = ()) -> int | None:
        """From 0 to 100, leaving out the `hinted` plies. None for a game that cannot have one.

        Each loss counts as a share of the odds that were left, since any lost game gives them all
        away in the end. Only cards out of the reserve water the losses down: playing many others
        is no merit.
        """
        own = [move for move in self.moves if move.ply not in hinted]
        if not self.reached_end or sum(move.move != DRAW for move in own) < LEAST_JUDGED_CARDS:
            return None
        shares = (it.cost / max((it.odds_kept or 0) + it.cost, _LEAST_STAKE) for it in own)
        cards = _CARDS_GRANTED + sum(move.frees_reserve for move in own)
        return round(100 * exp2(-sum(shares) / cards / _HALVING_SHARE))

    @property
    def losing_move(self) -> ReviewedMove | None:
        return next((move for move in self.moves if move.lost_game), None)

    @property
    def worst_fault(self) -> ReviewedMove | None:
        faults = (move for move in self.moves if move.is_fault)
        return max(faults, key=lambda move: (move.cards_lost, move.given_away), default=None)

    @property
    def opening_moment(self) -> ReviewedMove | None:
        """The worst fault; failing that, where the win slipped away, or the first moment."""
        turning = (move for move in self.moves if move.lost_game or move.ends_proof)
        return self.worst_fault or next(turning, None) or next(iter(self.moments), None)

    @property
    def moments(self) -> list[ReviewedMove]:
        """In the order of play: every serious fault, the turning point, and a few lesser ones."""
        notable = [move for move in self.moves if move.is_notable]
        major = [it for it in notable if it.is_serious or it.lost_game or it.ends_proof]
        rest = [it for it in notable if it not in major]
        faults = [it for it in rest if it.is_fault]
        faults.sort(key=lambda it: (it.cards_lost, it.given_away), reverse=True)
        luck = sorted((it for it in rest if not it.is_fault), key=lambda it: -abs(it.luck))
        lesser = [*faults, *luck[:_MOMENTS_OF_LUCK]][: max(0, _MOMENTS - len(major))]
        return sorted(major + lesser)


class Finding(Enum):
    UNDER_WAY = auto()
    AS_GOOD = auto()
    WORSE = auto()
    UNCLEAR = auto()
    """The coach's search ran out."""


class Attempt(NamedTuple):
    """The coach's answer to a player who tries a fault's position again."""

    finding: Finding
    ply: int
    """Of the move that settled it."""
    odds_before: float
    odds_after: float


def settles_attempt(seen: Seen, move: Move) -> bool:
    """Whether it plays a card for good, shows one, or wins."""
    after = seen.position.play(move)
    return is_progress(seen.position, move) or seen.shows_unseen_card(after) or after.won
