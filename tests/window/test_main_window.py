from PySide6.QtWidgets import QWidget

from canfield.rules import Pile
from canfield.window.actions import Command
from canfield.window.main_window import MainWindow
from tests.cases import link
from tests.player import Player, wait_until
from tests.stored import locked


def test_the_title_names_the_game(launch):
    assert launch(link(1234567)).window.windowTitle() == "Canfield — Partie n° 1234567"


def test_a_new_players_first_deal_is_animated_even_if_the_window_is_resized(qapp, folder):
    window = MainWindow(folder)
    window.new_games.begin(None, None)
    window.view.table_scene.animator.pace = 1000
    window.show()
    player = Player(window)
    wait_until(lambda: window.settings.now.welcomed)
    assert player.item(Pile.COLUMN_4).pos() != player.outline(Pile.COLUMN_4).topLeft()
    window.resize(900, 640)
    assert player.item(Pile.COLUMN_4).pos() != player.outline(Pile.COLUMN_4).topLeft()
    player.check_table()
    player.quit()


def test_the_clock_pauses_while_the_window_is_inactive_or_minimised(launch, qtbot):
    player, other = launch(link(1)), QWidget()
    qtbot.addWidget(other)
    player.draw()
    assert player.session.clock.running
    other.show()
    other.activateWindow()
    wait_until(lambda: not player.session.clock.running)
    player.window.activateWindow()
    wait_until(lambda: player.session.clock.running)
    player.window.showMinimized()
    assert not player.session.clock.running


def test_quitting_with_an_unsaved_game_warns_first(launch, folder):
    player = launch(link(1))
    with locked(folder):
        player.draw()
        player.keys("Ctrl+Q")
        player.click_on(player.dialog.stay_button)
        assert player.window.isVisible()
        player.window.close()
        player.click_on(player.dialog.quit_button)
        assert not player.window.isVisible()


def test_the_game_resumes_at_the_next_start(launch):
    first = launch(link(1))
    first.keys("D", "D", "Ctrl+Z")
    first.quit()
    second = launch()
    assert second.game.record(0).link == link(1, "s,s")
    assert all(second.window.menu_actions[do].isEnabled() for do in (Command.UNDO, Command.REDO))
    second.check_table()
