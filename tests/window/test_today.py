"""What is offered with no game under way, and the statistics' first page."""

from datetime import date, timedelta

import pytest
from PySide6.QtWidgets import QLabel, QPushButton

from canfield.storage.record import Origin
from canfield.window.actions import Command
from canfield.window.dialogs.chart import Chart
from canfield.window.notices.board import Topic
from tests.cases import BLOCKED, WIN, link
from tests.histories import store_history
from tests.player import wait, wait_until
from tests.stored import sql
from tests.window.panel.states import play


def is_marked(player):
    return player.window.area.toolbar.buttons[Command.DAILY_DEAL].dotted


def page_words(player):
    labels = player.dialog.progress.findChildren(QLabel)
    return " ".join(label.text() for label in labels).replace("\u00a0", " ")


def press(player, name):
    buttons = player.dialog.progress.findChildren(QPushButton)
    player.click_on(next(button for button in buttons if button.text() == name))


def test_the_next_day_opens_on_the_offer_with_the_streak(launch, folder):
    player = launch(link(1))
    play(player, WIN)
    player.quit()
    sql(folder, f"UPDATE games SET daily = '{date.today() - timedelta(1)}'")
    player = launch()
    wait_until(lambda: player.notice(Topic.TODAY))
    assert player.notice_words(Topic.TODAY).endswith("vous attend. Série : 1 jour.")
    assert list(player.offers(Topic.TODAY)) == ["Donne du jour", "Nouvelle partie", "Défis"]
    assert list(player.window.board.notices) == [Topic.TODAY]
    player.keys("Return")
    wait_until(lambda: player.game.origin.daily == date.today().isoformat())
    assert not is_marked(player)
    assert not player.notice(Topic.TODAY)


def test_no_dead_end_covers_the_offer_at_a_launch(launch):
    player = launch(link(1))
    play(player, BLOCKED)
    player.quit()
    player = launch()
    wait(400)
    assert list(player.window.board.notices) == [Topic.TODAY]


@pytest.mark.parametrize(("moves", "asked_for"), [("s", None), ("", link(1)), ("", link(2))])
def test_a_game_under_way_or_asked_for_only_gets_the_mark(launch, moves, asked_for):
    launch(link(1, moves)).quit()
    player = launch(asked_for)
    wait(20)
    assert not player.window.board.notices
    assert is_marked(player)


def test_a_result_comes_first_and_the_offer_once(launch):
    player = launch(link(1))
    play(player, WIN, Origin(daily=date.today().isoformat()))
    player.settle()
    assert list(player.window.board.notices) == [Topic.POSITION]
    assert "victoire sans filet" in player.notice_words()
    player.keys("Esc")
    assert "Vous avez gagné la donne du jour" in player.notice_words(Topic.TODAY)
    assert list(player.offers(Topic.TODAY)) == ["Nouvelle partie", "Défis"]
    player.keys("Esc")
    assert not player.window.board.notices
    player.keys("Ctrl+N")
    assert not is_marked(player)


@pytest.mark.parametrize(
    ("game", "button", "cursor"),
    [(link(7, "4f", "draw-one"), "Reprendre", 1), (BLOCKED, "La rejouer", 0)],
)
def test_the_offer_leads_back_to_the_deal_that_was_begun_today(launch, game, button, cursor):
    player, today = launch(link(1)), date.today().isoformat()
    play(player, game, Origin(daily=today))
    play(player, WIN)
    player.settle()
    player.keys("Esc")
    player.click_on(player.offers(Topic.TODAY)[button])
    assert player.game.link == game._replace(moves=game.moves[:cursor])
    assert player.game.origin.daily == today


def test_with_too_few_games_the_statistics_draw_no_trend(launch, folder):
    store_history(folder, 9)
    player = launch(link(1))
    player.choose(Command.STATISTICS)
    assert page_words(player).startswith("Trop peu de parties")
    assert not player.dialog.progress.findChild(Chart)


def test_the_statistics_lead_from_the_commonest_mistake_to_its_puzzles_and_lesson(launch, folder):
    store_history(folder, 60)
    sql(folder, "UPDATE games SET help = 0, blocked = 1, accuracy = 30 + id")
    sql(folder, "INSERT INTO puzzle_attempts VALUES (1, '7774fabfe2', '2026-01-01', 800, 1, 0)")
    ((own,),), ((coach,),) = (
        sql(folder, f"SELECT sum(won) FROM {table}") for table in ("games", "coach_games")
    )
    player = launch(link(1))
    player.choose(Command.STATISTICS)
    words = page_words(player)
    assert words.startswith("Vous progressez Précision de 76 sur vos 30 dernières parties")
    assert f"vous {own}, le coach {coach}." in words
    assert "Retenir une carte" in words
    assert "880" in words
    assert player.dialog.progress.findChild(Chart).data.series[0].values[0] == 33
    press(player, "S’entraîner")
    assert (player.dialog, player.game.puzzle.theme) == (None, "hold")
    player.choose(Command.STATISTICS)
    press(player, "Leçon")
    assert (player.dialog, player.game.lesson.name) == (None, "hold")
