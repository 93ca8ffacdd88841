"""Only a real pointer shows these faults: the test's own window goes on an X server."""

import os
import shutil
import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QMenu

from canfield.engine.history import data_folder
from canfield.paths import PACKAGE
from canfield.rules import Pile
from canfield.window.actions import Command
from tests.cases import link
from tests.desktop import x_server
from tests.player import Player, wait, wait_until


@pytest.mark.skipif(
    not ((shutil.which("Xvfb") and shutil.which("xdotool")) or os.environ.get("REQUIRE_XVFB")),
    reason="needs Xvfb and xdotool",
)
def test_with_a_real_pointer():
    with x_server() as environment:
        command = [sys.executable, "-m", __spec__.name]
        result = subprocess.run(
            command,
            env=environment,
            cwd=PACKAGE.parent,
            capture_output=True,
            text=True,
            timeout=120,
        )
    assert (result.returncode, "Traceback" in result.stderr) == (0, False), result.stderr


def test_the_second_of_two_taps_does_not_reach_the_table_of_another_game(launch):
    player = launch(link(1), animation="none")
    stock = player.point(Pile.STOCK) + QPoint(20, 20)

    def tap():
        for action in ("press", "release"):
            player.touch(first=(action, stock))

    QApplication.styleHints().setMouseDoubleClickInterval(60_000)
    try:
        for _ in range(3):
            tap()
        assert player.game.cursor == 3
        player.session.start(link(2))
        tap()
        assert player.game.cursor == 0
        tap()
        assert player.game.cursor == 1
    finally:
        QApplication.styleHints().setMouseDoubleClickInterval(-1)


class RealPointer:
    def __init__(self, player):
        self.player = player

    def click(self, widget, point=None, times=1):
        """The second click comes once the first has had its effect, as a hand's does."""
        self.player.settle()
        place = widget.mapToGlobal(point or widget.rect().center())
        words = f"mousemove 1399 899 mousemove {place.x()} {place.y()}"
        for _ in range(times):
            subprocess.run(["xdotool", *words.split(), "click", "1"], check=True)
            words = ""
            wait(40)
            self.player.settle()

    def rest(self):
        """The next click is no longer part of a double-click."""
        self.click(self.player.window, QPoint(2, self.player.window.height() - 2))


def quick_clicks_all_count(player, pointer):
    pointer.click(player.window, player.point(Pile.STOCK) + QPoint(20, 20), times=5)
    assert player.game.cursor == 5
    pointer.click(player.window.area.toolbar.buttons[Command.UNDO], times=4)
    assert player.game.cursor == 1
    player.session.start(link(1))
    pointer.click(player.window, player.point(Pile.RESERVE))
    pointer.click(player.window, player.point(Pile.STOCK))
    assert player.game.link == link(1, "r3,s")


def a_button_acts_once(player, pointer):
    before = player.session.change_count
    pointer.click(player.window.area.toolbar.buttons[Command.NEW_GAME], times=2)
    assert player.session.change_count == before + 1


def the_next_puzzle_is_left_untouched(player, pointer):
    player.choose(Command.PUZZLE)
    for side in ("topLeft", "center", "bottomRight"):
        solved = player.game
        player.session.play(*solved.puzzle.solution_moves)
        player.settle()
        button = player.tool_offers()["Défi suivant"]
        pointer.click(button, getattr(button.rect().adjusted(6, 6, -6, -6), side)(), times=2)
        assert player.game.puzzle != solved.puzzle
        assert (player.game.cursor, player.hint) == (player.game.first_ply, [])
    player.tool.leave()


def a_menu_does_not_pass_a_click_to_the_stock(player, pointer):
    player.session.start(link(1))
    action, stock = player.window.menu_actions[Command.NEW_GAME], player.outline(Pile.STOCK)
    (menu,) = (it for it in player.window.findChildren(QMenu) if action in it.actions())
    menu.popup(player.view.mapToGlobal(stock.topLeft().toPoint()))
    wait(100)
    pointer.click(menu, menu.actionGeometry(action).topLeft() + QPoint(40, 10), times=2)
    assert (player.game.deal != 1, player.game.cursor) == (True, 0)


def a_dialog_does_not_pass_a_click_to_the_stock(player, pointer):
    player.choose(Command.ABOUT)
    wait(100)
    close = player.dialog.buttons.button(player.dialog.buttons.StandardButton.Close)
    stock = player.view.mapToGlobal(player.outline(Pile.STOCK).center().toPoint())
    player.dialog.move(player.dialog.pos() + stock - close.mapToGlobal(close.rect().center()))
    wait(100)
    pointer.click(close, times=2)
    assert (player.dialog, player.game.cursor) == (None, 0)


def a_solution_is_paused_and_not_started_again(player, pointer):
    player.session.start(link(1))
    player.choose(Command.SHOW_SOLUTION)
    wait_until(lambda: player.tool)
    pointer.click(player.window, player.point(Pile.COLUMN_1), times=2)
    assert not player.tool.transport.playing


def main():
    application = QApplication([])
    application.styleHints().setMouseDoubleClickInterval(5000)  # a busy computer may be that slow
    player = Player.at_new_window(data_folder(), link(1), size=(1280, 800), animation="none")
    wait(100)
    pointer = RealPointer(player)
    for check in (
        quick_clicks_all_count,
        a_button_acts_once,
        the_next_puzzle_is_left_untouched,
        a_menu_does_not_pass_a_click_to_the_stock,
        a_dialog_does_not_pass_a_click_to_the_stock,
        a_solution_is_paused_and_not_started_again,
    ):
        check(player, pointer)
        pointer.rest()
    player.quit()


if __name__ == "__main__":
    main()
