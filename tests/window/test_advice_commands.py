from datetime import date

import pytest

from canfield.engine.record import Help
from canfield.rules import STANDARD, Pile
from canfield.solver import Verdict, solve
from canfield.solver.dealing.winnable_deals import daily_deal
from canfield.window.actions import Do
from tests.cases import WIN, link
from tests.player import wait_until

LOSING = link(7, "4f,s,s")


def give_up_solving(player):
    """Make the solver's process impossible to start, so that it decides nothing."""
    player.session.analysis.solver.stop()
    player.session.analysis.solver._process.setProgram("no-such-program")


def test_the_hint_outlines_a_winning_move_and_says_so(launch):
    player = launch(link(1))
    player.wait_for_solver()
    move = player.session.analysis.line[0]
    player.keys("H")
    assert player.hint[0] == player.outline(move.source, move.size)
    assert player.words.startswith("Pour gagner, ")
    player.play(move)
    assert (player.hint, player.words) == ([], "")


def test_a_hint_from_visible_cards_outlines_the_card_and_its_target(launch):
    player = launch(link(1), visible_cards_only=True)
    player.wait_for_solver()
    player.keys("H")
    player.window.resize(700, 900)
    player.settle()
    assert player.hint == [player.outline(Pile.RESERVE), player.outline(Pile.COLUMN_3)]
    assert (
        player.words
        == "Simple conseil : jouez l’as de carreau sur le 2 de pique (libère la réserve)."
    )
    assert player.game.help is Help.NONE


def test_without_the_solver_there_is_still_a_hint_and_nothing_is_called_lost(launch):
    player = launch(link(1), show_verdict=True)
    give_up_solving(player)
    player.session.start(link(42))
    player.keys("H")
    wait_until(lambda: player.hint)
    assert player.hint == [player.outline(Pile.STOCK)]
    assert player.words == "Simple conseil : piochez."
    player.keys("G")
    wait_until(player.notice)
    assert player.notice_words().startswith("Le solveur ne sait pas")
    assert player.window.status.verdict.text().endswith("on ne sait pas")
    player.keys("D", "Ctrl+B")
    wait_until(player.notice)
    assert "Aucun coup n’a été annulé" in player.notice_words()
    assert player.game.cursor == 1


@pytest.mark.parametrize(("game", "answer"), [(link(7), "Oui"), (LOSING, "Non")])
def test_can_i_still_win(launch, game, answer):
    player = launch(game)
    assert not player.window.status.verdict.isVisible()
    player.keys("G")
    wait_until(lambda: player.notice_words().startswith(answer))
    assert player.game.help is Help.SOLVER


def test_the_verdict_can_stay_in_the_status_bar(launch):
    player = launch(link(7), show_verdict=True)
    verdict = player.window.status.verdict
    wait_until(lambda: verdict.text().endswith("oui"))
    player.click(Pile.COLUMN_4)
    assert not verdict.text().endswith("oui")
    wait_until(lambda: verdict.text().endswith("non"))
    assert verdict.isVisible()


def test_going_back_outlines_the_losing_move_and_can_be_redone(launch):
    player = launch(LOSING)
    player.keys("Ctrl+B")
    wait_until(lambda: player.game.cursor == 0)
    assert player.table.move_highlight.mistake.rects[0] == player.outline(Pile.COLUMN_4)
    assert "la dame de trèfle sur sa fondation" in player.words
    player.keys(*["Ctrl+Y"] * 3)
    assert player.game.link == LOSING


def test_going_back_says_when_the_deal_could_never_be_won(launch):
    player = launch(link(3, "s"))
    player.keys("Ctrl+B")
    wait_until(lambda: "perdue d’avance" in player.notice_words())
    assert player.game.cursor == 1


@pytest.mark.parametrize("level", [Do.EASY_GAME, Do.MEDIUM_GAME, Do.HARD_GAME])
def test_a_new_winnable_game_is_winnable(launch, level):
    player = launch(link(3))
    player.choose(level)
    wait_until(lambda: player.game.deal != 3)
    assert solve(player.game.position).verdict is Verdict.WINNABLE
    assert player.game.help is Help.NONE


def test_the_deal_of_the_day(launch):
    player, days = launch(link(3)), {date.today()}
    player.choose(Do.DAILY_DEAL)
    wait_until(lambda: player.game.deal != 3)
    assert player.game.deal in {daily_deal(day, STANDARD) for day in days | {date.today()}}


def test_the_deal_of_the_day_is_taken_up_where_it_was_left(launch):
    player = launch(link(daily_deal(date.today(), STANDARD)))
    player.draw()
    begun = player.game.link
    player.session.start(link(3))
    player.choose(Do.DAILY_DEAL)
    wait_until(lambda: player.game.deal != 3)
    assert player.game.link == begun


def test_input_calls_off_a_solution_that_is_still_being_looked_for(launch):
    player = launch(link(3))
    player.session.start(link(1))
    player.choose(Do.SHOW_SOLUTION)
    player.keys("Esc")
    player.wait_for_solver()
    assert not player.window.advice.playback.running
    assert player.game.help is Help.NONE


def test_a_glimpse_of_the_solution_counts_as_help(launch):
    player = launch(link(1))
    player.wait_for_solver()
    player.choose(Do.SHOW_SOLUTION)
    player.keys("Esc")
    assert (player.game.cursor, player.game.help) == (0, Help.SOLVER)


def test_the_solution_plays_to_the_end_and_is_no_win(launch):
    player = launch(WIN._replace(moves=WIN.moves[:-2]), animation="none")
    player.choose(Do.SHOW_SOLUTION)
    wait_until(lambda: player.game.position.won)
    assert player.game.help is Help.SHOWN
    assert "Bravo" not in player.notice_words()


@pytest.mark.parametrize(
    "stop",
    [
        lambda it: it.keys("Return"),
        lambda it: it.click(Pile.STOCK),
        lambda it: it.swipe(it.point(Pile.STOCK), it.point(Pile.STOCK)),
    ],
    ids=["key", "click", "finger"],
)
def test_any_input_stops_the_solution_and_the_player_takes_over(launch, stop):
    player = launch(link(1))
    player.choose(Do.SHOW_SOLUTION)
    wait_until(lambda: player.game.cursor)
    cursor = player.game.cursor
    stop(player)
    assert player.game.cursor == cursor
    assert not player.window.advice.playback.running
    assert player.words == "À vous de jouer."
    player.draw()
    assert player.game.cursor == cursor + 1
