from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent

from canfield.window.mac_shortcuts import MacShortcuts
from canfield.window.widgets.felt_button import FeltButton
from tests.cases import link
from tests.player import NO_MODIFIER


def as_a_macs_menu_does(player, key, *, repeats):
    """It offers the key without saying that it repeats. If it is refused, the action is run."""
    offer = QKeyEvent(QEvent.Type.ShortcutOverride, key, NO_MODIFIER)
    offer.ignore()
    QCoreApplication.sendEvent(player.view, offer)
    assert offer.isAccepted()
    press = QKeyEvent(QEvent.Type.KeyPress, key, NO_MODIFIER, "", repeats)
    QCoreApplication.sendEvent(player.handle, press)


def test_a_held_key_plays_once(launch):
    player = launch(link(1))
    MacShortcuts(player.window, player.window.menu_actions)
    for repeats in (False, True, True):
        as_a_macs_menu_does(player, Qt.Key.Key_D, repeats=repeats)
    assert player.game.cursor == 1
    player.keys("D", "Ctrl+Z", "D")
    assert player.game.cursor == 2


def test_tab_reaches_the_buttons_whatever_the_system_prefers(launch):
    QGuiApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    player = launch(link(1))
    player.keys("Tab")
    assert isinstance(player.window.focusWidget(), FeltButton)
