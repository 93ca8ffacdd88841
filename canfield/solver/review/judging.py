"""What one move gave away, on the cards that could be seen when it was played."""

from bisect import bisect_left
from statistics import fmean

from canfield.rules import DECK, Move
from canfield.rules.moves import DRAW
from canfield.rules.safe_moves import safe_move
from canfield.rules.seen import Seen
from canfield.solver.coach.estimates import SMALLEST_LEARNT_RESERVE, estimate, stated
from canfield.solver.coach.history import SeenHistory
from canfield.solver.coach.next_card import best_way
from canfield.solver.coach.planning import plan
from canfield.solver.coach.three_passes.planning import odds_before_showing, plan_across_passes
from canfield.solver.coaches import Method, coach_for, has_odds
from canfield.solver.review.explaining import explained_by_coach
from canfield.solver.review.report import Mark, ReviewedMove
from canfield.solver.verdict import Verdict

_MARKS = ((0.25, Mark.BLUNDER), (0.12, Mark.MISTAKE), (0.06, Mark.INACCURACY))
_NOISE = 0.02  # two searches of equal positions can differ by this much
_CONFIRMING_LOSS = 0.03
_THOROUGH_EFFORT = 2_000
_EFFORT_PER_CARD = 80


def judge(history: SeenHistory, ply: int) -> ReviewedMove:
    """The move that leads to position `ply`, under rules with odds. Its verdict is left unknown."""
    move, seen = history.moves[ply - 1], history.seen(ply - 1)
    before, after = odds_at(history, ply - 1), odds_at(history, ply)
    assert before is not None
    assert after is not None
    advised = history.advice(ply - 1).moves if seen.unseen or after < before else ()
    obeyed, shows_card = advised[:1] == (move,), seen.shows_unseen_card(history.position(ply))
    if not shows_card:
        kept = after
    elif not obeyed and coach_for(seen.position.rules).method is Method.THREE_PASSES:
        kept = odds_before_showing(seen, move)
    elif obeyed or move == DRAW:
        kept = before
    else:
        kept = stated(seen, estimate(seen, move))
        if before - kept >= _MARKS[-1][0] and not seen.unseen_in_stock:
            kept = _mean_odds_after(seen, move)
    loss = before - kept
    judged = ReviewedMove(ply, move, odds=after, luck=after - kept, given_away=loss)
    judged = judged._replace(unseen=len(seen.unseen), unseen_in_stock=seen.unseen_in_stock)
    if loss < _NOISE or not _is_own_choice(seen, advised, move):
        return _blameless(judged)
    mark = mark_for(loss)
    if mark is None:
        return _blameless(judged)._replace(cost=loss)
    # With nothing hidden, odds above 0 only mean that the search ran out.
    if not (_is_confirmed(seen, advised, move, before) if seen.unseen else after == 0):
        return _blameless(judged)
    return explained_by_coach(history, judged._replace(mark=mark, cost=loss))


def mark_for(loss: float) -> Mark | None:
    return next((mark for least, mark in _MARKS if loss >= least), None)


def with_verdict(
    history: SeenHistory, judged: ReviewedMove, before: Verdict, after: Verdict
) -> ReviewedMove:
    """Add the solver's verdicts, and the mark that only they can justify."""
    # Until it is judged, a losing move may yet prove to be bad luck.
    awaited = judged.odds is None and has_odds(history.position(0).rules)
    lost_game = before is Verdict.WINNABLE and after is Verdict.LOST and not awaited
    judged = judged._replace(verdict=after, lost_game=lost_game)
    if judged.unlucky and judged.odds == 0 and judged.given_away > 0:
        # However little was left to give, a dead end that could be foreseen is not bad luck.
        advised = history.advice(judged.ply - 1).moves
        if _is_own_choice(history.seen(judged.ply - 1), advised, judged.move):
            return explained_by_coach(history, judged._replace(mark=Mark.INACCURACY))
    return judged


def _is_own_choice(seen: Seen, advised: tuple[Move, ...], move: Move) -> bool:
    """Neither forced nor what a hint would say, while the coach had something else to offer."""
    return bool(advised) and move not in (advised[0], safe_move(seen.position))


def _blameless(judged: ReviewedMove) -> ReviewedMove:
    """Where a card was shown, a loss that is slight or unconfirmed cannot be told from luck."""
    if not judged.luck:
        return judged
    return judged._replace(luck=judged.luck - judged.given_away, given_away=0.0)


def _mean_odds_after(seen: Seen, move: Move) -> float:
    """Over each card that the move may show. The network alone misjudges moves it never makes."""
    cards = seen.unseen
    orders = (cards[cut:] + cards[:cut] for cut in range(len(cards)))
    outcomes = (Seen.of(seen.dealt(order).play(move), len(DECK)) for order in orders)
    return fmean(plan(outcome).odds or 0.0 for outcome in outcomes)


def _is_confirmed(seen: Seen, advised: tuple[Move, ...], move: Move, odds: float) -> bool:
    """A second opinion, so that nobody is blamed for a slip of the network or a short search."""
    after = seen.position.play(move)
    if coach_for(seen.position.rules).method is Method.THREE_PASSES:
        if seen.shows_unseen_card(after):
            return True
        kept = plan_across_passes(seen._replace(position=after), _THOROUGH_EFFORT).odds or 0.0
        return odds - kept >= _CONFIRMING_LOSS
    if seen.unseen_in_stock:
        return True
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


def odds_at(history: SeenHistory, ply: int) -> float | None:
    """A proven win also proves those before it, and a proven loss those after it."""
    if history.seen(ply).unseen:
        return history.advice(ply).odds
    plies = range(len(history.moves) + 1)
    plies = plies[bisect_left(plies, True, key=lambda it: not history.seen(it).unseen) :]
    unwon = plies[bisect_left(plies, True, key=lambda it: plan(history.seen(it)).odds != 1) :]
    return plan(history.seen(unwon[0])).odds if ply in unwon else 1.0
