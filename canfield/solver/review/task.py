"""The way in to a review, for the command line and the solver's process."""

from collections.abc import Iterator

from canfield.language import tr
from canfield.rules import CanfieldError, Link, Move
from canfield.rules.errors import grouped
from canfield.rules.moves import DRAW
from canfield.solver.budget import Interrupted
from canfield.solver.review.report import MAX_REVIEWED_MOVES, Attempt, Review, ReviewedMove


def review(link: Link, *, interrupted: Interrupted | None = None) -> Iterator[Review]:
    """A task that yields the whole review several times, each more complete than the last.

    Quick verdicts come first, then the odds and marks from the first move on, then the verdicts
    that needed more time. The last one is `finished`, unless `interrupted` ended the task.
    Raises IllegalMoveError, or CanfieldError for more than MAX_REVIEWED_MOVES.
    `canfield.wording.review_wording` puts a review into words.
    """
    if len(link.moves) > MAX_REVIEWED_MOVES:
        message = tr("This game has too many moves to analyse: the limit is {limit}.")
        raise CanfieldError(message.format(limit=grouped(MAX_REVIEWED_MOVES)))
    # The window imports this module to name the task, but never searches in its own process.
    from canfield.solver.review.reviewing import reviews

    yield from reviews(link, interrupted or (lambda: False))


def attempt(link: Link, first_ply: int, *, interrupted: Interrupted | None = None) -> Attempt:
    """A task: whether the moves after `first_ply` are as good as the coach's, on the cards seen."""
    from canfield.solver.coach.history import SeenHistory
    from canfield.solver.review.judging import judge_attempt

    return judge_attempt(SeenHistory(link.positions()[0], link.moves), first_ply)


def answer(
    link: Link, played: Move | None, *, interrupted: Interrupted | None = None
) -> ReviewedMove:
    """A task: the better play in a fault's position, and the cause if the move played is known."""
    from canfield.solver.coach.history import SeenHistory
    from canfield.solver.review.explaining import coach_play
    from canfield.solver.review.judging import judge

    start, ply = link.positions()[0], len(link.moves) + 1
    if played and (judged := judge(SeenHistory(start, (*link.moves, played)), ply)).mark:
        return judged
    line = coach_play(SeenHistory(start, link.moves), ply - 1)
    return ReviewedMove(ply, played or DRAW, better=line)
