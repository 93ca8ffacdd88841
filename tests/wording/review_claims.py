"""Everything that a review can say of a game, with its check."""

from types import SimpleNamespace

from canfield.rules import Pile
from canfield.rules.moves import DRAW
from canfield.rules.plain_moves import stock_cycle
from canfield.rules.seen import Seen
from canfield.solver import Verdict, advise, solve
from canfield.solver.advice import coached_game
from canfield.solver.review.report import CauseKind
from canfield.solver.solving import most_cards_up
from canfield.wording.cause_wording import habit, next_game_advice
from canfield.wording.names import percent
from canfield.wording.review_wording import accuracy_words, move_words, score_words, summary
from tests.wording.claims import Claims, along, card, play_named, plays, waste_tops

claim = Claims()
_SECOND_OPINION = 3_000  # positions; the solver's own tests prove its verdicts


def check_review(link, review):
    positions = link.positions()
    game = {"link": link, "review": review, "positions": positions}
    for text in (
        summary(review, won=positions[-1].won),
        accuracy_words(review),
        score_words(review),
    ):
        claim.check(text, SimpleNamespace(**game))
    if any(move.is_fault and move.cause for move in review.moves):
        assert next_game_advice(review) in map(habit, CauseKind), link
    for before, move, after in zip(positions, review.moves, positions[1:], strict=False):
        assert bool(move.better) == bool(
            move.mark or move.lost_game or move.ends_proof or move.cards_lost
        ), link
        assert move.better or not move.cause, link
        better = move.better or ()
        assert better[:1] != (move.move,), link
        situation = SimpleNamespace(**game, before=before, move=move, after=after)
        situation.line, situation.plays = along(before, better), plays(before, better)
        situation.played = next(iter(plays(before, [move.move])), (None, None))
        for text in move_words(positions, review, move.ply):
            claim.check(text, situation)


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
    """The card that a sentence names, if it is the cause's and the better play uses it."""
    named = card(placed)
    where = ("reserve" in placed) == (named in said.before.reserve)
    return named if where and named == said.move.cause.card and named in dict(said.plays) else None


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


@claim("this deal could not be won, however it was played")
def _(said):
    return _is_lost(said, 0)


@claim("the game could be won until move {number}, which lost it")
def _(said, ply):
    return _loses(said, int(ply))


@claim("the game was lost by bad luck, at move {number}")
def _(said, ply):
    hidden = _seen(said, int(ply) - 1).unseen
    return _loses(said, int(ply)) and hidden and int(ply) not in _marked(said)


@claim("the game could still be won before move {number}, and is lost now")
def _(said, ply):
    return _is_winnable(said, int(ply) - 1) and _is_lost(said, len(said.link.moves))


def _score(words):
    return int(words.replace("−", "-"))


def _best_end(said):
    return along(said.positions[0], said.review.comparison.best.moves)[-1]


def _most_cards(said, ply):
    return most_cards_up(said.positions[ply], 5).cards_up


@claim("your score: {score}")
def _(said, score):
    return _score(score) == said.positions[-1].score


@claim("without seeing more than you, the coach scores {score}")
def _(said, score):
    start = said.positions[0]
    return along(start, coached_game(start))[-1].score == _score(score)


@claim("by knowing every card, the best score is {score}")
def _(said, score):
    return _best_end(said).score == _score(score) and _best_end(said).cards_up == _most_cards(
        said, 0
    )


@claim("by knowing every card, one can score {score} or more")
def _(said, score):
    return _best_end(said).score == _score(score)


@claim("by knowing every card, {number} can go up: you have {number}")
def _(said, best, own):
    return (int(best), int(own)) == (_best_end(said).cards_up, said.positions[-1].cards_up)


@claim("nobody could have sent more cards up")
def _(said):
    return _most_cards(said, 0) == said.positions[-1].cards_up


@claim("move {number} is the one that cost most")
def _(said, ply):
    return said.review.moves[int(ply) - 1].cards_lost == max(
        it.cards_lost for it in said.review.moves
    )


@claim("move {number}: {number} points lost")
def _(said, ply, points):
    return 5 * (_most_cards(said, int(ply) - 1) - _most_cards(said, int(ply))) == int(points)


@claim("for the score")
@claim("that line ends at {score}")
def _(said, *score):
    end = said.line[-1]
    return end.cards_up == _most_cards(said, said.move.ply - 1) and all(
        _score(it) == end.score for it in score
    )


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


@claim("the analysis finds no clear fault")
def _(said):
    return not any(move.is_fault for move in said.review.moves)


@claim("it is the only fault that the analysis finds")
def _(said):
    return list(_marked(said)) == [said.review.losing_move.ply]


@claim("the analysis finds one fault, at move {number}")
def _(said, ply):
    return [move.ply for move in said.review.moves if move.is_fault] == [int(ply)]


@claim("the analysis finds {number} faults, the costliest at move {number}")
def _(said, count, ply):
    marked, faults = _marked(said), sum(move.is_fault for move in said.review.moves)
    return faults == int(count) and marked[int(ply)] == max(marked.values())


@claim("accuracy: {number} out of 100")
def _(said, accuracy):
    serious = any(move.is_serious for move in said.review.moves)
    return 0 <= int(accuracy) <= (85 if serious else 100)


# One move


@claim("move {number} of {number}")
def _(said, ply, count):
    return (int(ply), int(count)) == (said.move.ply, len(said.link.moves)) and not said.move.better


@claim("move {number}: inaccuracy")
@claim("move {number}: mistake")
@claim("move {number}: blunder")
def _(said, ply):
    advised = advise(said.positions[0], said.link.moves[: int(ply) - 1]).moves
    return said.move.given_away > 0 and advised[0] != said.move.move


@claim("move {number}: losing move")
@claim("move {number}: bad luck")
def _(said, ply):
    return _loses(said, int(ply))


@claim("move {number}: good draw")
@claim("move {number}: good card")
@claim("luck is on your side")
def _(said, *_ply):
    return _shows_a_card(said) and _odds(said, said.move.ply) > _odds(said, said.move.ply - 1)


@claim("move {number}: bad draw")
@claim("move {number}: bad card")
@claim("that is down to luck, not to you")
def _(said, *_ply):
    return _shows_a_card(said) and _odds(said, said.move.ply) < _odds(said, said.move.ply - 1)


@claim("from {number}% to {number}%")
def _(said, first, second):
    before, after = (percent(_odds(said, said.move.ply - it)) for it in (1, 0))
    if said.move.mark and _shows_a_card(said):  # the second figure leaves that card out
        return f"{first}%" == before and int(second) < int(first)
    return (f"{first}%", f"{second}%") == (before, after)


@claim("what it turns up then lowers your odds to {number}%")
@claim("luckily, what it turns up raises your odds to {number}%")
def _(said, odds):
    return _shows_a_card(said) and percent(_odds(said, said.move.ply)) == f"{odds}%"


@claim("you turn up {card}")
def _(said, words):
    return said.after.reserve[-1] == card(words) != said.before.reserve[-1]


@claim("played: {move}")
def _(said, move):
    return said.played == play_named(move) and ("run" in move) == (said.move.move.size > 1)


@claim("played: draw from the stock")
def _(said):
    return len(said.after.stock) < len(said.before.stock)


@claim("played: turn the waste over")
def _(said):
    return len(said.after.stock) > len(said.before.stock)


@claim("this move loses the game, but was reasonable without knowing the hidden cards")
def _is_unlucky(said):
    return _seen(said, said.move.ply - 1).unseen and said.move.lost_game and not said.move.mark


@claim("in hindsight")
def _(said):
    return said.move.cards_lost or _is_unlucky(said)


@claim("the game can no longer be won")
def _(said):
    return _loses(said, said.move.ply)


@claim("the game was in fact already lost")
def _(said):
    return _is_lost(said, said.move.ply - 1)


@claim("this move lowers your odds")
def _(said):
    return said.move.odds - said.move.luck < _odds(said, said.move.ply - 1)


# Causes


@claim("this move shifts the stock")
def _(said):
    return said.move.move.source is Pile.WASTE and said.before.rules.cards_per_draw > 1


@claim("you draw too soon")
def _(said):
    return said.move.move == DRAW != said.move.better[0]


@claim("{placed} no longer comes up")
@claim("{placed} no longer comes up without a detour")
def _(said, placed):
    return _the_cause(said, placed) in waste_tops(said.before) - waste_tops(said.after)


@claim("the play that brought up {placed} no longer works")
def _(said, placed):
    return _the_cause(said, placed) and not _still_works(said, card(placed))


@claim("once up, {card} can no longer hold {placed}")
def _(said, moved, placed):
    needed = (_the_cause(said, placed), card(moved)) in said.plays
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


@claim("better")
def _(said):
    advised = advise(said.positions[0], said.link.moves[: said.move.ply - 1]).moves
    return said.move.mark and (said.move.better[: len(advised)] == advised or _begins_a_win(said))


@claim("to win")
def _begins_a_win(said):
    line = said.review.last_winning_line
    return _is_winnable(said, said.move.ply - 1) and line[: len(said.line) - 1] == said.move.better


@claim("play {move}")
def _(said, move):
    is_first = said.move.better[0] != DRAW and said.plays[0] == play_named(move)
    return is_first and not _done_anyway(said, play_named(move))


@claim("so as to play {move} later")
def _(said, move):
    return play_named(move)[0] == said.move.cause.card and not _done_anyway(said, play_named(move))


@claim("do not draw yet")
def _(said):
    return said.move.move == DRAW != said.move.better[0]


@claim("draw without playing {card}")
def _(said, words):
    return said.move.better[0] == DRAW and said.played[0] == card(words)


@claim("leave {card} and see more of the stock")
def _(said, words):
    draws = said.move.better[0] == DRAW and said.played[0] == card(words)
    return draws and _seen(said, said.move.ply - 1).unseen_in_stock


@claim("play {card} elsewhere")
def _(said, words):
    return said.played[0] == card(words) == said.plays[0][0] and said.played != said.plays[0]


@claim("do not play {card} yet")
def _(said, words):
    return said.played[0] == card(words) != said.plays[0][0]


@claim("that line wins the game")
def _(said):
    return said.line[-1].won and not said.positions[-1].won


@claim("that line gets {card} out of the reserve")
def _(said, words):
    return card(words) in said.positions[-1].reserve and card(words) not in said.line[-1].reserve
