import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt, QUrl
from PySide6.QtGui import QFileOpenEvent, QGuiApplication, QKeyEvent

from canfield.window.macos import MacShortcuts, OpenEvents
from canfield.window.widgets.buttons import FeltButton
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


@pytest.mark.parametrize(
    ("sent", "game"),
    [("canfield://?deal=42&moves=s,s", link(42, "s,s")), ("canfield://042", link(42))],
)
def test_a_link_is_read_as_the_system_sent_it(launch, qapp, sent, game):
    player = launch(link(1))
    OpenEvents(player.window, lambda text: player.launch_again(text=text), lambda: sent)
    QCoreApplication.sendEvent(qapp, QFileOpenEvent(QUrl(sent)))
    assert player.game.link == game


def test_tab_reaches_the_buttons_whatever_the_system_prefers(launch):
    QGuiApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    player = launch(link(1))
    player.keys("Tab")
    assert isinstance(player.window.focusWidget(), FeltButton)
