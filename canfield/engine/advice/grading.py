"""What the solver's process finds out about the play in a finished game."""

from canfield.engine.game import Game
from canfield.engine.record import Record
from canfield.engine.results.grade import CoachGame, Grade
from canfield.rules import IllegalMoveError, Link, deal
from canfield.solver import advise
from canfield.solver.budget import Interrupted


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
    start, played = deal(link.deal, link.rules), link._replace(moves=())
    while advised := advise(start, played.moves).moves:
        played = played._replace(moves=(*played.moves, *advised))
    return CoachGame(played.position().won, len(played.moves))
