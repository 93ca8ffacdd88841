import pytest

from canfield.rules import parse_moves
from canfield.solver.coach.history import SeenHistory
from canfield.solver.review.causes import can_wait, causes, impossible_steps, steps_of
from canfield.solver.review.explaining import explained_by_win
from canfield.solver.review.judging import judge
from canfield.solver.review.report import Mark, ReviewedMove
from canfield.wording.cause_wording import better_sentence, cause_sentence
from tests.cases import BEFORE_THE_KING, WIN, link, marked_in_release_3
from tests.wording.review_claims import check_move, check_tries

DEAL_32 = "s,w3,23,s,s,s,s,s,wf,s,s,s,w4,wf,s,w4,w2,42x3,42,r3,rf,w1,wf,s,s"


@pytest.mark.parametrize(
    ("game", "move", "better", "cause"),
    [
        (link(40, "32,s,s,s,s,wf"), "w1", "s," * 14 + "w4", "out_of_reach AS 2D"),
        (link(39, "s,s,s"), "wf", "s,wf," + "s," * 14 + "w4", "out_of_step 8C 9D"),
        (link(57), "3f", "r3", "support_gone JD QS"),
        (link(1, "r3,43,32x3,rf,s,s,s,s,wf,w4,s"), "w4", "s," * 10 + "w4", "place_taken 3C 4H"),
        (link(32, DEAL_32), "w2", "s," * 8 + "w4," + "s," * 8 + "w1,wf,2f", "buried 8S None"),
        (link(32, DEAL_32 + ",w2,s,s,s,s,s,s,w1,1f"), "s", "wf", "passed 7S None"),
    ],
)
def test_each_kind_of_cause_names_its_cards(game, move, better, cause):
    found = next(causes(game.position(), *parse_moves(move), parse_moves(better)))
    assert f"{found.kind} {found.card} {found.other}" == cause


def test_a_move_after_which_the_better_play_still_works_has_no_cause():
    assert list(causes(link(1).position(), *parse_moves("s"), parse_moves("r3"))) == []


def test_every_step_of_a_line_can_be_taken_from_its_own_position():
    start = WIN.positions()[0]
    assert list(impossible_steps(start, steps_of(start, WIN.moves))) == []


def test_a_waste_card_can_wait_only_if_the_next_pass_brings_it_back():
    assert can_wait(link(1, "s,s").position(), *parse_moves("w1"))
    assert not can_wait(link(1, "r3,43,32x3,rf,s,s,s,s,wf").position(), *parse_moves("w4"))


def test_what_the_player_did_anyway_is_not_offered_as_better(french):
    game = link(444881, BEFORE_THE_KING + ",wf,wf,w2,s,w2,w4,14x4,r1")
    positions, ply = game.positions(), len(parse_moves(BEFORE_THE_KING)) + 1
    better = parse_moves("s," * 8 + "w2,s,s,s,wf,13x2,1f,31x3")
    king_up = ReviewedMove(ply, game.moves[ply - 1], mark=Mark.BLUNDER)
    move = explained_by_win(SeenHistory(positions[0], game.moves), king_up, better)
    assert (move.better, move.missed) == (better, (12, 13, 14, 15))
    why = cause_sentence(positions[ply - 1], move)
    assert why == "Ce coup décale la pioche\u00a0: la dame de trèfle ne sort plus."
    said = better_sentence(positions[ply - 1], move)
    assert said == "Il valait mieux piocher sans jouer le roi de carreau."


def up_to_fault(number, ply, rules="standard"):
    games = (game for game, _ in marked_in_release_3())
    game = next(it for it in games if (it.deal, it.rules.name) == (number, rules))
    return game._replace(moves=game.moves[:ply])


@pytest.mark.parametrize(
    ("number", "ply", "kind", "words"),
    [
        (2000048, 8, "blind_shift", "5 card(s) will no longer come up"),
        (2000007, 29, "let_go", "You draw too soon: the queen of diamonds no longer comes up."),
        (2000051, 51, "less_room", "only 4 chance(s) in 12 of leaving at once, instead of 5."),
        (2000415, 17, "up_too_soon", "a 3 hidden in the reserve could have gone on it."),
        (2000026, 111, "out_of_reach", "the 10 of clubs no longer comes up."),
        (2000005, 49, "support_gone", "a 3 hidden in the reserve could have gone on it."),
        (2000038, 6, "out_of_reach", "You shift the stock before you have seen it all"),
        (2000012, 20, "out_of_step", "the 3 of spades no longer comes up at the right time."),
    ],
)
def test_a_fault_has_a_reason_that_shows_on_the_table(number, ply, kind, words):
    game = up_to_fault(number, ply)
    move = judge(SeenHistory(game.positions()[0], game.moves), ply)
    assert (move.is_serious, move.cause.kind) == (True, kind)
    assert words in cause_sentence(game.positions()[-2], move)
    check_move(game, move)


@pytest.mark.parametrize(
    ("number", "ply", "rules"),
    [
        (2000105, 60, "classic"),
        (2000102, 3, "draw-one"),
        (2000104, 39, "whole-columns"),
        (2000103, 6, "superior"),
        (2000102, 32, "rush"),
    ],
)
def test_a_fault_can_be_tried_again_in_every_variant_with_odds(number, ply, rules):
    game = up_to_fault(number, ply, rules)
    move = judge(SeenHistory(game.positions()[0], game.moves), ply)
    assert move.is_serious
    check_tries(game, move)
