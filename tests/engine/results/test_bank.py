import json

from canfield import cli
from canfield.engine.advice.progress import useful_moves
from canfield.rules.moves import DRAW
from canfield.rules.rule_sets import CASINO
from canfield.solver import solve
from canfield.storage.outcomes import Outcome
from tests.cases import link

ONE_UP = link(10, "4f", "casino")


def bank(sitting):
    """The panel's running total is always that of a fresh count."""
    assert sitting.history.bank(CASINO) == sitting.tally().bank(CASINO).total
    return sitting.history.bank(CASINO)


def test_it_adds_up_the_casino_deals_that_were_played(sit):
    sitting = sit()
    sitting.play_game(ONE_UP)
    sitting.play_game(link(1, "s"))
    sitting.session.start(link(1, rules="casino"))
    assert bank(sitting) == -42
    sitting.play("s")
    assert bank(sitting) == -42 - 47


def test_a_win_finished_in_two_ways_counts_once(sit, capsys):
    sitting, dealt = sit(), ONE_UP._replace(moves=())
    sitting.play_game(link(1, "s"))
    sitting.play_game(dealt._replace(moves=solve(dealt.position()).moves))
    assert bank(sitting) == 208
    sitting.session.undo()
    last = sitting.game.moves[-1]
    sitting.play([next(it for it in sitting.game.position.legal_moves() if it != last)])
    sitting.play(solve(sitting.game.position).moves)
    assert (sitting.outcomes()[:2], bank(sitting)) == ([Outcome.WON] * 2, 208)
    sitting.session.close()
    assert cli.main(["games", "--json"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert [json.loads(line)["bank"] for line in lines] == [0, 208, None]


def test_the_first_game_counts_at_its_best_score_and_later_ones_do_not(sit):
    first = sit()
    first.play_game(ONE_UP)
    first.session.undo()
    first.play("s")
    first.session.close()
    second = sit()
    second.session.replay()
    assert bank(second) == -42
    while moves := useful_moves(second.game):
        second.play(moves[:1])
    assert (second.game.position.score > -42, bank(second)) == (True, -42)


def test_help_keeps_the_score_before_it_and_never_refunds_the_stake(sit):
    sitting = sit()
    sitting.play_game(ONE_UP)
    sitting.session.undo()
    sitting.peek()
    sitting.play(solve(sitting.game.position).moves)
    assert bank(sitting) == -42
    sitting.session.start(link(3, rules="casino"))
    sitting.peek()
    sitting.play("s")
    assert bank(sitting) == -42 - 47


def test_a_deal_whose_first_game_began_with_given_moves_adds_nothing(sit):
    sitting = sit()
    sitting.session.start(ONE_UP)
    sitting.play("s")
    sitting.play_game(ONE_UP)
    assert bank(sitting) == 0


def test_asking_about_a_game_that_is_over_does_not_wipe_out_its_loss(sit):
    sitting = sit()
    sitting.play_game(link(3, rules="casino"))
    while not sitting.game.is_blocked:
        sitting.play(useful_moves(sitting.game)[:1])
    score = sitting.game.position.score
    sitting.peek()
    sitting.session.replay()
    sitting.play([DRAW])
    assert bank(sitting) == score < 0
