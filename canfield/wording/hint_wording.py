"""The first move of a plan in a player's words, with a reason that is true."""

from collections.abc import Sequence
from itertools import accumulate, pairwise, takewhile

from canfield.engine.advice.hints import Hint, card_drawn_towards
from canfield.engine.game import Game
from canfield.language import tr
from canfield.rules import DECK, Card, Move, Pile, Position
from canfield.rules.moves import COLUMNS, DRAW
from canfield.rules.plain_moves import stock_cycle
from canfield.rules.seen import Seen
from canfield.wording.names import move_phrase, sentence, the_card

_MOVES_THAT_FOLLOW_SOON = 8


def hint_sentences(game: Game, hint: Hint) -> str:
    words = hint_words(game, hint.plan)
    if hint.is_alternative:
        return tr("Another move. {advice}").format(advice=words)
    if hint.has_no_alternative:
        return tr("{advice} No other move is useful.").format(advice=words)
    if hint.held_back:
        waits = _why_wait(Seen.of(game.position, game.turned), hint, hint.held_back)
        return f"{words} {sentence(waits)}".rstrip()
    return words


def no_safe_card_words(position: Position) -> str:
    if card := _card_that_can_go_up(position):
        words = tr("No card is safe to send up: {card} could still be of use where it is.")
        return words.format(card=card)
    return tr("No card can go up to a foundation for now.")


def hint_words(game: Game, plan: Sequence[Move]) -> str:
    """They are made from the seen cards alone. The plan must stop at the first unseen card."""
    seen = Seen.of(game.position, game.turned)
    if tuple(plan) == (DRAW,) and game.turned < len(game.positions[0].stock):
        # Even a last card, which is known by elimination, may be the only reason to draw.
        advice = tr("draw: the stock has cards that you have not seen")
    else:
        advice = _advice(seen.position, plan, frozenset(seen.unseen))
    words = sentence(advice) + "."
    return _warn_of_a_tap(words, game.position, plan[0])


def winning_hint_words(position: Position, line: Sequence[Move]) -> str:
    words = tr("To win, {advice}.").format(advice=_advice(position, line, frozenset()))
    return _warn_of_a_tap(words, position, line[0])


def _why_wait(seen: Seen, hint: Hint, held_back: Move) -> str:
    position = seen.position
    names = {"held": the_card(position.lead_card(held_back))}
    if hint.needs_waiting and hint.card:
        text = tr("Do not send {held} up yet: {card} can be played on it.")
        if not _is_built_on(position, hint.plan, hint.card, position.lead_card(held_back)):
            text = tr("Do not send {held} up yet: that would shift the stock, and hide {card}.")
        return text.format(card=the_card(hint.card), **names)
    if seen.unseen_in_stock:
        return _risk_of_sending_up(position, held_back).format(**names)
    last = list(accumulate(hint.plan, Position.play, initial=position))[-1]
    if last.won:
        return tr("Leave {held} for now: this way wins the game.").format(**names)
    if held_back.source is Pile.RESERVE:
        first = next((it for it in hint.plan if it != DRAW), held_back)
        text = tr("Leave {held} for now: other cards are to be played first.")
        return "" if first.source is Pile.RESERVE else text.format(**names)
    if len(last.reserve) < len(position.reserve):
        text = tr("Leave {held} for now: this way gets {card} out of the reserve.")
        return text.format(card=the_card(position.reserve[-1]), **names)
    return ""


def _risk_of_sending_up(position: Position, move: Move) -> str:
    card = position.lead_card(move)
    if _next_pass(position) - {card} != _next_pass(position.play(move)):
        return tr("Wait before you send {held} up: that would shift the next pass.")
    in_play = set(DECK).difference(*position.foundations)
    if any(position.can_lie_on(other, card) for other in in_play):
        return tr("Wait before you send {held} up: another card may need to lie on it.")
    return ""


def _next_pass(position: Position) -> set[Card]:
    """The cards that come on top of the waste once the stock has run out."""
    while position.stock:
        position = position.play(DRAW)
    return {drawn.waste[-1] for drawn in stock_cycle(position) if drawn.waste}


def _is_built_on(position: Position, plan: Sequence[Move], card: Card, support: Card) -> bool:
    return any(
        (support, card) in pairwise(column)
        for reached in accumulate(plan, Position.play, initial=position)
        for column in reached.columns
    )


def _card_that_can_go_up(position: Position) -> str:
    """Its name, or nothing."""
    move = next((it for it in position.legal_moves() if it.target is Pile.FOUNDATION), None)
    return the_card(position.lead_card(move)) if move else ""


def _warn_of_a_tap(words: str, position: Position, move: Move) -> str:
    if move.target in COLUMNS and not position.refusal(move._replace(target=Pile.FOUNDATION)):
        warning = tr("{advice} Drag {card}: a click would send it up.")
        return warning.format(advice=words, card=the_card(position.lead_card(move)))
    return words


def _advice(position: Position, plan: Sequence[Move], unseen: frozenset[Card]) -> str:
    if plan[0] == DRAW:
        return _draws(position, plan, unseen)
    return tr("play {move}: {reason}").format(
        move=move_phrase(position, plan[0]), reason=_reason(position, plan, unseen)
    )


def _draws(position: Position, plan: Sequence[Move], unseen: frozenset[Card]) -> str:
    clicks = len(list(takewhile(lambda move: move == DRAW, plan)))
    reached, draws, turns_over = position, 0, False
    for _ in range(clicks):
        draws, turns_over = (draws + 1, turns_over) if reached.stock else (0, True)
        reached = reached.play(DRAW)
    wanted = card_drawn_towards(position, plan)
    if wanted is None or wanted in unseen:
        if unseen.intersection(position.stock):
            return tr("draw: the stock has cards that you have not seen")
        click = tr("draw") if position.stock else tr("turn the waste over")
        return tr("{click}: a card that can be played is further on").format(click=click)
    if not turns_over:
        advice = tr("draw {times} to reach {card}")
    elif position.stock:
        advice = tr("draw to the end: {card} comes on the next pass")
    else:
        advice = tr("turn the waste over, then draw {times} to reach {card}")
    spelled = {1: tr("once"), 2: tr("twice"), 3: tr("three times")}
    times = spelled.get(draws, tr("{count} times").format(count=draws))
    return advice.format(times=times, card=the_card(wanted))


def _reason(position: Position, plan: Sequence[Move], unseen: frozenset[Card]) -> str:
    move = plan[0]
    after = position.play(move)
    if after.won:
        return tr("that finishes the game")
    if position.frees_reserve(move):
        return _reserve_reason(after)
    if follower := _what_follows(position, plan, unseen):
        return follower
    if position.empties_column(move):
        return tr("that empties a column")
    if move.source in COLUMNS and move.target in COLUMNS:
        return tr("that uncovers {card}").format(card=the_card(after.cards(move.source)[-1]))
    if move.target is Pile.FOUNDATION:
        return tr("that is one more card up")
    if after.waste:
        return tr("that uncovers {card}").format(card=the_card(after.waste[-1]))
    return tr("that takes a card out of the waste")


def _reserve_reason(after: Position) -> str:
    if not after.reserve:
        return tr("the reserve will be empty")
    if after.rules.reserve_face_up:
        return tr("that uncovers {card}").format(card=the_card(after.reserve[-1]))
    return tr("you will see the reserve’s next card")


def _what_follows(position: Position, plan: Sequence[Move], unseen: frozenset[Card]) -> str | None:
    """The first card of the plan that soon lands on the one played now."""
    played = position.cards(plan[0].source)[-1]
    position = position.play(plan[0])
    for move in plan[1:_MOVES_THAT_FOLLOW_SOON]:
        if move != DRAW:
            card = position.lead_card(move)
            if card == played or card in unseen:
                return None
            if position.cards(position.landing(move))[-1:] == (played,):
                in_reserve = move.source is Pile.RESERVE
                words = (
                    tr("{card}, from the reserve, can follow")
                    if in_reserve
                    else tr("{card} can follow")
                )
                return words.format(card=the_card(card))
        position = position.play(move)
    return None
