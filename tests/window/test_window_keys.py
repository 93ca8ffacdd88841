from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from canfield.window.actions import Command
from tests.cases import link
from tests.player import wait_until


def test_full_screen_goes_both_ways(launch):
    player = launch(link(1))
    player.keys("F11")
    assert player.window.isFullScreen()
    player.check_table()
    player.keys("F11")
    assert not player.window.isFullScreen()


def test_escape_leaves_full_screen_when_it_has_nothing_else_to_cancel(launch):
    player = launch(link(1, "s"))
    player.keys("F11", "Ctrl+R", "R", "Space", "Esc", "Esc")
    assert player.window.isFullScreen()
    assert (player.view.mover.held, player.window.board.notices) == (None, {})
    player.keys("Esc")
    assert not player.window.isFullScreen()


def test_the_close_key_closes_a_dialog_and_not_the_game(launch):
    player = launch(link(1))
    player.choose(Command.STATISTICS)
    dialog = player.dialog
    wait_until(dialog.isActiveWindow)
    QTest.keyClick(dialog.windowHandle(), Qt.Key.Key_W, Qt.KeyboardModifier.ControlModifier)
    assert (player.dialog, player.window.isVisible()) == (None, True)
