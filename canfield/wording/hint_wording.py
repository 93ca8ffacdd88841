"""A hint in a player's words: the move, its reason and its aim."""

from collections.abc import Sequence

from canfield.engine.advice.automatic_moves import leading_draws
from canfield.engine.advice.hint_reasons import (
    Aim,
    Explanation,
    Goal,
    HeldBack,
    Holding,
    Reason,
    explain,
)
from canfield.engine.advice.hints import Hint
from canfield.engine.advice.progress import stock_is_new
from canfield.engine.game import Game
from canfield.language import tr
from canfield.rules import Move, Pile, Position
from canfield.rules.moves import COLUMNS, DRAW
from canfield.wording.names import move_phrase, sentence, the_card


def hint_sentences(game: Game, hint: Hint) -> str:
    words = _sentences(game.position, hint.plan, hint.explanation)
    if hint.is_alternative:
        return tr("Another move. {advice}").format(advice=words)
    if hint.has_no_alternative:
        return tr("{advice} No other move is useful.").format(advice=words)
    return words


def hint_words(game: Game, plan: Sequence[Move]) -> str:
    """For a plan that is not the coach's own. It must stop at the first unseen card."""
    why = explain(game.seen.position, tuple(plan), stock_is_new=stock_is_new(game))
    return _sentences(game.position, plan, why)


def winning_hint_words(position: Position, line: Sequence[Move]) -> str:
    why = explain(position, tuple(line))
    return tr("To win, {advice}.").format(advice=_advice(position, line, why))


def no_safe_card_words(position: Position) -> str:
    for move in position.legal_moves():
        if move.target is Pile.FOUNDATION:
            words = tr("No card is safe to send up: {card} could still be of use where it is.")
            return words.format(card=the_card(position.lead_card(move)))
    return tr("No card can go up to a foundation for now.")


def _sentences(position: Position, plan: Sequence[Move], why: Explanation) -> str:
    parts = [_advice(position, plan, why)]
    if why.held_back:
        parts.append(_holding_back(why.held_back))
    if why.aim:
        parts.insert(0 if why.aim.goal is Goal.MORE_CARDS else len(parts), _aim(why.aim))
    if plan[0].target in COLUMNS and not position.refusal(plan[0]._replace(target=Pile.FOUNDATION)):
        parts.append(tr("drag the card: a click would send it up"))
    return " ".join(f"{sentence(part)}." for part in parts)


def _advice(position: Position, plan: Sequence[Move], why: Explanation) -> str:
    card, move = the_card(why.card) if why.card else "", plan[0]
    if move == DRAW:
        return _draws(position, len(leading_draws(plan)), why.reason, card)
    if why.card in position.reserve[-1:]:
        card = tr("{card} from the reserve").format(card=card)
    if move.target in COLUMNS:
        action = tr("play {move}").format(move=move_phrase(position, move))
    else:
        action = tr("send {card} up").format(card=the_card(position.lead_card(move)))
    if why.reason is Reason.SERVES_THE_AIM:
        return action
    reason = _reason(why.reason).format(card=card)
    return tr("{action}: {reason}").format(action=action, reason=reason)


def _draws(position: Position, clicks: int, reason: Reason, card: str) -> str:
    if reason is Reason.SEES_STOCK:
        return tr("draw: the stock has cards that you have not seen")
    if reason is Reason.SEES_STOCK_FIRST:
        return tr("draw: it is best to see more of the stock before you play {card}").format(
            card=card
        )
    if reason is Reason.REACHES_SOME_CARD:
        click = tr("draw") if position.stock else tr("turn the waste over")
        return tr("{click}: a card that can be played is further on").format(click=click)
    reached, draws = position, 0
    for _ in range(clicks):
        draws = draws + 1 if reached.stock else 0
        reached = reached.play(DRAW)
    if draws == clicks:
        advice = tr("draw {times} to reach {card}")
    elif position.stock or draws < clicks - 1:
        advice = tr("draw to the end: {card} comes on a later pass")
        if reached.redeals <= position.redeals + 1:
            advice = tr("draw to the end: {card} comes on the next pass")
    else:
        advice = tr("turn the waste over, then draw {times} to reach {card}")
    spelled = {1: tr("once"), 2: tr("twice"), 3: tr("three times")}
    times = spelled.get(draws, tr("{count} times").format(count=draws))
    return advice.format(times=times, card=card)


def _reason(reason: Reason) -> str:
    return {
        Reason.WINS: tr("that finishes the game"),
        Reason.EMPTIES_RESERVE: tr("the reserve will be empty"),
        Reason.SHOWS_RESERVE: tr("you will see the reserve’s next card"),
        Reason.FREES_COLUMN: tr("that frees a column for {card}"),
        Reason.JOINS: tr("joining two columns over the base rank frees one for {card}"),
        Reason.PREPARES_JOIN: tr("building on the base rank will let you join two columns"),
        Reason.UNDOES_JOIN: tr(
            "the run comes apart at the base rank, so that {card} can start its foundation"
        ),
        Reason.LETS_UP: tr("that uncovers {card}, which can then go up"),
        Reason.UNCOVERS: tr("that uncovers {card}"),
        Reason.SUPPORTS: tr("{card} can then go on it"),
        Reason.PRECEDES: tr("{card} can follow"),
        Reason.SHIFTS: tr("that shifts the stock, so as to reach {card}"),
        Reason.MAY_SUPPORT: tr("a card of the reserve could lie on it"),
        Reason.EMPTIES_COLUMN: tr("that empties a column"),
        Reason.IS_SAFE: tr("no card needs to lie on it any more"),
        Reason.STARTS_FOUNDATION: tr("that starts a foundation"),
        Reason.GOES_UP: tr("that makes one more card up"),
        Reason.LEAVES_WASTE: tr("that leaves one card fewer in the waste"),
    }[reason]


def _holding_back(held: HeldBack) -> str:
    return {
        Holding.SUPPORTS: tr("do not send {held} up: {card} is to go on it"),
        Holding.HIDES: tr("do not send {held} up: that would shift the stock, and hide {card}"),
        Holding.IS_BUILT: tr("do not send {held} up: its place is in a column"),
        Holding.GOES_UP_LATER: tr("{held} will go up afterwards"),
        Holding.SHIFTS: tr("do not send {held} up: that would shift the next pass"),
        Holding.MAY_SUPPORT: tr("do not send {held} up: a card of the reserve could lie on it"),
    }[held.why].format(held=the_card(held.card), card=held.other and the_card(held.other))


def _aim(aim: Aim) -> str:
    if aim.goal is Goal.MORE_CARDS:
        return tr("you can still send %n card(s) up", "", aim.cards_up)
    if aim.card is None:
        return tr("the aim is to put every card in order in the columns")
    card, others = the_card(aim.card), [the_card(it) for it in aim.through]
    cards = "".join(others)
    if len(others) > 1:
        cards = tr("{card} and {other}").format(card=others[0], other=others[1])
    if aim.goal is Goal.RESERVE_AFTERWARDS:
        if not cards:
            return tr("{card} will only leave the reserve afterwards").format(card=card)
        words = tr("the aim is to play {cards} too, before {card} leaves the reserve")
        return words.format(card=card, cards=cards)
    words = {
        Goal.RESERVE: tr("the aim is to get {card} out of the reserve"),
        Goal.RESERVE_UP: tr("the aim is to send {card} up from the reserve"),
        Goal.COLUMN: tr("the aim is to free a column for {card} from the reserve"),
        Goal.FOUNDATION: tr("the aim is to send {card} up"),
    }[aim.goal].format(card=card)
    return tr("{aim}, by way of {cards}").format(aim=words, cards=cards) if cards else words
