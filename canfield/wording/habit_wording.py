"""One habit to take into the next game."""

from collections import defaultdict

from canfield.language import tr
from canfield.rules.moves import DRAW
from canfield.solver.review.cause import CauseKind
from canfield.solver.review.report import Review, ReviewedMove


def next_game_advice(review: Review) -> str:
    if kind := costliest_fault(review):
        return habit(kind)
    return tr("Before each move, ask yourself whether it helps to empty the reserve.")


def costliest_fault(review: Review) -> CauseKind | None:
    """The kind that cost most. The losing move costs a whole game."""
    costs: dict[CauseKind, float] = defaultdict(float)
    for move in review.moves:
        if (move.is_fault or move.cards_lost) and (kind := _lesson(move)):
            costs[kind] += move.cards_lost or (1 if move.lost_game else move.given_away)
    return max(costs, key=costs.__getitem__, default=None)


def habit(kind: CauseKind) -> str:
    """What avoids this kind of fault."""
    match kind:
        case CauseKind.OUT_OF_REACH | CauseKind.OUT_OF_STEP:
            return tr(
                "Each card played from the waste changes which ones come up on the next pass. "
                "Play the one that you need first."
            )
        case CauseKind.SUPPORT_GONE:
            return tr("Before you send a card up, check that no other needs to lie on it.")
        case CauseKind.PLACE_TAKEN:
            return tr("Before you fill a place in a column, check that no other card needs it.")
        case CauseKind.BURIED:
            return tr("Do not cover a card that will soon go up.")
        case CauseKind.PASSED:
            return tr("Before each draw, look at the waste: its card may not come back.")
        case CauseKind.TOO_SOON:
            return tr(
                "On the first pass, play little but what frees the reserve. "
                "You will choose better once you have seen the whole stock."
            )


def _lesson(move: ReviewedMove) -> CauseKind | None:
    if move.was_hasty:  # whatever hindsight shows, seeing the stock first would have avoided it
        return CauseKind.TOO_SOON
    if move.move == DRAW:
        return CauseKind.PASSED
    return move.cause.kind if move.cause else None
