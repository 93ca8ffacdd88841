"""What one move gave away, on the cards that could be seen when it was played."""

from bisect import bisect_left
from statistics import fmean

from canfield.rules import DECK, Move
from canfield.rules.moves import DRAW
from canfield.rules.safe_moves import safe_move
from canfield.rules.seen import Seen
from canfield.solver.coach.estimates import LEAST_ODDS, SMALLEST_LEARNT_RESERVE, estimate, stated
from canfield.solver.coach.history import SeenHistory
from canfield.solver.coach.next_card import best_way
from canfield.solver.coach.planning import plan, proven_lost
from canfield.solver.coach.three_passes.planning import odds_before_showing, plan_across_passes
from canfield.solver.coaches import Method, coach_for
from canfield.solver.review.explaining import explained_by_coach
from canfield.solver.review.report import Attempt, Finding, Mark, ReviewedMove, settles_attempt

_MARKS = ((0.25, Mark.BLUNDER), (0.12, Mark.MISTAKE), (0.06, Mark.INACCURACY))
_NOISE = 0.02  # two searches of equal positions can differ by this much
_CONFIRMING_LOSS = 0.03
_THOROUGH_EFFORT = 2_000
_EFFORT_PER_CARD = 80


def judge(history: SeenHistory, ply: int) -> ReviewedMove:
    """The move that leads to position `ply`, under rules with odds. Its verdict is left unknown.

    A loss that nothing explains is often the same play in another order, so it is no fault.
    """
    weighed = weigh(history, ply)
    if not weighed.mark:
        return weighed
    explained = explained_by_coach(history, weighed)
    if explained.cause:
        return explained
    return weighed._replace(mark=None, cost=weighed.cost if weighed.odds_kept == 0 else 0.0)


def weigh(history: SeenHistory, ply: int) -> ReviewedMove:
    """As `judge`, but marked by the odds alone, with no better play or cause."""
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
    judged = judged._replace(
        frees_reserve=before > 0 and seen.position.frees_reserve(move),
        unseen=len(seen.unseen),
        unseen_in_stock=seen.unseen_in_stock,
    )
    # However little was left to give, a dead end that could be foreseen is marked.
    dead_end = kept == 0 and before > LEAST_ODDS
    if not (loss >= _NOISE or dead_end) or not _is_own_choice(seen, advised, move):
        return _blameless(judged)
    mark = mark_for(loss) or (Mark.INACCURACY if dead_end else None)
    if mark is None:
        return _blameless(judged)._replace(cost=loss)
    # With nothing hidden, odds above 0 only mean that the search ran out.
    if not (dead_end or (seen.unseen and _is_confirmed(seen, advised, move, before))):
        return _blameless(judged)
    return judged._replace(mark=mark, cost=loss)


def judge_attempt(history: SeenHistory, first_ply: int) -> Attempt:
    """The moves after `first_ply`, up to the first that plays a card for good or shows one.

    Draws and moves between columns settle nothing, unless they give too much away.
    """
    before, cost = odds_at(history, first_ply), 0.0
    assert before is not None
    for ply in range(first_ply + 1, len(history.moves) + 1):
        move, seen = weigh(history, ply), history.seen(ply - 1)
        cost += move.cost
        if move.mark or mark_for(cost):
            return Attempt(Finding.WORSE, ply, before, move.odds_kept or 0.0)
        if settles_attempt(seen, move.move):
            ran_out = move.odds_kept == LEAST_ODDS < before
            return Attempt(Finding.UNCLEAR if ran_out else Finding.AS_GOOD, ply, before, before)
    return Attempt(Finding.UNDER_WAY, len(history.moves), before, before)


def mark_for(loss: float) -> Mark | None:
    return next((mark for least, mark in _MARKS if loss >= least), None)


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
    if (seen := history.seen(ply)).unseen:
        return 0.0 if proven_lost(seen) else history.advice(ply).odds
    plies = range(len(history.moves) + 1)
    plies = plies[bisect_left(plies, True, key=lambda it: not history.seen(it).unseen) :]
    first = plan(history.seen(plies[0])).odds
    if first != 1 or ply == plies[0]:
        return first
    unwon = plies[bisect_left(plies, True, key=lambda it: plan(history.seen(it)).odds != 1) :]
    return plan(history.seen(unwon[0])).odds if ply in unwon else 1.0
