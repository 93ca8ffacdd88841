import pytest

from canfield.engine.advice.solver_help import Question
from canfield.engine.side_game import SideGame
from canfield.solver import Verdict
from canfield.storage.outcomes import Outcome
from canfield.storage.record import Help, Origin
from tests.cases import ALMOST_WON, BLOCKED, IMPOSSIBLE, WIN, link
from tests.player import wait_until
from tests.stored import locked

ANNOUNCED = [Origin(level="easy"), Origin(daily="2026-01-02")]


@pytest.mark.parametrize("question", Question)
def test_every_answer_is_help_and_is_recorded_before_it_is_told(sit, question):
    sitting, seen = sit(), []
    sitting.play_game(link(7, "4f"))
    sitting.session.solver_help.ask(question, lambda _: seen.append(sitting.game.help))
    wait_until(lambda: seen)
    assert (seen, sitting.history.had_help(7)) == ([Help.SOLVER], True)


@pytest.mark.parametrize("origin", ANNOUNCED)
def test_hearing_again_that_an_announced_deal_is_winnable_is_no_help(sit, origin):
    sitting = sit()
    sitting.session.start(link(1), origin)
    assert sitting.ask().verdict is Verdict.WINNABLE
    assert not sitting.session.is_helped
    sitting.play("r3")
    sitting.ask()
    assert sitting.session.is_helped


@pytest.mark.parametrize(
    ("origin", "question"), [(Origin(), Question.CAN_I_WIN), (ANNOUNCED[0], Question.HOW_TO_WIN)]
)
def test_any_other_answer_at_the_deal_is_help(sit, origin, question):
    sitting = sit()
    sitting.session.start(link(1), origin)
    sitting.ask(question)
    assert sitting.game.help is Help.SOLVER


def test_the_deals_verdict_is_kept_back_until_the_player_asks(sit):
    sitting = sit()
    sitting.play_game(IMPOSSIBLE)
    sitting.session.analysis.study_deal()
    wait_until(lambda: sitting.session.analysis.deal_verdict)
    assert (sitting.session.solver_help.deal_verdict, sitting.session.is_helped) == (None, False)
    sitting.ask()
    assert (sitting.session.solver_help.deal_verdict, sitting.session.is_helped) == ("lost", True)


def test_help_at_a_dead_end_marks_the_play_that_follows(sit):
    sitting = sit()
    sitting.play_game(BLOCKED)
    point = sitting.ask(Question.WHERE_WAS_IT_LOST).turning_point
    sitting.session.go_to(point.ply)
    sitting.play(point.moves)
    assert sitting.outcomes() == [Outcome.WON_WITH_HELP]


def test_a_link_to_moves_that_were_played_and_replaced_is_no_help_even_another_day(sit):
    first = sit()
    first.play_game(link(1, "r3,s,s"))
    first.session.clock.reset(60_000)
    first.session.go_to(1)
    first.play("32x2")
    first.session.close()
    second = sit()
    for moves, given in {"r3,s": False, "r3,s,s": False, "r3,s,s,s": True, "s": True}.items():
        second.session.start(link(1, moves))
        assert (bool(second.game.help), second.session.clock.elapsed_ms < 60_000) == (given, given)


def test_a_friends_moves_mark_only_the_game_that_holds_them(sit):
    sitting = sit()
    sitting.play_game(WIN._replace(moves=WIN.moves[:2]))
    sitting.session.start(ALMOST_WON)
    assert sitting.game.help is Help.SOLVER
    sitting.session.undo()
    sitting.play(WIN.moves[2:])
    assert sitting.outcomes() == [Outcome.WON]


def test_a_friends_moves_never_become_the_players_own(sit):
    sitting = sit()
    for _ in range(2):
        sitting.session.start(link(1, "r3,s"))
        sitting.play("s")
        sitting.session.go_to(1)
        sitting.play("32x2")
        assert sitting.game.help is Help.SOLVER
    sitting.session.replay()
    sitting.play("s")
    assert sitting.game.help is Help.NONE


def test_a_win_of_ones_own_counts_after_one_from_a_friends_position(sit):
    sitting = sit()
    sitting.session.start(ALMOST_WON)
    sitting.play(WIN.moves[-1:])
    assert sitting.counted() == [Outcome.WON_WITH_HELP]
    sitting.play_game(WIN)
    assert (sitting.counted(), sitting.statistics().streaks.current) == ([Outcome.WON], 1)


def test_a_daily_deal_won_from_its_solution_adds_to_no_streak_anywhere(sit):
    sitting = sit()
    sitting.session.start(link(WIN.deal), ANNOUNCED[1])
    line = sitting.ask(Question.HOW_TO_WIN).line
    sitting.session.show_side_game(SideGame.continuing(link(WIN.deal), line))
    sitting.session.take_over(line[:-1])
    sitting.play(line[-1:])
    days = sitting.tally().days
    assert (days.days_won, days.best_run, sitting.statistics().streaks.best) == (1, 0, 0)


def test_help_that_cannot_be_saved_is_at_risk_like_a_move(sit, folder):
    sitting = sit()
    sitting.session.start(link(1))
    with locked(folder):
        sitting.ask()
        assert sitting.history.games_at_risk() == 1
    sitting.session.close()
    assert sit().history.had_help(1)
