import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from canfield.window.actions import Command
from canfield.window.widgets.felt_button import Caption
from tests.cases import link


@pytest.mark.parametrize("size", [(480, 700), (640, 480), (1280, 800)], ids=str)
def test_toolbar_buttons_all_show_and_fit_a_finger(launch, size):
    player = launch(link(1), size=size)
    toolbar = player.window.area.toolbar
    for do in (Command.NEW_GAME, Command.REPLAY, Command.UNDO, Command.REDO, Command.HINT):
        button = toolbar.buttons[do]
        assert button.isVisible()
        assert button.caption is not Caption.NONE
        assert min(button.width(), button.height()) >= 44
    player.click_on(toolbar.buttons[Command.NEW_GAME])
    assert 1 < player.game.deal <= 1_000_000


@pytest.mark.parametrize(
    ("width", "marked"), [(480, Command.CHOOSE_KIND), (1280, Command.DAILY_DEAL)]
)
def test_todays_deal_is_marked_and_in_reach_at_any_width(launch, width, marked):
    player = launch(link(1), size=(width, 700))
    buttons = player.window.area.toolbar.buttons
    assert [do for do, it in buttons.items() if it.dotted and it.isVisible()] == [marked]
    player.click_on(buttons[marked])
    if menu := QApplication.activePopupWidget():
        for key in (Qt.Key.Key_Up, Qt.Key.Key_Return):
            QTest.keyClick(menu, key)
    assert player.window.new_games.searching
