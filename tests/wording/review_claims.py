"""Everything that a review can say of a game, with its check."""

import re
from types import SimpleNamespace

from canfield.engine.advice.review_job import BetterPlay
from canfield.rules import DECK, Pile
from canfield.rules.moves import DRAW
from canfield.rules.plain_moves import stock_cycle
from canfield.rules.seen import Seen
from canfield.solver import Verdict, advise, solve
from canfield.solver.advice import coached_game
from canfield.solver.review.report import Finding, Review
from canfield.solver.review.task import attempt
from canfield.solver.solving import most_cards_up
from canfield.wording.names import percent, rank_name, the_card
from canfield.wording.review_wording import accuracy_words, move_words, question_words, summary
from tests.wording.claims import Claims, along, card, play_named, plays, waste_tops

claim = Claims()
_NEXT_CARD = "the reserve’s next card will have "
_SECOND_OPINION = 3_000  # positions; the solver's own tests prove its verdicts


def check_review(link, review):
    positions = link.positions()
    game = {"link": link, "review": review, "positions": positions}
    verdict = summary(review, won=positions[-1].won)
    assert verdict.count(".") == 1, link
    for text in (verdict, accuracy_words(review)):
        claim.check(text, SimpleNamespace(**game))
    for move in review.moves:
        check_move(link, move, review, positions)


def check_move(link, move, review=None, positions=None):
    """Without a review, for the last move of a game, which the coach alone has judged."""
    positions = positions or link.positions()
    review = review or Review(Verdict.UNKNOWN, None, (move,) * move.ply, None, finished=True)
    before, after = positions[move.ply - 1 : move.ply + 1]
    is_faulted = move.mark or move.lost_game or move.ends_proof or move.cards_lost
    assert bool(move.better) == bool(is_faulted), link
    assert move.better or not move.cause, link
    assert move.cause or not move.mark, link
    better = move.better or ()
    assert better[:1] != (move.move,), link
    said = SimpleNamespace(link=link, review=review, positions=positions, move=move)
    said.before, said.after = before, after
    said.line, said.plays = along(before, better), plays(before, better)
    said.played = next(iter(plays(before, [move.move])), (None, None))
    words = move_words(positions, review, move.ply - 1)
    question = question_words(before, move) if move.is_serious else ()
    for text in (*words, *question):
        claim.check(text, said)
    _check_is_short_and_in_view(" ".join(words[2:]), link, move)


def check_tries(link, move):
    """At a fault, the coach turns down the same move again, and accepts its own better play."""
    before = link.moves[: move.ply - 1]
    for moves, finding in (((move.move,), Finding.WORSE), (move.better, Finding.AS_GOOD)):
        assert attempt(link._replace(moves=before + moves), len(before)).finding is finding, link


def _check_is_short_and_in_view(text, link, move):
    assert text.count(".") <= 2, (text, link)
    named = [it for it in DECK for _ in re.findall(the_card(it), text, re.IGNORECASE)]
    if not named or not move.better:
        return
    seen = BetterPlay(link._replace(moves=link.moves[: move.ply - 1]), move).seen
    position = seen.position
    reserve = position.reserve[0 if position.rules.reserve_face_up else -1 :]
    in_view = {*reserve, *position.waste, *position.stock[seen.unseen_in_stock :]}
    assert set(named) <= in_view.union(*position.columns), (text, link)
    assert max(map(named.count, named)) <= 2, (text, link)


def _seen(said, ply):
    return Seen.after(said.positions[0], said.link.moves[:ply])


def _odds(said, ply):
    return advise(said.positions[0], said.link.moves[:ply]).odds


def _is_lost(said, ply):
    stated = said.review.moves[ply - 1].verdict if ply else said.review.verdict
    second = solve(said.positions[ply], max_positions=_SECOND_OPINION).verdict
    return stated is Verdict.LOST and second is not Verdict.WINNABLE and not said.positions[-1].won


def _is_winnable(said, ply):
    return along(said.positions[ply], said.review.last_winning_line)[-1].won


def _loses(said, ply):
    return _is_winnable(said, ply - 1) and _is_lost(said, ply)


def _marked(said):
    return {move.ply: move.given_away for move in said.review.moves if move.mark}


def _shows_a_card(said):
    return _seen(said, said.move.ply - 1).unseen != _seen(said, said.move.ply).unseen


def _the_cause(said, placed):
    """The card that a sentence names, if it is the cause's, and used if a step is said to fail."""
    named = said.move.cause.card
    if "hidden" in placed:
        is_named = named in said.before.reserve[:-1] and placed.split()[1] == rank_name(named.rank)
    else:
        is_named = named == card(placed)
    return (
        named if is_named and (said.move.cause.step is None or named in dict(said.plays)) else None
    )


def _done_anyway(said, play):
    """Whether the player made it too, before the reserve was further on than in the better play."""
    moved = [it for it, move in zip(said.line[1:], said.move.better, strict=True) if move != DRAW]
    left, start = len(moved[said.plays.index(play)].reserve), said.move.ply - 1
    count = sum(len(it.reserve) >= left for it in said.positions[start:])
    return play in plays(said.before, said.link.moves[start : start + count])


def _still_works(said, named):
    """Whether the better play's cards from the waste, up to this one, still come in their order."""
    position, talon = said.after, said.before.stock + said.before.waste
    for wanted in dict.fromkeys(it for it, _ in said.plays if it in talon):
        if wanted != said.played[0]:
            if wanted not in waste_tops(position):
                return False
            position = next(it for it in stock_cycle(position) if it.waste[-1:] == (wanted,))
            position = position._replace(waste=position.waste[:-1])
        if wanted == named:
            break
    return True


# The game as a whole


@claim("you won this game")
def _(said):
    return said.positions[-1].won


@claim("this game can still be won")
def _(said):
    return _is_winnable(said, -1)


@claim("you won this game, despite {number} fault(s)")
def _(said, count):
    return said.positions[-1].won and int(count) == sum(it.is_fault for it in said.review.moves)


@claim("even with every card known, this deal could not be won")
def _(said):
    return _is_lost(said, 0)


@claim("in hindsight, it is move {number} that lost the game")
def _(said, ply):
    return _loses(said, int(ply))


@claim("in hindsight, bad luck lost it at move {number}")
@claim("in hindsight, bad luck lost the game at move {number}")
def _(said, ply):
    hidden = _seen(said, int(ply) - 1).unseen
    return _loses(said, int(ply)) and hidden and int(ply) not in _marked(said)


@claim("after a fault at move {number}")
def _(said, ply):
    return int(ply) in _marked(said) and int(ply) < said.review.losing_move.ply


@claim("this game is lost; in hindsight, it could still be won before move {number}")
def _(said, ply):
    return _is_winnable(said, int(ply) - 1) and _is_lost(said, len(said.link.moves))


def _score(words):
    return int(words.replace("−", "-"))


def _best_end(said):
    return along(said.positions[0], said.review.comparison.best.moves)[-1]


def _most_cards(said, ply):
    return most_cards_up(said.positions[ply], 5).cards_up


@claim("you score {score}")
def _(said, score):
    return _score(score) == said.positions[-1].score


@claim("and the coach {score};")
def _(said, score):
    start = said.positions[0]
    return along(start, coached_game(start))[-1].score == _score(score)


@claim("with every card known, the best is {score}")
def _(said, score):
    return _best_end(said).score == _score(score) and _best_end(said).cards_up == _most_cards(
        said, 0
    )


@claim("with every card known, one can score {score}")
def _(said, score):
    return _best_end(said).score == _score(score)


@claim("cards up: {number}, against {number} for the best play")
def _(said, own, best):
    return int(own) == said.before.cards_up and int(best) <= _best_end(said).cards_up


@claim("move {number}: {number} points lost")
def _(said, ply, points):
    return 5 * (_most_cards(said, int(ply) - 1) - _most_cards(said, int(ply))) == int(points)


@claim("for the score, it was better to")
def _(said):
    return said.line[-1].cards_up == _most_cards(said, said.move.ply - 1)


@claim("move {number}: last sure win")
@claim("after this move, the analysis no longer finds a win")
def _(said, *_ply):
    later = {move.verdict for move in said.review.moves[said.move.ply - 1 :]}
    return _is_winnable(said, said.move.ply - 1) and Verdict.WINNABLE not in later


@claim("this game is lost, but the analysis cannot tell if it ever could be won")
def _(said):
    return _is_lost(said, len(said.link.moves)) and said.review.verdict is Verdict.UNKNOWN


@claim("the analysis cannot tell whether this game can still be won")
def _(said):
    return said.review.moves[-1].verdict is Verdict.UNKNOWN


@claim("accuracy: {number} out of 100")
def _(said, accuracy):
    has_ended = said.positions[-1].won or _is_lost(said, len(said.link.moves))
    is_flawless = not any(move.is_serious for move in said.review.moves)
    return has_ended and 0 <= int(accuracy) <= (100 if is_flawless else 99)


# One move


@claim("move {number} of {number}")
def _(said, ply, count):
    return (int(ply), int(count)) == (said.move.ply, len(said.link.moves)) and not said.move.better


@claim("move {number}: inaccuracy")
@claim("move {number}: mistake")
@claim("move {number}: blunder")
@claim("there was a better move")
def _(said, *_ply):
    advised = advise(said.positions[0], said.link.moves[: said.move.ply - 1]).moves
    return said.move.given_away > 0 and advised[0] != said.move.move


@claim("move {number}: losing move")
@claim("move {number}: bad luck")
@claim("in hindsight, this move loses the game")
def _(said, *_ply):
    return _loses(said, said.move.ply)


@claim("move {number}: good draw")
@claim("move {number}: good card")
@claim("what this move turns up is in your favour")
def _(said, *_ply):
    return _shows_a_card(said) and _odds(said, said.move.ply) > _odds(said, said.move.ply - 1)


@claim("move {number}: bad draw")
@claim("move {number}: bad card")
@claim("what this move turns up is against you, through no fault of yours")
def _(said, *_ply):
    return _shows_a_card(said) and _odds(said, said.move.ply) < _odds(said, said.move.ply - 1)


@claim("from the cards seen: {number}% to {number}%")
def _(said, first, second):
    assert not said.move.lost_game or second == "0", "beside a verdict that belies it"
    before, after = (percent(_odds(said, said.move.ply - it)) for it in (1, 0))
    if said.move.mark and _shows_a_card(said):  # the second figure leaves that card out
        return f"{first}%" == before and int(second) < int(first)
    return (f"{first}%", f"{second}%") == (before, after)


@claim("odds from the cards seen: {number}%")
def _(said, odds):
    stated = _odds(said, said.move.ply - 1)
    is_proven = odds in ("0", "100") and not _seen(said, said.move.ply - 1).unseen
    return percent(stated) == f"{odds}%" or (is_proven and 0 < stated < 1)


@claim("you played {move}")
def _(said, move):
    return said.played == play_named(move) and ("run" in move) == (said.move.move.size > 1)


@claim("you sent {card} up")
def _(said, words):
    return said.played == play_named(f"{words} to its foundation")


@claim("you drew")
def _(said):
    return len(said.after.stock) < len(said.before.stock)


@claim("you turned the waste over")
def _(said):
    return len(said.after.stock) > len(said.before.stock)


@claim("the cards that you had seen did not show it")
def _(said):
    return _seen(said, said.move.ply - 1).unseen and said.move.lost_game and not said.move.mark


@claim("in hindsight, with every card known")
def _(said):
    return said.move.cards_lost or said.move.ends_proof


# Causes


@claim("this move shifts the stock")
def _(said):
    return said.move.move.source is Pile.WASTE and said.before.rules.cards_per_draw > 1


@claim("you shift the stock before you have seen it all")
def _(said):
    return said.move.move.source is Pile.WASTE and _seen(said, said.move.ply - 1).unseen_in_stock


@claim("{number} card(s) will no longer come up")
def _(said, count):
    return int(count) == len(waste_tops(said.before) - waste_tops(said.after) - {said.played[0]})


def _could_leave(position, hidden):
    return sum(bool(position._replace(reserve=(it,)).moves_from(Pile.RESERVE)) for it in hidden)


@claim(_NEXT_CARD + "only {number} chance(s) in {number} of leaving at once, instead of {number}")
def _has_less_room(said, own, count, better):
    hidden, end = said.before.reserve[:-1], said.after
    if end.reserve == said.before.reserve:
        end = along(end, advise(said.positions[0], said.link.moves[: said.move.ply]).moves)[-1]
    at_most = _could_leave(end, hidden) <= int(own) < int(better)
    return at_most and (len(hidden), _could_leave(said.line[-1], hidden)) == (
        int(count),
        int(better),
    )


@claim(_NEXT_CARD + "no chance of leaving at once, instead of {number} in {number}")
def _(said, better, count):
    return _has_less_room(said, 0, count, better)


@claim("you draw too soon")
def _(said):
    return said.move.move == DRAW != said.move.better[0]


@claim("{placed} no longer comes up")
@claim("{placed} no longer comes up without a detour")
def _(said, placed):
    return _the_cause(said, placed) in waste_tops(said.before) - waste_tops(said.after)


@claim("{placed} no longer comes up at the right time")
@claim("the play that brought up {placed} no longer works")
def _(said, placed):
    return _the_cause(said, placed) and not _still_works(said, said.move.cause.card)


@claim("{card} goes up too soon: {placed} could have gone on it")
def _(said, moved, placed):
    guest = _the_cause(said, placed)
    needed = (guest, card(moved)) in said.plays or (
        guest in said.before.reserve and said.before.can_lie_on(guest, card(moved))
    )
    return needed and said.played == (card(moved), "up")


@claim("{card} takes the place where {placed} could have gone")
@claim("{card} fills the empty column where {placed} could have gone")
def _(said, moved, placed):
    place = said.move.cause.other or "gap"
    return said.played == (card(moved), place) and (_the_cause(said, placed), place) in said.plays


@claim("{card} blocks {placed}, which could have gone up")
def _(said, moved, placed):
    covers = said.played[0] == card(moved) and card(placed) in said.before.cards(said.move.move[1])
    return covers and (_the_cause(said, placed), "up") in said.plays


@claim("you draw past {placed}, which you could have played")
def _(said, placed):
    at_once = said.move.better[0].source is Pile.WASTE
    return said.move.move == DRAW and at_once and said.before.waste[-1] == _the_cause(said, placed)


@claim("you draw past {placed}: drawing will not bring it back")
def _(said, placed):
    passed = said.move.move == DRAW and said.before.waste[-1] == _the_cause(said, placed)
    return passed and card(placed) not in waste_tops(said.after)


@claim("{placed} could wait: you had not yet seen the whole stock")
def _(said, placed):
    move, position = said.move.move, said.before
    while position.stock:
        position = position.play(DRAW)
    still_legal = any(
        it.refusal(move) is None and it.lead_card(move) == card(placed)
        for it in stock_cycle(position)
    )
    return still_legal and _seen(said, said.move.ply - 1).unseen_in_stock


@claim("and the reserve was waiting for it")
def _(said):
    waiting, lost = said.before.reserve[-1], said.move.cause.card
    follows_up = waiting.suit is lost.suit and (waiting.rank - lost.rank) % 13 == 1
    return (waiting, lost) in said.plays or (follows_up and (waiting, "up") in said.plays)


# The better play


@claim("it was better to")
def _(said):
    advised = advise(said.positions[0], said.link.moves[: said.move.ply - 1]).moves
    return said.move.mark and said.move.better[: len(advised)] == advised


@claim("to win, you could")
def _(said):
    line = said.review.last_winning_line
    return _is_winnable(said, said.move.ply - 1) and line[: len(said.line) - 1] == said.move.better


@claim("first play {move}")
def _begins_with(said, move):
    return said.move.better[0] != DRAW and said.plays[0] == play_named(move)


@claim("first send up {card}")
def _(said, words):
    return _begins_with(said, f"{words} to its foundation")


@claim("play {move}")
def _begins_with_new(said, move):
    return _begins_with(said, move) and not _done_anyway(said, play_named(move))


@claim("send up {card}")
def _(said, words):
    return _begins_with_new(said, f"{words} to its foundation")


@claim("draw without playing {card}")
def _(said, words):
    return said.move.better[0] == DRAW and said.played[0] == card(words)


@claim("go on drawing")
def _(said):
    return said.move.better[0] == DRAW and _seen(said, said.move.ply - 1).unseen_in_stock
