"""Everything that a hint can say, checked against the moves that the next hints show."""

from itertools import pairwise, takewhile
from types import SimpleNamespace

from canfield.engine.advice.automatic_moves import safe_moves
from canfield.engine.advice.hints import choose_hint
from canfield.engine.game import Game
from canfield.engine.taps import tapped_move
from canfield.rules import DECK, Move, Pile
from canfield.rules.moves import COLUMNS, DRAW
from canfield.rules.plain_moves import arrangements, is_progress, progress_moves
from canfield.solver import Verdict, advise, solve
from canfield.wording.hint_wording import (
    hint_sentences,
    no_safe_card_words,
    winning_hint_words,
)
from canfield.wording.names import the_card
from tests.engine.advice.hinted_games import hinted_plans
from tests.wording.claims import Claims, along, card, play_named, plays, waste_tops

claim = Claims()
_TIMES = {"once": 1, "twice": 2, "three times": 3}
_WASTE_UP = Move(Pile.WASTE, Pile.FOUNDATION)


def check_hinted_game(link):
    """Every hint of a player who follows them all from there."""
    plans = list(hinted_plans(link))
    followed = tuple(plan.moves[0] for plan in plans if plan.moves)
    game, was_lost = Game(link), False
    for done, plan in enumerate(plans):
        assert plan.is_lost or not was_lost, game.link
        if plan.is_lost and not was_lost:
            assert solve(game.position, max_positions=20_000).verdict is not Verdict.WINNABLE
        if not plan.moves:
            assert plan.is_lost or advise(game.positions[0], game.moves).odds != 0, game.link
            break
        was_lost = plan.is_lost
        _check(game, plan, None, followed[done:])
        game.play(plan.moves[:1])


def check_hints(link):
    """At the end of a game: the hint, the next one, and the word on safe cards."""
    game, plans = Game(link), list(hinted_plans(link, one_plan=True))
    if plans:
        followed = tuple(plan.moves[0] for plan in plans if plan.moves)
        _check(game, plans[0], _check(game, plans[0], None, followed), followed)
    if not safe_moves(game.position):
        claim.check(no_safe_card_words(game.position), _situation(game, (), None))


def check_winning_hint(link, line):
    game = Game(link)
    claim.check(winning_hint_words(game.position, line), _situation(game, line, None))


def _check(game, plan, shown, followed):
    """Returns the move that the hint shows."""
    if hint := choose_hint(game, plan, shown):
        words, move = hint_sentences(game, hint), hint.plan[0]
        claim.check(words, _situation(game, followed if move in followed[:1] else (move,), shown))
        named = {it for it in DECK if the_card(it) in words.lower()}
        assert named.isdisjoint(game.seen.unseen), game.link
        assert named.issuperset(hint.explanation.cards), game.link
        assert not (plan.is_lost and "aim" in words), game.link
        return move
    return None


def _situation(game, moves, shown):
    """`plays` stop once a card has left the reserve, since a promise is to be kept by then."""
    positions = along(game.position, moves)
    left = (ply for ply, it in enumerate(positions) if it.reserve != game.position.reserve)
    horizon = next(left, len(moves))
    return SimpleNamespace(
        **{"link": game.link, "game": game, "plan": moves, "shown": shown},
        **{"now": positions[0], "next": positions[:2][-1], "last": positions[-1]},
        positions=positions[: horizon + 1],
        draws=positions[: len(list(takewhile(lambda move: move == DRAW, moves))) + 1],
        plays=plays(game.position, moves[:horizon]),
    )


def _cards_that_go_up(position):
    return [position.lead_card(it) for it in position.legal_moves() if it.target is Pile.FOUNDATION]


def _reaches(hint, words):
    return hint.draws[-1].waste[-1] == card(words) and card(words) in dict(hint.plays)


def _next_pass(position):
    while position.stock:
        position = position.play(DRAW)
    position = position.play(DRAW)
    while position.stock:
        position = position.play(DRAW)
        yield position.waste[-1]


def _played(hint, *names):
    """In that order."""
    cards = iter(played for played, _ in hint.plays)
    return all(card(name) in cards for name in names)


def _leaves_reserve(hint, words):
    """The move by which the reserve's card next leaves it, if it is that card."""
    if hint.now.reserve[-1:] == (card(words),) and card(words) not in hint.positions[-1].reserve:
        return hint.plan[len(hint.positions) - 2]
    return None


def _holds_back(hint, words):
    """It could go up, and the hints do not draw only to come back to it."""
    return card(words) in _cards_that_go_up(hint.now) and hint.plays[:1] != [(card(words), "up")]


def _could_be_played(position, hint):
    """Whether drawing from there reaches, in turn, each card that the hints take from the waste."""
    talon = {*position.stock, *position.waste}
    for wanted in dict.fromkeys(played for played, _ in hint.plays if played in talon):
        if wanted not in waste_tops(position):
            return False
        while position.waste[-1:] != (wanted,):
            position = position.play(DRAW)
        position = position._replace(waste=position.waste[:-1])
    return True


def _covers_base(hint):
    return hint.plan[0].target in COLUMNS and hint.plays[0][1].rank == hint.now.base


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


@claim("send {card} up")
def _(hint, words):
    return hint.plays[0] == (card(words), "up") and hint.plan[0] != DRAW


@claim("that finishes the game")
def _(hint):
    return hint.next.won


@claim("the reserve will be empty")
def _(hint):
    return hint.now.reserve and not hint.next.reserve


@claim("you will see the reserve’s next card")
def _(hint):
    return 0 < len(hint.next.reserve) < len(hint.now.reserve)


@claim("that uncovers {placed}")
def _uncovers(hint, words):
    piles = Pile.WASTE, Pile.RESERVE, *hint.now.rules.column_piles
    return any(
        hint.next.cards(pile)[-1:] == (card(words),) and card(words) in hint.now.cards(pile)[:-1]
        for pile in piles
    )


@claim("that uncovers {card}, which can then go up")
def _(hint, words):
    return _uncovers(hint, words) and (card(words), "up") in hint.plays


@claim("that frees a column for {placed}")
def _frees(hint, words):
    return hint.next.cards(hint.plan[0].source) == hint.now.reserve[-1:] == (card(words),)


@claim("joining two columns over the base rank frees one for {placed}")
def _(hint, words):
    return _covers_base(hint) and _frees(hint, words)


@claim("building on the base rank will let you join two columns")
def _(hint):
    steps = zip(along(hint.now, hint.plan), hint.plan, strict=False)
    joined = (it.cards(move.target) for it, move in steps if it.empties_column(move))
    return _covers_base(hint) and any(hint.plays[0][1] in column for column in joined)


@claim("the run comes apart at the base rank, so that {card} can start its foundation")
def _(hint, words):
    is_base = card(words).rank == hint.now.base
    return (
        is_base
        and _uncovers(hint, words)
        and any(card(words) in it for it in hint.last.foundations)
    )


@claim("that starts a foundation")
def _(hint):
    return sum(map(bool, hint.next.foundations)) > sum(map(bool, hint.now.foundations))


@claim("no card needs to lie on it any more")
def _(hint):
    return hint.plan[0] == safe_moves(hint.now)[0]


@claim("a card of the reserve could lie on it")
def _(hint):
    return any(hint.now.can_lie_on(it, hint.plays[0][0]) for it in hint.now.reserve)


@claim("that shifts the stock, so as to reach {card}")
def _(hint, words):
    without = SimpleNamespace(plays=hint.plays[1:])
    return _played(hint, words) and not _could_be_played(hint.now, without)


@claim("that empties a column")
def _(hint):
    return not hint.next.cards(hint.plan[0].source) and hint.plan[0].source in "1234"


@claim("that makes one more card up")
def _(hint):
    return hint.next.cards_up == hint.now.cards_up + 1


@claim("that leaves one card fewer in the waste")
def _(hint):
    return len(hint.next.waste) == len(hint.now.waste) - 1


@claim("{placed} can follow")
def _(hint, words):
    piles = hint.positions[-1].foundations
    return any((hint.plays[0][0], card(words)) in pairwise(pile) for pile in piles)


@claim("{placed} can then go on it")
def _(hint, words):
    return (card(words), hint.now.cards(hint.plan[0].source)[-1]) in hint.plays


@claim("drag the card: a click would send it up")
def _(hint):
    move = hint.plan[0]
    tapped = tapped_move(hint.game, move.source, move.size, move)
    return tapped.target is Pile.FOUNDATION != move.target


@claim("draw: the stock has cards that you have not seen")
def _sees_stock(hint):
    turned = {it for position in hint.game.positions for it in position.waste}
    return hint.plan[0] == DRAW and set(hint.now.stock) - turned


@claim("draw: it is best to see more of the stock before you play {card}")
def _(hint, words):
    playable = {hint.now.lead_card(move) for move in hint.now.legal_moves() if move != DRAW}
    turned = {it for position in hint.game.positions for it in position.waste}
    return card(words) in playable and any(set(it.waste) - turned for it in hint.draws)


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


@claim("draw to the end: {card} comes on a later pass")
def _(hint, words):
    return _reaches(hint, words) and sum(not it.stock for it in hint.draws[:-1]) > 1


@claim("do not send {card} up: {card} is to go on it")
def _(hint, held, guest):
    return _holds_back(hint, held) and (card(guest), card(held)) in hint.plays


@claim("do not send {card} up: that would shift the stock, and hide {card}")
def _(hint, held, wanted):
    hides = not _could_be_played(hint.now.play(_WASTE_UP), hint)
    return _holds_back(hint, held) and _played(hint, wanted) and hides


@claim("do not send {card} up: that would shift the next pass")
def _(hint, held):
    changed = set(_next_pass(hint.now)) ^ set(_next_pass(hint.now.play(_WASTE_UP)))
    return _holds_back(hint, held) and hint.now.waste[-1] == card(held) and changed - {card(held)}


@claim("do not send {card} up: its place is in a column")
def _(hint, held):
    places = (place for played, place in hint.plays if played == card(held))
    return _holds_back(hint, held) and next(places) != "up"


@claim("do not send {card} up: a card of the reserve could lie on it")
def _(hint, held):
    holds_one = any(hint.now.can_lie_on(it, card(held)) for it in hint.now.reserve)
    return _holds_back(hint, held) and holds_one and not _played(hint, held)


@claim("{card} will go up afterwards")
def _(hint, held):
    return _holds_back(hint, held) and (card(held), "up") in hint.plays


@claim("the aim is to get {card} out of the reserve")
def _(hint, words):
    return _leaves_reserve(hint, words)


@claim("the aim is to send {card} up from the reserve")
def _(hint, words):
    return _leaves_reserve(hint, words) == Move(Pile.RESERVE, Pile.FOUNDATION)


@claim("the aim is to free a column for {card} from the reserve")
def _(hint, words):
    return _leaves_reserve(hint, words).source in COLUMNS


@claim("{card} will only leave the reserve afterwards")
def _(hint, words):
    return _leaves_reserve(hint, words) and len(hint.plays) > 1


@claim("the aim is to play {card} too, before {card} leaves the reserve")
@claim("the aim is to play {card} and {card} too, before {card} leaves the reserve")
def _(hint, *names):
    return _played(hint, *names[:-1]) and _leaves_reserve(hint, names[-1])


@claim("by way of {card}")
@claim("by way of {card} and {card}")
def _(hint, *names):
    return _played(hint, *names)


@claim("the aim is to send {card} up")
def _(hint, words):
    return (card(words), "up") in hint.plays


@claim("the aim is to put every card in order in the columns")
def _(hint):
    return hint.last.won


@claim("you can still send {number} card(s) up")
def _(hint, count):
    return 0 < int(count) <= hint.last.cards_up - hint.now.cards_up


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
