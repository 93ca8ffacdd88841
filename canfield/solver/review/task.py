"""The way in to a review, for the command line and the solver's process."""

from collections.abc import Iterator

from canfield.language import tr
from canfield.rules import CanfieldError, Link
from canfield.rules.errors import grouped
from canfield.solver.budget import Interrupted
from canfield.solver.coaches import has_odds
from canfield.solver.review.report import MAX_REVIEWED_MOVES, Assessment, Review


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


def assess(link: Link, *, interrupted: Interrupted | None = None) -> Assessment | None:
    """A task: the review's accuracy and causes, without the solver's verdicts. Always the same.

    It lacks the few causes that only the solver's win shows.
    None under rules without odds, for more than MAX_REVIEWED_MOVES, or when interrupted.
    Raises IllegalMoveError.
    """
    if not has_odds(link.rules) or len(link.moves) > MAX_REVIEWED_MOVES:
        return None
    from canfield.solver.review.reviewing import assessment

    return assessment(link, interrupted or (lambda: False))
