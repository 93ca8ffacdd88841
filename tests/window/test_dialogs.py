import sys

import pytest
from PySide6.QtGui import QAccessible, QColor, QPalette
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from canfield.rules import Pile
from canfield.window.actions import Command
from canfield.window.dialogs.about import Licences
from canfield.window.settings import Preferences, Settings
from tests.cases import link


def test_preferences_apply_at_once_and_are_remembered(launch):
    player = launch(link(1), size=(700, 500))
    face = player.item(Pile.RESERVE).pixmap.toImage()
    player.keys("M")
    player.choose(Command.MUTE)
    player.choose(Command.PREFERENCES)
    player.dialog.volume.setValue(35)
    for box in player.dialog.boxes.values():
        box.click()
    for choices in player.dialog.lists.values():
        choices.setCurrentIndex(1)
    assert player.item(Pile.RESERVE).pixmap.toImage() != face
    assert player.outline(Pile.STOCK).x() > player.outline(Pile.COLUMN_4).x()
    assert "Temps" not in player.figures
    chosen, size = player.window.settings.now, player.window.size()
    assert [
        name for name in chosen._fields if getattr(chosen, name) == getattr(Preferences(), name)
    ] == ["language", "scored_game_kind", "usual_variant"]
    player.quit()
    again = launch(size=None)
    assert (again.window.settings.now, again.window.size()) == (chosen, size)


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"\xff\xfe\x00garbage[[[",
        b"[General]\ntable=tartan\nback=a,b\nanimation=3\nlanguage=\nhide_clock=perhaps\nwindow=7\nvolume=900",
        b"[General]\nwindow=@ByteArray(nonsense)\nleft_handed=@Variant(x)",
    ],
)
def test_a_garbled_preference_falls_back_to_its_default(launch, folder, content):
    folder.mkdir()
    (folder / "preferences.ini").write_bytes(content)
    assert Settings(folder).now == Preferences()
    assert launch(link(1), size=None).window.width() >= 480


@pytest.mark.parametrize("window_colour", ["#202020", "#efefef"])
def test_dialogs_are_dark_when_the_window_is(launch, window_colour):
    player = launch(link(1))
    player.window.setPalette(QPalette(QColor(window_colour)))
    player.choose(Command.ABOUT)
    paper = player.dialog.grab().toImage().pixelColor(3, 3)
    ink = player.dialog.findChildren(QLabel)[-1].palette().windowText().color()
    assert abs(paper.lightness() - QColor(window_colour).lightness()) < 20
    assert abs(paper.lightness() - ink.lightness()) > 150


@pytest.mark.parametrize(
    ("language", "title"), [("fr", "Règles du jeu"), ("en", "Rules of the game")]
)
def test_f1_opens_the_rules_in_the_players_language(launch, language, title):
    player = launch(link(1), language=language)
    player.keys("F1")
    assert player.dialog.tabs.currentWidget().toPlainText().startswith(title)


def test_about_carries_the_licences(launch):
    player = launch(link(1))
    player.choose(Command.ABOUT)
    player.click_on(player.dialog.licences_button)
    licences, texts = player.dialog.findChild(Licences), ""
    for index in range(licences.names.count()):
        licences.names.setCurrentIndex(index)
        texts += licences.text.toPlainText().upper()
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in texts
    assert "PYTHON SOFTWARE FOUNDATION" in texts


@pytest.mark.skipif(sys.platform != "linux", reason="other systems get announcements")
def test_orca_is_told_why_a_deal_is_refused(launch):
    player = launch(link(1))
    player.choose(Command.CHOOSE_DEAL)
    QTest.keyClicks(player.dialog.field, "-3\r")
    dialog = QAccessible.queryAccessibleInterface(player.dialog)
    nodes = map(dialog.child, range(dialog.childCount()))
    (notification,) = (node for node in nodes if node.role() == QAccessible.Role.Notification)
    assert "négatif" in notification.text(QAccessible.Text.Name)
