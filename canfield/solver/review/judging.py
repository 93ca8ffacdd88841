"""What one move gave away, on the cards that could be seen when it was played."""

from statistics import fmean

from canfield.rules import DECK, Move
from canfield.rules.moves import DRAW
from canfield.rules.seen import Seen
from canfield.solver.coach.estimates import SMALLEST_LEARNT_RESERVE, estimate, stated
from canfield.solver.coach.history import SeenHistory
from canfield.solver.coach.lookahead import best_way
from canfield.solver.coach.planning import plan
from canfield.solver.review.report import Mark, ReviewedMove
from canfield.solver.verdict import Verdict

_MARKS = ((0.25, Mark.BLUNDER), (0.12, Mark.MISTAKE), (0.06, Mark.INACCURACY))
_CONFIRMING_LOSS = 0.03
_THOROUGH_EFFORT = 2_000
_EFFORT_PER_CARD = 80


def judge(history: SeenHistory, ply: int) -> ReviewedMove:
    """The move that leads to position `ply`, under rules with odds. Its verdict is left unknown."""
    move, seen = history.moves[ply - 1], history.seen(ply - 1)
    (advised, before), after = history.advice(ply - 1), history.advice(ply).odds
    assert before is not None
    assert after is not None
    obeyed, shows_card = advised[:1] == (move,), seen.shows_unseen_card(history.position(ply))
    if not shows_card:
        kept = after
    elif obeyed or move == DRAW:
        kept = before
    else:
        kept = stated(seen, estimate(seen, move))
        if before - kept >= _MARKS[-1][0] and not seen.unseen_in_stock:
            kept = _mean_odds_after(seen, move)
    judged = ReviewedMove(ply, move, odds=after, luck=after - kept, given_away=before - kept)
    mark = next((mark for least, mark in _MARKS if before - kept >= least), None)
    if mark is None or obeyed or not _is_confirmed(seen, advised, move):
        return judged
    return judged._replace(mark=mark, better=advised)


def with_verdict(
    history: SeenHistory, judged: ReviewedMove, before: Verdict, after: Verdict
) -> ReviewedMove:
    """Add the solver's verdicts, and keep the mark in line with what they prove."""
    lost_game = before is Verdict.WINNABLE and after is Verdict.LOST
    judged = judged._replace(verdict=after, lost_game=lost_game)
    if judged.mark and after is not Verdict.LOST and not history.seen(judged.ply - 1).unseen:
        return judged._replace(mark=None, better=None)  # the coach merely gave up too soon
    if judged.unlucky and judged.odds == judged.luck and judged.given_away > 0:
        # However little was left to give, a dead end that could be foreseen is not bad luck.
        advised = history.advice(judged.ply - 1).moves
        if advised[:1] != (judged.move,):
            return judged._replace(mark=Mark.INACCURACY, better=advised)
    return judged


def _mean_odds_after(seen: Seen, move: Move) -> float:
    """Over each card that the move may show. The network alone misjudges moves it never makes."""
    cards = seen.unseen
    orders = (cards[cut:] + cards[:cut] for cut in range(len(cards)))
    outcomes = (Seen.of(seen.dealt(order).play(move), len(DECK)) for order in orders)
    return fmean(plan(outcome).odds or 0.0 for outcome in outcomes)


def _is_confirmed(seen: Seen, advised: tuple[Move, ...], move: Move) -> bool:
    """A second opinion, so that nobody is blamed for a slip of the network or a short search."""
    if seen.unseen_in_stock or not seen.unseen:
        return True
    after = seen.position.play(move)
    rest = () if seen.shows_unseen_card(after) else best_way(after, _THOROUGH_EFFORT).moves
    if not (rest or seen.shows_unseen_card(after)):
        return True
    loss = _one_card_further(seen, advised) - _one_card_further(seen, (move, *rest))
    return loss >= _CONFIRMING_LOSS


def _one_card_further(seen: Seen, moves: tuple[Move, ...]) -> float:
    """The odds after a way to the next reserve card, from a search for each card that it may be."""
    position = seen.position
    for move in moves:
        position = position.play(move)
    cards = position.reserve
    outcomes = [position._replace(reserve=cards[cut:] + cards[:cut]) for cut in range(len(cards))]
    if len(cards) < SMALLEST_LEARNT_RESERVE:
        return fmean(plan(Seen(outcome, 0, 0)).odds or 0.0 for outcome in outcomes)
    return fmean(best_way(outcome, _EFFORT_PER_CARD).odds for outcome in outcomes)
