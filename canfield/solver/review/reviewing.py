"""Joins the solver's verdicts and the coach's judgements into reviews."""

from collections.abc import Iterator
from time import process_time

from canfield.rules import Link
from canfield.solver.advice import coached_game
from canfield.solver.budget import Interrupted
from canfield.solver.coach.estimates import LEAST_ODDS
from canfield.solver.coach.history import SeenHistory
from canfield.solver.coach.planning import proven_lost
from canfield.solver.coaches import has_odds
from canfield.solver.review.explaining import explained_by_best_line, explained_by_win
from canfield.solver.review.hindsight import (
    TurningPoint,
    best_play,
    cards_up_alongside,
    last_winnable,
    lost_cards,
)
from canfield.solver.review.judging import judge, odds_at
from canfield.solver.review.report import Comparison, Review, ReviewedMove
from canfield.solver.verdict import Verdict

_QUICK_SECONDS = 0.3
_PATIENT_SECONDS = 4.0
_SECONDS_TO_A_FIRST_MOMENT = 2.5
_MOVES_PER_UPDATE = 12
_SLIGHT_FALL = 0.06
_PROVEN_ODDS = {Verdict.WINNABLE: 1.0, Verdict.LOST: 0.0}


def reviews(link: Link, interrupted: Interrupted) -> Iterator[Review]:
    """See `canfield.solver.review.task.review`."""
    began, history = process_time(), SeenHistory(link.positions()[0], link.moves)
    moves = [ReviewedMove(ply, move) for ply, move in enumerate(link.moves, start=1)]
    point = last_winnable(link, max_seconds=_QUICK_SECONDS, interrupted=interrupted)
    odds = odds_at(history, 0) if has_odds(link.rules) else None
    comparison = reached_end = None

    def so_far(*, settled: bool = False) -> Review:
        decided = (_with_verdict(history, move, point) for move in moves)
        turned = tuple(_with_turn(history, move, point, settled=settled) for move in decided)
        verdict = _verdict(point, 0)
        return Review(verdict, odds, turned, point.moves, False, reached_end, comparison)

    if odds is not None:
        turning = point.first_lost if point.exact and point.first_lost <= len(moves) else None
        for count, move in enumerate(_judgements(history, turning)):
            if interrupted():
                return
            moves[move.ply - 1] = move
            if count % _MOVES_PER_UPDATE == 0 or _with_verdict(history, move, point).is_notable:
                yield so_far()
        end = history.seen(len(moves))
        reached_end = end.position.won or proven_lost(end)
    yield (review := so_far())
    if link.rules.scored:
        for ply, cards, line in lost_cards(link.positions(), interrupted):
            costly = moves[ply - 1]._replace(cards_lost=cards)
            moves[ply - 1] = explained_by_best_line(history, costly, line)
            yield (review := so_far())
    if odds is None and not interrupted():
        comparison = _comparison(link, point, interrupted)
        yield (review := so_far(settled=True))  # the last sure win is a moment meanwhile
    if not point.exact and point.verdict is not Verdict.LOST:
        # A player who has nothing to look at yet is not kept waiting for as long.
        left = max(_QUICK_SECONDS, began + _SECONDS_TO_A_FIRST_MOMENT - process_time())
        seconds = _PATIENT_SECONDS if review.moments else left
        point = last_winnable(link, max_seconds=seconds, known=point, interrupted=interrupted)
        if comparison and point.verdict is Verdict.WINNABLE:
            comparison = _comparison(link, point, interrupted)
    if not interrupted():
        yield so_far(settled=True)._replace(finished=True)


def _comparison(link: Link, point: TurningPoint, interrupted: Interrupted) -> Comparison:
    positions, best = link.positions(), best_play(link, point, interrupted)
    coached = link._replace(moves=coached_game(positions[0])) if link.rules.scored else None
    return Comparison(
        tuple(position.cards_up for position in positions),
        cards_up_alongside(link, best.moves),
        best,
        coached.position().cards_up if coached else None,
    )


def _judgements(history: SeenHistory, turning: int | None) -> Iterator[ReviewedMove]:
    """The move that lost the game, which is sure to be a moment, then all in the order of play.

    Reserve cards after which the odds held take longest to judge and are seldom faults, so at
    first they only get their odds.
    """
    later = []
    if turning:
        yield judge(history, turning)
    for ply, move in enumerate(history.moves, start=1):
        if ply == turning:
            continue
        before, after = odds_at(history, ply - 1), odds_at(history, ply)
        assert before is not None
        assert after is not None
        if history.position(ply - 1).frees_reserve(move) and before - after < _SLIGHT_FALL:
            later.append(ply)
            yield ReviewedMove(ply, move, odds=after)
        else:
            yield judge(history, ply)
    for ply in later:
        yield judge(history, ply)


def _with_verdict(history: SeenHistory, move: ReviewedMove, point: TurningPoint) -> ReviewedMove:
    """With nothing hidden, the least odds only mean that the coach's search ran out."""
    verdict = _verdict(point, move.ply)
    if move.odds == LEAST_ODDS and not history.seen(move.ply).unseen:
        move = move._replace(odds=_PROVEN_ODDS.get(verdict), luck=0.0, given_away=0.0)
    return move._replace(verdict=verdict)


def _with_turn(
    history: SeenHistory, move: ReviewedMove, point: TurningPoint, *, settled: bool
) -> ReviewedMove:
    """If the win slips away with this move, say so, and how it could have been kept."""
    if _verdict(point, move.ply - 1) is not Verdict.WINNABLE or move.verdict is Verdict.WINNABLE:
        return move
    lost_game = move.verdict is Verdict.LOST
    if move.better:
        return move._replace(lost_game=lost_game)
    if not (lost_game or settled):
        return move
    move = move._replace(lost_game=lost_game, ends_proof=not lost_game)
    return explained_by_win(history, move, point.moves or ())


def _verdict(point: TurningPoint, ply: int) -> Verdict:
    if point.verdict is Verdict.WINNABLE and ply <= point.ply:
        return Verdict.WINNABLE
    return Verdict.LOST if ply >= point.first_lost else Verdict.UNKNOWN
