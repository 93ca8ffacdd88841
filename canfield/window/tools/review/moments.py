"""Which moves of a review are worth a stop, and what to play in their place."""

from canfield.engine.wording.review_wording import move_label
from canfield.rules import Move
from canfield.rules.moves import DRAW
from canfield.solver.review.report import Review, ReviewedMove

KEY_MOMENTS = 4
_WEIGHT_OF_LUCK = 0.4  # there is more to learn from a fault than from a card
_CARDS_OF_A_WINNING_LINE = 6


def key_moments(review: Review, count: int = KEY_MOMENTS) -> list[ReviewedMove]:
    """The few moves that mattered most, in the order of play."""
    return sorted(sorted(filter(move_label, review.moves), key=_weight)[-count:])


def stops(review: Review) -> list[ReviewedMove]:
    """The key moments and every other marked move, in the order of play."""
    key = key_moments(review)
    return [move for move in review.moves if move.mark or move in key]


def better_play(review: Review, move: ReviewedMove) -> tuple[Move, ...]:
    """The coach's or else, for the move that lost the game, how the solver's win begins."""
    if move.better or not move.lost_game:
        return move.better or ()
    return up_to_card(review.last_winning_line or (), _CARDS_OF_A_WINNING_LINE)


def up_to_card(line: tuple[Move, ...], count: int) -> tuple[Move, ...]:
    """The beginning of a line that holds its first `count` moves of cards."""
    ends = [index + 1 for index, move in enumerate(line) if move != DRAW]
    return line[: max(ends[:count], default=0)]


def is_fault(move: ReviewedMove) -> bool:
    """Whether the move is held against the player, rather than against the cards."""
    return bool(move.mark) or (move.lost_game and not move.unlucky)


def _weight(move: ReviewedMove) -> tuple[bool, float]:
    return move.lost_game, move.given_away if move.mark else _WEIGHT_OF_LUCK * abs(move.luck)
