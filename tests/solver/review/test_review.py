import pickle
from functools import cache
from itertools import pairwise

import pytest

from canfield.rules import RULE_SETS, CanfieldError, IllegalMoveError, Link, deal, parse_moves
from canfield.rules.moves import DRAW
from canfield.rules.seen import Seen
from canfield.solver import Verdict, advise, solve
from canfield.solver.review.judging import mark_for
from canfield.solver.review.report import MAX_REVIEWED_MOVES, Finding, Mark, ReviewedMove
from canfield.solver.review.task import answer, attempt, review
from tests.cases import BLOCKED, BLUNDER, link, reviewed_game
from tests.solver.coach.players import careless_game, coached_game
from tests.wording.review_claims import check_review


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
            assert advised[: len(move.better)] == move.better[: len(advised)]
            assert move.cause and move.better[0] != move.move
        elif not move.lost_game:
            assert (move.better, move.cause) == (None, None)


@pytest.mark.parametrize(("number", "rules"), [(2, "standard"), (4, "standard"), (1, "classic")])
def test_the_coachs_own_games_get_no_marks(number, rules):
    moves = coached_game(deal(number, RULE_SETS[rules]))
    result = final(Link(number, RULE_SETS[rules], tuple(moves)))
    assert not any(move.mark for move in result.moves)
    assert result.accuracy() == 100
    assert result.accuracy(hinted=range(len(moves) + 1)) is None


def test_accuracy_needs_an_ended_game_and_five_own_moves_of_cards():
    result = final(careless(10))
    cards = [move.ply for move in result.moves if move.move != DRAW]
    assert result.reached_end and result.accuracy() == 64
    assert result.accuracy(hinted=cards[5:]) is not None
    assert result.accuracy(hinted=cards[4:]) is None
    assert result.accuracy(hinted=[move.ply for move in result.moves if move.cost]) == 100
    assert (final(BLOCKED).reached_end, final(BLOCKED).accuracy()) == (True, None)
    assert final(careless(1, most_moves=11)).reached_end is False
    assert final(careless(1, most_moves=11)).accuracy() is None


@pytest.mark.parametrize(
    ("before", "after", "accuracy"), [(0.9, 0, 71), (0.3, 0, 71), (0.8, 0.4, 84), (0.02, 0, 97)]
)
def test_a_loss_counts_as_a_share_of_the_odds_that_were_left(before, after, accuracy):
    freeing = ReviewedMove(1, *parse_moves("rf"), frees_reserve=True)
    moves = (*[freeing] * 7, ReviewedMove(8, DRAW, odds=after, cost=before - after))
    assert final(Link(1))._replace(moves=moves, reached_end=True).accuracy() == accuracy


def test_only_cards_out_of_the_reserve_can_raise_the_accuracy():
    result = final(careless(10))
    idle = tuple(move for move in result.moves if not (move.frees_reserve or move.cost))
    assert result._replace(moves=result.moves + 3 * idle).accuracy() == result.accuracy()


def test_it_opens_on_the_worst_fault_rather_than_on_later_bad_luck():
    result = final(reviewed_game(381989))
    assert (result.opening_moment.ply, result.opening_moment.mark) == (16, Mark.BLUNDER)
    assert result.losing_move.unlucky and result.losing_move in result.moments
    assert result._replace(moves=result.moves[16:40]).opening_moment == result.losing_move
    assert result._replace(moves=()).opening_moment is None
    check_review(reviewed_game(381989), result)


def test_the_moments_are_few_but_hold_every_serious_fault():
    (move,) = final(link(1, "s")).moves
    marks = [Mark.INACCURACY] * 5 + [Mark.MISTAKE] * 8
    moves = [
        move._replace(ply=ply, mark=mark, given_away=ply / 100) for ply, mark in enumerate(marks)
    ]
    assert final(Link(1))._replace(moves=moves).moments == moves[5:]
    assert final(Link(1))._replace(moves=moves[:8]).moments == moves[2:8]


def test_a_loss_that_nothing_explains_is_a_dip_with_no_mark():
    game = reviewed_game(797868)
    move = final(game._replace(moves=game.moves[:41])).moves[-1]
    assert move.given_away > 0.06
    assert (move.mark, move.better, move.cost) == (None, None, 0)


def test_a_try_is_judged_by_its_first_card_and_not_by_its_draws():
    before, ply = BLUNDER._replace(moves=BLUNDER.moves[:-1]), len(BLUNDER.moves) - 1
    told = answer(before, BLUNDER.moves[-1])
    assert told.is_serious and told.cause and answer(before, None).better[0] == told.better[0]
    assert attempt(BLUNDER, ply)[:2] == (Finding.WORSE, ply + 1)
    assert (
        attempt(before._replace(moves=before.moves + told.better), ply).finding is Finding.AS_GOOD
    )
    idle = before._replace(moves=(*before.moves, DRAW))
    assert attempt(idle, ply).finding is Finding.UNDER_WAY


def test_idle_draws_change_nothing():
    result = final(Link(22, moves=(DRAW,) * 40))
    assert not any(move.mark for move in result.moves)
    assert len({move.odds for move in result.moves[11:]}) == 1
    assert result.accuracy() is None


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
    assert result.accuracy() is None


def test_results_stream_and_stop_when_interrupted():
    results = []
    for result in review(careless(9), interrupted=lambda: len(results) >= 2):
        results.append(result)
    judged = [sum(move.odds is not None for move in result.moves) for result in results]
    assert 1 == judged[0] < judged[1] <= 13
    assert results[0].moments == [results[0].losing_move]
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
