"""What the solver's process finds out about the play in a finished game."""

from canfield.engine.game import Game
from canfield.engine.results.grade import CoachGame, Grade
from canfield.rules import IllegalMoveError, Link, deal
from canfield.solver.advice import coached_game
from canfield.solver.budget import Interrupted
from canfield.storage.record import Record


def grade(
    record: Record, known: CoachGame | None, interrupted: Interrupted | None = None
) -> Grade | None:
    """The coach only plays the deal if its game is not `known`."""
    from canfield.solver.review.task import assess  # the window only names this task

    try:
        line = Game.from_record(record).played_line
    except IllegalMoveError:
        return None
    assessment = assess(line, interrupted=interrupted)
    if assessment is None:
        return None
    causes = tuple(str(cause.kind) for cause in assessment.causes)
    return Grade(assessment.accuracy, causes, known or _coach_game(line))


def _coach_game(link: Link) -> CoachGame:
    played = link._replace(moves=coached_game(deal(link.deal, link.rules)))
    return CoachGame(played.position().won, len(played.moves))
