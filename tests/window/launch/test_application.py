from PySide6.QtCore import QCoreApplication, QUrl
from PySide6.QtGui import QFileOpenEvent

from canfield.window.launch.application import LinkCatcher
from tests.cases import link


def test_a_link_that_macos_hands_over_opens(launch, qapp):
    player = launch(link(1))
    LinkCatcher(player.window)
    QCoreApplication.sendEvent(qapp, QFileOpenEvent(QUrl("canfield://?deal=42&moves=s,s")))
    assert player.game.link == link(42, "s,s")
