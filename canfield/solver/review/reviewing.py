"""Joins the solver's verdicts and the coach's judgements into reviews."""

from collections.abc import Iterator

from canfield.rules import DECK, Link
from canfield.solver.advice import coached_game
from canfield.solver.budget import Interrupted
from canfield.solver.coach.history import SeenHistory
from canfield.solver.coaches import has_odds
from canfield.solver.review.explaining import explained_by_best_line, explained_by_win
from canfield.solver.review.hindsight import (
    TurningPoint,
    best_play,
    cards_up_alongside,
    last_winnable,
    lost_cards,
)
from canfield.solver.review.judging import judge, with_verdict
from canfield.solver.review.report import Assessment, Comparison, Review, ReviewedMove, accuracy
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

    comparison = None

    def so_far(*, finished: bool = False) -> Review:
        decided = tuple(_decided(history, move, point, finished=finished) for move in moves)
        judged = odds is not None and all(move.odds is not None for move in moves)
        score = accuracy(moves) if judged else None
        return Review(_verdict(point, 0), odds, decided, point.moves, finished, score, comparison)

    for index in range(len(moves) if has_odds(link.rules) else 0):
        if interrupted():
            return
        if index % _MOVES_PER_UPDATE == 0:
            yield so_far()
        moves[index] = judge(history, index + 1)
    if odds is None:
        yield so_far()
        comparison = _comparison(link, point, interrupted)
    if link.rules.scored:
        yield so_far()
        for ply, cards, line in lost_cards(link.positions(), interrupted):
            costly = moves[ply - 1]._replace(cards_lost=cards)
            moves[ply - 1] = explained_by_best_line(history, costly, line)
    if any(_verdict(point, ply) is Verdict.UNKNOWN for ply in range(len(moves) + 1)):
        yield so_far()
        point = last_winnable(link, max_seconds=_PATIENT_SECONDS, interrupted=interrupted)
        if comparison and point.moves and comparison.best.cards_up < len(DECK):
            comparison = _comparison(link, point, interrupted)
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


def _comparison(link: Link, point: TurningPoint, interrupted: Interrupted) -> Comparison:
    positions, best = link.positions(), best_play(link, point, interrupted)
    coached = link._replace(moves=coached_game(positions[0])) if link.rules.scored else None
    return Comparison(
        tuple(position.cards_up for position in positions),
        cards_up_alongside(link, best.moves),
        best,
        coached.position().cards_up if coached else None,
    )


def _decided(
    history: SeenHistory, move: ReviewedMove, point: TurningPoint, *, finished: bool
) -> ReviewedMove:
    before, after = _verdict(point, move.ply - 1), _verdict(point, move.ply)
    move = with_verdict(history, move, before, after)
    if finished and (before, after) == (Verdict.WINNABLE, Verdict.UNKNOWN) and not move.better:
        move = move._replace(ends_proof=True)
    if move.cause or move.cards_lost or not ((move.lost_game or move.ends_proof) and point.moves):
        return move
    explained = explained_by_win(history, move, point.moves)
    return explained if explained.cause or not move.mark else move


def _verdict(point: TurningPoint, ply: int) -> Verdict:
    if point.verdict is Verdict.WINNABLE and ply <= point.ply:
        return Verdict.WINNABLE
    return Verdict.LOST if ply >= point.first_lost else Verdict.UNKNOWN
