import pickle
from functools import cache
from itertools import pairwise

import pytest

from canfield.rules import RULE_SETS, CanfieldError, IllegalMoveError, Link, deal
from canfield.rules.moves import DRAW
from canfield.rules.seen import Seen
from canfield.solver import Verdict, advise, solve
from canfield.solver.review.judging import mark_for
from canfield.solver.review.report import MAX_REVIEWED_MOVES, Mark
from canfield.solver.review.task import assess, review
from tests.cases import link
from tests.solver.coach.players import careless_game, coached_game


@cache
def final(game):
    *earlier, last = review(game)
    assert last.finished
    assert not any(result.finished for result in earlier)
    return last


def careless(number, rules="standard", most_moves=150):
    moves = careless_game(deal(number, RULE_SETS[rules]), number, most_moves)
    return Link(number, RULE_SETS[rules], tuple(moves))


@pytest.mark.parametrize("number", [1, 9, 10])
def test_every_step_in_the_odds_is_luck_or_the_players_doing(number):
    game = careless(number)
    result, start = final(game), deal(number)
    assert pickle.loads(pickle.dumps(result)) == result
    assert [(move.ply, move.move) for move in result.moves] == list(enumerate(game.moves, 1))
    assert any(move.mark for move in result.moves)
    for before, move in pairwise((result, *result.moves)):
        assert before.odds + move.luck - move.given_away == pytest.approx(move.odds)
        played = game.moves[: move.ply - 1]
        if move.luck:
            assert (
                Seen.after(start, played).unseen != Seen.after(start, [*played, move.move]).unseen
            )
        if move.mark:
            assert move.given_away > 0
            advised = advise(start, played).moves
            lines = (advised, result.last_winning_line) if move.lost_game else (advised,)
            assert any(line[: len(move.better)] == move.better[: len(line)] for line in lines)
            assert move.better[0] != move.move
        elif not move.lost_game:
            assert (move.better, move.cause) == (None, None)


@pytest.mark.parametrize(("number", "rules"), [(2, "standard"), (4, "standard"), (5, "classic")])
def test_the_coachs_own_games_get_no_marks(number, rules):
    moves = coached_game(deal(number, RULE_SETS[rules]))
    result = final(Link(number, RULE_SETS[rules], tuple(moves)))
    assert not any(move.mark for move in result.moves)
    assert result.accuracy == 100


@pytest.mark.parametrize("number", [1, 9, 10])
def test_the_accuracy_and_causes_need_no_verdict(number):
    result = final(careless(number))
    causes = tuple(move.cause for move in result.moves if move.is_serious and move.cause)
    assert assess(careless(number)) == (result.accuracy, causes)
    assert causes
    assert result.accuracy == round(100 / 4 ** sum(move.cost for move in result.moves)) < 85


def test_there_is_no_assessment_without_odds_or_when_interrupted():
    assert assess(link(1, "s", "rainbow")) is None
    assert assess(link(1, "s"), interrupted=lambda: True) is None


def test_the_decisive_move_is_the_losing_one_or_else_the_costliest():
    result = final(careless(10))
    assert result.decisive_move == result.losing_move
    earlier = result._replace(moves=result.moves[: result.losing_move.ply - 1])
    assert earlier.decisive_move.given_away == max(it.cost for it in earlier.moves if it.mark)
    assert result._replace(moves=()).decisive_move is None


def test_idle_draws_change_nothing():
    result = final(Link(22, moves=(DRAW,) * 40))
    assert not any(move.mark for move in result.moves)
    assert len({move.odds for move in result.moves[11:]}) == 1
    assert result.accuracy == 100


def test_a_move_that_only_hidden_cards_condemn_is_bad_luck():
    result = final(link(96, "32"))
    assert (result.verdict, result.moves[0].verdict) == (Verdict.WINNABLE, Verdict.LOST)
    assert result.losing_move.unlucky


def test_losing_with_nothing_hidden_is_a_blunder():
    game = careless(10)
    losing = final(game).losing_move
    assert not Seen.after(deal(10), game.moves[: losing.ply - 1]).unseen
    assert (losing.mark, losing.unlucky, losing.given_away) == (Mark.BLUNDER, False, 1)
    assert game._replace(moves=game.moves[: losing.ply - 1] + losing.better).position().won


def test_without_odds_there_are_verdicts_and_the_losing_move():
    game = careless(1)._replace(rules=RULE_SETS["standard"]._replace(name="own"))
    result = final(game)
    assert {(move.odds, move.mark, move.unlucky) for move in result.moves} == {(None, None, False)}
    before, after = game.positions()[result.losing_move.ply - 1 :][:2]
    assert (solve(before).verdict, solve(after).verdict) == (Verdict.WINNABLE, Verdict.LOST)
    assert result.losing_move.cause
    assert result.accuracy is None


def test_results_stream_and_stop_when_interrupted():
    results = []
    for result in review(careless(9), interrupted=lambda: len(results) >= 2):
        results.append(result)
    judged = [sum(move.odds is not None for move in result.moves) for result in results]
    assert judged == [0, 12]
    assert not results[-1].finished


def test_an_empty_game_is_reviewed_and_an_overlong_or_illegal_one_refused():
    assert final(Link(1))[::2] == (Verdict.WINNABLE, (), True, None)
    with pytest.raises(CanfieldError, match="too many moves"):
        next(review(Link(1, moves=(DRAW,) * (MAX_REVIEWED_MOVES + 1))))
    with pytest.raises(IllegalMoveError, match="Move 2"):
        next(review(link(1, "s,12")))


def test_a_move_that_is_sound_whatever_card_it_shows_is_no_blunder_saved_by_luck():
    start = deal(14)
    *_, final = review(Link(14, moves=tuple(careless_game(start, 14))[:34]))
    for ply in (30, 31, 34):
        assert final.moves[ply - 1].mark is None
        assert abs(final.moves[ply - 1].luck) < 0.1


@pytest.mark.parametrize(
    ("points", "mark", "lesser"),
    [(6, "inaccuracy", None), (12, "mistake", "inaccuracy"), (25, "blunder", "mistake")],
)
def test_each_mark_begins_at_its_number_of_points(points, mark, lesser):
    assert (mark_for(points / 100), mark_for(points / 100 - 0.001)) == (mark, lesser)


def test_a_move_is_marked_for_the_points_that_it_gives_away():
    moves = [move for number in (1, 9, 10) for move in final(careless(number)).moves]
    marked = [move for move in moves if move.mark and move.odds]
    assert {move.mark for move in marked} >= {Mark.MISTAKE, Mark.BLUNDER}
    assert [move.mark for move in marked] == [mark_for(move.given_away) for move in marked]
