import pytest
from PySide6.QtCore import QCoreApplication, QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialogButtonBox

from canfield.language import LANGUAGES
from canfield.rules import RULE_SETS, Pile, parse_link
from canfield.storage.record import Help
from canfield.window.notices.board import Topic
from tests.cases import link
from tests.player import LEFT, NO_MODIFIER
from tests.stored import summaries


def test_links_are_copied_and_pasted(launch):
    player, clipboard = launch(link(1, "r3", "classic")), QApplication.clipboard()
    player.keys("Ctrl+C")
    assert clipboard.text() == "canfield://?deal=1&rules=classic"
    player.keys("Ctrl+Shift+C", "Ctrl+N", "Ctrl+V")
    assert player.game.link == link(1, "r3", "classic")


def test_a_link_to_the_position_on_the_table_keeps_the_game(launch):
    player = launch(link(1))
    player.keys("D", "D", "Ctrl+Z", "Ctrl+Shift+C", "Ctrl+V")
    assert (player.game.can_redo, player.game.help) == (True, Help.NONE)
    assert len(summaries(player.session.history)) == 1


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_title_can_be_pasted(launch, rules, language):
    game = link(1234, rules=rules)
    assert parse_link(launch(game, language=language).window.windowTitle()) == game


def test_a_deal_given_at_the_start_leaves_the_last_game_like_any_other(launch):
    first = launch(link(1))
    first.draw()
    first.quit()
    games = summaries(launch(link(2)).session.history)
    assert [(game.deal, game.abandoned) for game in games] == [(2, False), (1, True)]


def test_a_bad_paste_is_explained_as_plain_text_and_changes_nothing(launch):
    player = launch(link(1, "s"))
    QApplication.clipboard().setText("<b>42</b>")
    player.keys("Ctrl+V")
    assert "« <b>42</b> » n’est pas un numéro de donne." in player.notice_words(Topic.INPUT)
    assert player.game.link == link(1, "s")
    player.keys("Esc")
    assert player.notice(Topic.INPUT) is None


@pytest.mark.filterwarnings("ignore:.*QDragEnterEvent")  # its successor is missing from Qt 6.8
@pytest.mark.parametrize("as_url", [False, True])
def test_a_link_dropped_on_the_table_opens(launch, as_url):
    player, data = launch(link(1)), QMimeData()
    address = "https://example.org/?deal=42&moves=s,s"
    data.setUrls([QUrl(address)]) if as_url else data.setText(address)
    point, copy = player.point(Pile.COLUMN_2), Qt.DropAction.CopyAction
    for event in (
        QDragEnterEvent(point, copy, data, LEFT, NO_MODIFIER),
        QDropEvent(QPointF(point), copy, data, LEFT, NO_MODIFIER),
    ):
        QCoreApplication.sendEvent(player.handle, event)
    assert player.game.link == link(42, "s,s")


def test_choose_a_deal_explains_a_mistake_and_stays_open(launch):
    player = launch(link(1, "s"))
    player.keys("Ctrl+O")
    dialog = player.dialog
    assert (
        dialog.buttons.button(QDialogButtonBox.StandardButton.Cancel).text().replace("&", "")
        == "Annuler"
    )
    QTest.keyClicks(dialog.field, "-3\r")
    assert "négatif" in dialog.problem.text()
    assert player.game.link == link(1, "s")
    dialog.field.selectAll()
    QTest.keyClicks(dialog.field, " #42\r")
    assert (player.dialog, player.game.link) == (None, link(42))
