"""Everything that a hint can say, with its check."""

from itertools import pairwise, takewhile
from types import SimpleNamespace

from canfield.engine.advice.automatic_moves import safe_moves
from canfield.engine.advice.hints import choose_hint
from canfield.engine.game import Game
from canfield.engine.taps import tapped_move
from canfield.rules import DECK, Move, Pile
from canfield.rules.moves import DRAW
from canfield.rules.plain_moves import arrangements, is_progress, progress_moves
from canfield.rules.seen import Seen
from canfield.solver import advise
from canfield.wording.hint_wording import (
    hint_sentences,
    no_safe_card_words,
    winning_hint_words,
)
from canfield.wording.names import the_card
from tests.wording.claims import Claims, along, card, play_named, plays, waste_tops

claim = Claims()
_TIMES = {"once": 1, "twice": 2, "three times": 3}


def check_hints(link):
    """At the end of a game: the hint, the next one, and the word on safe cards."""
    game, shown = Game(link), None
    plan, unseen = advise(game.positions[0], link.moves).moves, _unseen(game)
    for _ in range(2):
        if hint := choose_hint(game, plan, shown):
            words = hint_sentences(game, hint)
            claim.check(words, _situation(game, hint.plan, shown))
            assert not [it for it in unseen if the_card(it) in words.lower()], link
            assert hint.card is None or the_card(hint.card) in words, link
            shown = hint.plan[0]
    if not safe_moves(game.position):
        claim.check(no_safe_card_words(game.position), _situation(game, (), None))


def check_winning_hint(link, line):
    game = Game(link)
    claim.check(winning_hint_words(game.position, line), _situation(game, line, None))


def _unseen(game):
    return Seen.of(game.position, game.turned).unseen


def _situation(game, plan, shown):
    positions = along(game.position, plan)
    return SimpleNamespace(
        **{"link": game.link, "game": game, "plan": plan, "shown": shown},
        **{"now": positions[0], "next": positions[:2][-1], "last": positions[-1]},
        draws=positions[: len(list(takewhile(lambda move: move == DRAW, plan))) + 1],
        plays=plays(game.position, plan),
    )


def _cards_that_go_up(position):
    return [position.lead_card(it) for it in position.legal_moves() if it.target is Pile.FOUNDATION]


def _reaches(hint, words):
    return hint.draws[-1].waste[-1] == card(words) and card(words) in dict(hint.plays)


def _next_pass(position):
    while position.stock:
        position = position.play(DRAW)
    return waste_tops(position)


def _count(times):
    return _TIMES.get(times) or int(times.split()[0])


@claim("to win")
def _(hint):
    return hint.last.won


@claim("another move")
def _(hint):
    return hint.shown not in (None, hint.plan[0])


@claim("no other move is useful")
def _(hint):
    others = set(hint.now.legal_moves()) - {hint.plan[0]}
    return not any(is_progress(hint.now, move) for move in others)


@claim("play {move}")
def _(hint, move):
    return hint.plays[0] == play_named(move) and ("run" in move) == (hint.plan[0].size > 1)


@claim("that finishes the game")
def _(hint):
    return hint.next.won


@claim("the reserve will be empty")
def _(hint):
    return hint.now.reserve and not hint.next.reserve


@claim("you will see the reserve’s next card")
def _(hint):
    return 0 < len(hint.next.reserve) < len(hint.now.reserve)


@claim("that uncovers {card}")
def _(hint, words):
    piles = Pile.WASTE, Pile.RESERVE, *hint.now.rules.column_piles
    return any(
        hint.next.cards(pile)[-1:] == (card(words),) and card(words) in hint.now.cards(pile)[:-1]
        for pile in piles
    )


@claim("that empties a column")
def _(hint):
    return not hint.next.cards(hint.plan[0].source) and hint.plan[0].source in "1234"


@claim("that is one more card up")
def _(hint):
    return hint.next.cards_up == hint.now.cards_up + 1


@claim("that takes a card out of the waste")
def _(hint):
    return len(hint.next.waste) == len(hint.now.waste) - 1


@claim("{card} can follow")
def _(hint, words):
    played = hint.now.cards(hint.plan[0].source)[-1]
    piles = (*hint.last.foundations, *hint.last.columns)
    return (card(words), played) in hint.plays or any(
        (played, card(words)) in pairwise(pile) for pile in piles
    )


@claim("{card}, from the reserve, can follow")
def _(hint, words):
    return card(words) in hint.now.reserve and card(words) in dict(hint.plays[1:])


@claim("drag {card}: a click would send it up")
def _(hint, words):
    move = hint.plan[0]
    tapped = tapped_move(hint.game, move.source, move.size, move)
    return hint.plays[0][0] == card(words) and tapped.target is Pile.FOUNDATION != move.target


@claim("draw: the stock has cards that you have not seen")
def _(hint):
    turned = {it for position in hint.game.positions for it in position.waste}
    return hint.plan[0] == DRAW and set(hint.now.stock) - turned


@claim("draw")
def _(hint):
    return hint.plan[0] == DRAW and hint.now.stock


@claim("turn the waste over")
def _(hint):
    return hint.plan[0] == DRAW and not hint.now.stock


@claim("a card that can be played is further on")
def _(hint):
    return any(
        any(move.source is Pile.WASTE for move in progress_moves(table._replace(waste=(top,))))
        for top in waste_tops(hint.next)
        for _, table in arrangements(hint.now, 150)
    )


@claim("draw {times} to reach {card}")
def _(hint, times, words):
    return _reaches(hint, words) and len(hint.draws) - 1 == _count(times) and hint.now.stock


@claim("turn the waste over, then draw {times} to reach {card}")
def _(hint, times, words):
    return _reaches(hint, words) and len(hint.draws) - 2 == _count(times) and not hint.now.stock


@claim("draw to the end: {card} comes on the next pass")
def _(hint, words):
    return _reaches(hint, words) and sum(not it.stock for it in hint.draws[:-1]) == 1


@claim("wait before you send {card} up: another card may need to lie on it")
def _(hint, held):
    in_play = set(DECK).difference(*hint.now.foundations)
    holds_one = any(hint.now.can_lie_on(other, card(held)) for other in in_play)
    return card(held) in _cards_that_go_up(hint.now) and holds_one


@claim("wait before you send {card} up: that would shift the next pass")
def _(hint, held):
    position = hint.now
    after = position.play(Move(Pile.WASTE, Pile.FOUNDATION))
    changed = _next_pass(position) ^ _next_pass(after)
    return position.waste[-1] == card(held) and changed - {card(held)}


@claim("leave {card} for now")
def _(hint, held):
    return card(held) in _cards_that_go_up(hint.now) and hint.plan[0] == DRAW


@claim("do not send {card} up yet: {card} can be played on it")
def _(hint, held, guest):
    return card(held) in _cards_that_go_up(hint.now) and (card(guest), card(held)) in hint.plays


@claim("do not send {card} up yet: that would shift the stock, and hide {card}")
def _(hint, held, wanted):
    shifts = hint.now.waste[-1] == card(held) and hint.now.rules.cards_per_draw > 1
    return shifts and hint.now.can_go_up(card(held)) and card(wanted) in dict(hint.plays)


@claim("this way wins the game")
def _(hint):
    return hint.last.won


@claim("other cards are to be played first")
def _(hint):
    return next(move for move in hint.plan if move != DRAW).source is not Pile.RESERVE


@claim("this way gets {card} out of the reserve")
def _(hint, words):
    return hint.now.reserve[-1] == card(words) and card(words) not in hint.last.reserve


@claim("no card can go up to a foundation for now")
def _(hint):
    return not _cards_that_go_up(hint.now)


@claim("no card is safe to send up: {card} could still be of use where it is")
def _(hint, words):
    position, held = hint.now, card(words)
    in_play = set(DECK).difference(*position.foundations)
    holds_one = any(position.can_lie_on(other, held) for other in in_play)
    sets_the_groups = position.waste[-1:] == (held,) and position.stock
    return held in _cards_that_go_up(position) and (holds_one or sets_the_groups)
