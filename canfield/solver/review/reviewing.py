"""Joins the solver's verdicts and the coach's judgements into reviews."""

from collections.abc import Iterator

from canfield.rules import Link
from canfield.solver.budget import Interrupted
from canfield.solver.coach.history import SeenHistory
from canfield.solver.odds import has_odds
from canfield.solver.review.accuracy import Assessment, accuracy
from canfield.solver.review.explaining import explained_by_win
from canfield.solver.review.judging import judge, with_verdict
from canfield.solver.review.report import Review, ReviewedMove
from canfield.solver.review.turning_point import TurningPoint, last_winnable
from canfield.solver.verdict import Verdict

_QUICK_SECONDS = 0.3
_PATIENT_SECONDS = 4.0
_MOVES_PER_UPDATE = 12


def reviews(link: Link, interrupted: Interrupted) -> Iterator[Review]:
    """See `canfield.solver.review.task.review`."""
    history = SeenHistory(link.positions()[0], link.moves)
    moves = [ReviewedMove(ply, move) for ply, move in enumerate(link.moves, start=1)]
    point = last_winnable(link, max_seconds=_QUICK_SECONDS, interrupted=interrupted)
    odds = history.advice(0).odds if has_odds(link.rules) else None

    def so_far(*, finished: bool = False) -> Review:
        decided = tuple(_decided(history, move, point) for move in moves)
        judged = odds is not None and all(move.odds is not None for move in moves)
        score = accuracy(moves) if judged else None
        return Review(_verdict(point, 0), odds, decided, point.moves, finished, score)

    for index in range(len(moves) if has_odds(link.rules) else 0):
        if interrupted():
            return
        if index % _MOVES_PER_UPDATE == 0:
            yield so_far()
        moves[index] = judge(history, index + 1)
    if any(_verdict(point, ply) is Verdict.UNKNOWN for ply in range(len(moves) + 1)):
        yield so_far()
        point = last_winnable(link, max_seconds=_PATIENT_SECONDS, interrupted=interrupted)
    if not interrupted():
        yield so_far(finished=True)


def assessment(link: Link, interrupted: Interrupted) -> Assessment | None:
    """See `canfield.solver.review.task.assess`."""
    history, moves = SeenHistory(link.positions()[0], link.moves), []
    for ply in range(1, len(link.moves) + 1):
        if interrupted():
            return None
        moves.append(judge(history, ply))
    causes = tuple(move.cause for move in moves if move.is_serious and move.cause)
    return Assessment(accuracy(moves), causes)


def _decided(history: SeenHistory, move: ReviewedMove, point: TurningPoint) -> ReviewedMove:
    move = with_verdict(history, move, _verdict(point, move.ply - 1), _verdict(point, move.ply))
    if move.cause or not (move.lost_game and point.moves):
        return move
    explained = explained_by_win(history, move, point.moves)
    return explained if explained.cause or not move.mark else move


def _verdict(point: TurningPoint, ply: int) -> Verdict:
    if point.verdict is Verdict.WINNABLE and ply <= point.ply:
        return Verdict.WINNABLE
    return Verdict.LOST if ply >= point.first_lost else Verdict.UNKNOWN
