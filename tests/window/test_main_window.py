import sys
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QCoreApplication, QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QFileOpenEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QMainWindow, QMenu, QWidget

from canfield.engine.record import Help
from canfield.paths import RESOURCES
from canfield.rules import RULE_SETS, Pile, parse_link
from canfield.window.actions import Actions, Do
from canfield.window.launch import crash_log
from canfield.window.launch.application import LinkCatcher
from canfield.window.main_window import MainWindow
from canfield.window.notices.notice import Topic
from canfield.window.settings import Settings
from canfield.window.widgets.felt_button import Caption
from tests.cases import BURIED_BASE, WIN, link
from tests.monkey import Monkey
from tests.player import LEFT, NO_MODIFIER, Player, wait_until
from tests.stored import locked, summaries


def enabled(player, *commands):
    return [player.window.commands[do].isEnabled() for do in commands]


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


def test_actions_are_disabled_when_they_do_not_apply(launch):
    player = launch(link(1))
    history = (Do.UNDO, Do.REDO, Do.REPLAY)
    assert enabled(player, *history) == [False, False, False]
    player.draw()
    assert enabled(player, *history) == [True, False, True]
    player.keys("Ctrl+R")
    assert enabled(player, *history) == [True, True, False]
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
    shortcuts = [key.toString() for _, it in window.commands.items() for key in it.shortcuts()]
    assert len(shortcuts) == len(set(shortcuts))
    for menu in (window.menuBar(), *window.findChildren(QMenu)):
        texts = [action.text().lower() for action in menu.actions() if "&" in action.text()]
        letters = [text[text.index("&") + 1] for text in texts]
        assert len(letters) == len(set(letters)), texts


@pytest.mark.parametrize("size", [(480, 700), (640, 480), (1280, 800)], ids=str)
def test_toolbar_buttons_all_show_and_fit_a_finger(launch, size):
    player = launch(link(1), size=size)
    toolbar = player.window.area.toolbar
    for do in (Do.NEW_GAME, Do.REPLAY, Do.UNDO, Do.REDO, Do.HINT):
        button = toolbar.buttons[do]
        assert button.isVisible()
        assert button.caption is not Caption.NONE
        assert min(button.width(), button.height()) >= 44
    player.click_on(toolbar.buttons[Do.NEW_GAME])
    assert 1 < player.game.deal <= 1_000_000


def test_only_undo_and_redo_repeat_when_their_key_is_held(launch):
    commands = launch(link(1)).window.commands
    assert {do for do, it in commands.items() if it.shortcuts() and it.autoRepeat()} == {
        Do.UNDO,
        Do.REDO,
    }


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
    assert len(summaries(player.session.history)) == 1


@pytest.mark.parametrize("language", ["fr", "en"])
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


def test_the_notice_that_nothing_is_saved_goes_when_saving_resumes(launch, folder):
    (folder / "games.sqlite3").mkdir(parents=True)
    player = launch(link(1))
    assert "ne sont pas enregistrées" in player.notice_words(Topic.SAVING)
    (folder / "games.sqlite3").rmdir()
    wait_until(lambda: player.notice(Topic.SAVING) is None)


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


def test_preferences_come_back_after_their_folder_is_deleted(launch, folder):
    launch(link(1), table="slate").quit()
    player = launch()
    (folder / "preferences.ini").unlink()
    player.quit()
    assert Settings(folder).now.table == "slate"


def test_the_game_resumes_at_the_next_start(launch):
    first = launch(link(1))
    first.keys("D", "D", "Ctrl+Z")
    first.quit()
    second = launch()
    assert second.game.record(0).link == link(1, "s,s")
    assert enabled(second, Do.UNDO, Do.REDO) == [True, True]
    second.check_table()


def test_damaged_storage_is_told_on_the_table(launch, folder):
    folder.mkdir()
    (folder / "games.sqlite3").write_text("no database" * 100)
    player = launch()
    (aside,) = folder.glob("*damaged*")
    assert str(aside) in player.notice_words(Topic.DAMAGE)


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_exception_is_logged_and_told(launch, folder, monkeypatch):
    player = launch(link(1))
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    crash_log.install(folder, player.window.trouble_notices.tell_error)
    player.session.changed.connect(lambda: 1 / 0)
    player.draw()
    assert "ZeroDivisionError" in (folder / "errors.log").read_text("utf-8")
    assert str(folder / "errors.log") in player.notice_words(Topic.ERROR)
    assert player.game.cursor == 1


def test_a_monkey_leaves_table_and_store_in_order(launch, folder):
    Monkey(launch(), folder, seed=2026).run(700)


@pytest.mark.usefixtures("reversed_views")
def test_the_order_of_the_views_does_not_matter(launch, folder):
    player = launch(link(WIN.deal), animation="none")
    player.keys("D", "Ctrl+N")
    assert player.notice(Topic.SET_ASIDE)
    player.session.start(link(WIN.deal))
    player.session.play(*WIN.moves)
    assert list(player.window.board.notices) == [Topic.POSITION]
    Monkey(player, folder, seed=7).run(300)


def test_a_mac_has_its_own_keys_for_the_window(launch, monkeypatch):
    with monkeypatch.context() as on_a_mac:
        on_a_mac.setattr("canfield.window.actions.sys", SimpleNamespace(platform="darwin"))
        player = launch(link(1))
    player.keys("Ctrl+Meta+F")
    assert player.window.isFullScreen()
    player.keys("Ctrl+Meta+F")
    player.keys("Ctrl+M")
    assert player.window.windowState() == Qt.WindowState.WindowMinimized
    player.window.showNormal()
    player.window.activateWindow()
    wait_until(player.window.isActiveWindow)
    player.keys("Ctrl+W")
    assert not player.window.isVisible()


@pytest.mark.parametrize(("platform", "column"), [("linux", 2), ("darwin", 3)])
@pytest.mark.parametrize("language", ["fr", "en"])
def test_every_key_in_the_manual_is_one_of_that_systems(
    qtbot, monkeypatch, platform, column, language
):
    monkeypatch.setattr("canfield.window.actions.sys", SimpleNamespace(platform=platform))
    window = QMainWindow()
    qtbot.addWidget(window)
    bound = [key for _, action in Actions(window).items() for key in action.shortcuts()]
    page = (RESOURCES / "docs" / language / "keyboard.md").read_text("utf-8")
    for sign, name in {"⌘": "Ctrl+", "⌃": "Meta+", "⇧": "Shift+", "Maj+": "Shift+"}.items():
        page = page.replace(sign, name)
    rows = [line.split("|") for line in page.splitlines() if line.count(" |") == 3]
    listed = {word for row in rows if "macOS" not in row[3] for word in row[column].split()}
    keys = listed - {"or", "ou", "Alt+F4"}  # the last is the window manager's
    assert len(keys) > 15
    assert [key for key in keys if QKeySequence(key) not in bound] == []


def test_the_close_key_closes_a_dialog_and_not_the_game(launch):
    player = launch(link(1))
    player.choose(Do.STATISTICS)
    dialog = player.dialog
    wait_until(dialog.isActiveWindow)
    QTest.keyClick(dialog.windowHandle(), Qt.Key.Key_W, Qt.KeyboardModifier.ControlModifier)
    assert (player.dialog, player.window.isVisible()) == (None, True)
