"""Which moves of a review are worth a stop."""

from canfield.solver.review.report import Review, ReviewedMove
from canfield.wording.review_wording import move_label

KEY_MOMENTS = 4
_WEIGHT_OF_LUCK = 0.4  # there is more to learn from a fault than from a card


def key_moments(review: Review, count: int = KEY_MOMENTS) -> list[ReviewedMove]:
    """The few moves that mattered most, the decisive one among them, in the order of play."""
    decisive = review.decisive_move

    def weight(move: ReviewedMove) -> tuple[bool, float]:
        return move is decisive, move.given_away if move.mark else _WEIGHT_OF_LUCK * abs(move.luck)

    return sorted(sorted(filter(move_label, review.moves), key=weight)[-count:])


def stops(review: Review) -> list[ReviewedMove]:
    """The key moments and every other costly move, in the order of play."""
    key = key_moments(review)
    return [move for move in review.moves if move.mark or move.cards_lost or move in key]
