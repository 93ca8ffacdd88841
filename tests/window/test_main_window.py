import sys

import pytest
from PySide6.QtCore import QCoreApplication, QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QColor, QDragEnterEvent, QDropEvent, QFileOpenEvent, QPalette
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QMenu, QWidget

from canfield.engine.record import Help
from canfield.rules import RULE_SETS, Pile, parse_link
from canfield.window import crash_log
from canfield.window.actions import Do
from canfield.window.application import LinkCatcher
from canfield.window.notices.notice import Topic
from canfield.window.settings import Settings
from tests.cases import BURIED_BASE, WIN, link
from tests.monkey import Monkey
from tests.player import LEFT, NO_MODIFIER, wait, wait_until


def enabled(player, *commands):
    return [player.window.commands[do].isEnabled() for do in commands]


def test_title_status_and_counts_follow_the_game(launch):
    player = launch(link(1234567))
    assert player.window.windowTitle() == "Canfield — Partie n° 1234567"
    player.session.start(link(1))
    player.keys("D", "D")
    assert player.window.status.base.text() == "Rang de base\u00a0: dame"
    assert player.window.status.moves.text() == "2 coups"
    assert player.table.markings.captions[Pile.STOCK] == "Pioche · 28"
    assert player.table.markings.captions[Pile.RESERVE] == "Réserve · 13"


def test_actions_are_disabled_when_they_do_not_apply(launch):
    player = launch(link(1))
    history = (Do.UNDO, Do.REDO, Do.REPLAY)
    assert enabled(player, *history) == [False, False, False]
    player.draw()
    assert enabled(player, *history) == [True, False, True]
    player.keys("Ctrl+R")
    assert enabled(player, *history) == [False, True, False]
    player.session.start(BURIED_BASE)
    assert enabled(player, Do.DRAW, Do.HINT) == [False, True]
    player.session.start(WIN)
    assert enabled(player, Do.HINT, Do.CAN_I_WIN, Do.SHOW_SOLUTION) == [False] * 3


@pytest.mark.parametrize("redo", ["Ctrl+Y", "Ctrl+Shift+Z"])
def test_both_redo_shortcuts_work(launch, redo):
    player = launch(link(1, "s"))
    player.keys("Ctrl+Z", redo)
    assert player.game.cursor == 1


@pytest.mark.parametrize("language", ["fr", "en"])
def test_no_two_entries_share_a_shortcut_or_a_menus_letter(launch, language):
    window = launch(link(1), language=language).window
    shortcuts = [key.toString() for do in Do for key in window.commands[do].shortcuts()]
    assert len(shortcuts) == len(set(shortcuts))
    for menu in (window.menuBar(), *window.findChildren(QMenu)):
        texts = [action.text().lower() for action in menu.actions() if "&" in action.text()]
        letters = [text[text.index("&") + 1] for text in texts]
        assert len(letters) == len(set(letters)), texts


@pytest.mark.parametrize("size", [(480, 700), (640, 480), (1280, 800)], ids=str)
def test_toolbar_buttons_all_show_and_fit_a_finger(launch, size):
    player = launch(link(1), size=size)
    toolbar = player.window.toolbar
    for do in (Do.NEW_GAME, Do.REPLAY, Do.UNDO, Do.REDO, Do.HINT):
        button = toolbar.buttons[do]
        assert button.isVisible()
        assert button.toolButtonStyle() != Qt.ToolButtonStyle.ToolButtonIconOnly
        assert min(button.width(), button.height()) >= 44
    player.click_on(toolbar.buttons[Do.NEW_GAME])
    assert 1 < player.game.deal <= 1_000_000


def test_icons_follow_a_dark_theme(launch):
    player = launch(link(1))
    player.window.setPalette(QPalette(QColor("#202020")))
    image = player.window.commands[Do.HINT].icon().pixmap(24).toImage()
    ink = [image.pixelColor(x, 8) for x in range(24) if image.pixelColor(x, 8).alpha() > 128]
    assert min(colour.lightness() for colour in ink) > 200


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
    assert len(player.session.history.summaries()) == 1


@pytest.mark.parametrize("language", ["fr", "en"])
@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_title_can_be_pasted(launch, rules, language):
    game = link(1234, rules=rules)
    assert parse_link(launch(game, language=language).window.windowTitle()) == game


def test_a_deal_given_at_the_start_leaves_the_last_game_like_any_other(launch):
    first = launch(link(1))
    first.draw()
    first.quit()
    games = launch(link(2)).session.history.summaries()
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


def test_a_link_that_macos_hands_over_opens(launch, qapp):
    player = launch(link(1))
    LinkCatcher(player.window)
    QCoreApplication.sendEvent(qapp, QFileOpenEvent(QUrl("canfield://?deal=42&moves=s,s")))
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


def test_changing_the_rules_keeps_an_untouched_deal_only(launch):
    player = launch(link(1))
    player.choose(Do.DRAW_ONE_RULES)
    assert player.game.link == link(1, rules="draw-one")
    player.draw()
    player.choose(Do.CLASSIC_RULES)
    assert (player.game.rules.name, player.game.cursor) == ("classic", 0)
    assert len(player.session.history.summaries()) == 2


def test_full_screen_goes_both_ways(launch):
    player = launch(link(1))
    player.keys("F11")
    assert player.window.isFullScreen()
    player.check_table()
    player.keys("F11")
    assert not player.window.isFullScreen()


def test_a_dead_end_brings_a_banner_that_blocks_nothing(launch):
    player = launch(link(3))
    wait_until(player.notice)
    player.draw()
    assert player.game.cursor == 1
    player.keys("H")
    wait_until(player.notice)
    buttons = player.notice().buttons
    assert [button.text() for button in buttons] == [
        "Annuler",
        "Rejouer la donne",
        "Nouvelle partie",
    ]
    player.click_on(buttons[0])
    assert player.game.cursor == 0


def test_a_dead_end_that_was_dismissed_is_only_told_again_when_asked(launch):
    player = launch(link(3))
    wait_until(player.notice)
    player.keys("Esc", "D")
    wait(500)
    assert player.notice() is None
    player.keys("H")
    wait_until(player.notice)


def test_the_notice_that_nothing_is_saved_goes_when_saving_resumes(launch, folder):
    (folder / "games.sqlite3").mkdir(parents=True)
    player = launch(link(1))
    assert "ne sont pas enregistrées" in player.notice_words(Topic.SAVING)
    (folder / "games.sqlite3").rmdir()
    player.draw()
    assert player.notice(Topic.SAVING) is None


def test_a_banner_is_worked_by_keyboard_and_gives_the_focus_back(launch):
    player = launch(link(3))
    wait_until(player.notice)
    player.keys("Tab", "Return")
    assert player.game.deal != 3
    assert player.view.hasFocus()


def test_the_game_resumes_at_the_next_start(launch):
    first = launch(link(1))
    first.keys("D", "D", "Ctrl+Z")
    first.quit()
    second = launch()
    assert second.game.record.link == link(1, "s,s")
    assert enabled(second, Do.UNDO, Do.REDO) == [True, True]
    second.check_table()


def test_the_welcome_shows_once_and_gives_way_to_the_first_move(launch, folder):
    first = launch(link(1), welcomed=False)
    wait_until(lambda: first.notice(Topic.WELCOME))
    assert "rang de base (ici : dame)" in first.notice_words(Topic.WELCOME)
    first.draw()
    assert (first.game.cursor, first.notice(Topic.WELCOME)) == (1, None)
    assert Settings(folder).now.welcomed


def test_damaged_storage_is_told_on_the_table(launch, folder):
    folder.mkdir()
    (folder / "games.sqlite3").write_text("no database" * 100)
    player = launch()
    (aside,) = folder.glob("*damaged*")
    assert str(aside) in player.notice_words(Topic.SAVING)
    assert player.view.geometry().contains(player.notice(Topic.SAVING).geometry())


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_exception_is_logged_and_told(launch, folder, monkeypatch):
    player = launch(link(1))
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    crash_log.install(folder, player.window.game_notices.tell_error)
    player.session.changed.connect(lambda: 1 / 0)
    player.draw()
    assert "ZeroDivisionError" in (folder / "errors.log").read_text("utf-8")
    assert str(folder / "errors.log") in player.notice_words(Topic.ERROR)
    assert player.game.cursor == 1


def test_a_monkey_leaves_table_and_store_in_order(launch, folder):
    Monkey(launch(), folder, seed=2026).run(1200)
