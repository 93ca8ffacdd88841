from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QAbstractButton, QLabel, QMainWindow, QMenu

from canfield.language import LANGUAGES
from canfield.paths import RESOURCES
from canfield.window.actions import Actions, Command, UseLanguage
from tests.cases import BURIED_BASE, WIN, link
from tests.player import wait_until


@pytest.mark.parametrize("redo", ["Ctrl+Y", "Ctrl+Shift+Z"])
def test_both_redo_shortcuts_work(launch, redo):
    player = launch(link(1, "s"))
    player.keys("Ctrl+Z", redo)
    assert player.game.cursor == 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_entries_share_a_shortcut_or_a_menus_letter(launch, language):
    window = launch(link(1), language=language).window
    shortcuts = [key.toString() for _, it in window.menu_actions.items() for key in it.shortcuts()]
    assert len(shortcuts) == len(set(shortcuts))
    for menu in (window.menuBar(), *window.findChildren(QMenu)):
        texts = [action.text().lower() for action in menu.actions() if "&" in action.text()]
        letters = [text[text.index("&") + 1] for text in texts]
        assert len(letters) == len(set(letters)), texts


@pytest.mark.parametrize("language", ["fr", "en"])
def test_no_two_controls_of_a_dialog_share_a_letter(launch, language):
    player = launch(link(1, "s"), language=language)
    names = "PREFERENCES VARIANT CHOOSE_DEAL CALENDAR MY_GAMES STATISTICS ABOUT"
    for name in names.split():
        player.choose(Command[name])
        controls = player.dialog.findChildren(QAbstractButton) + player.dialog.findChildren(QLabel)
        texts = [it.text().lower() for it in controls if "&" in it.text() and it.isVisible()]
        letters = [text[text.index("&") + 1] for text in texts]
        assert len(letters) == len(set(letters)), texts


def test_the_menus_have_about_thirty_entries_and_one_door_to_the_hidden_cards(launch):
    window = launch(link(1, "s")).window
    menus = [
        it for it in window.findChildren(QMenu) if it.menuAction() in window.menuBar().actions()
    ]
    entries = [it for menu in menus for it in menu.actions() if not it.isSeparator()]
    assert 25 <= len(entries) <= 32
    assert window.menu_actions[Command.CAN_I_WIN] in entries
    for command in (Command.WINNING_HINT, Command.SHOW_SOLUTION, Command.BACK_TO_WINNABLE):
        assert window.menu_actions[command] not in entries


def test_actions_are_disabled_when_they_do_not_apply(launch):
    player = launch(link(1))

    def enabled(*commands):
        return [player.window.menu_actions[it].isEnabled() for it in commands]

    history = (Command.UNDO, Command.REDO, Command.REPLAY)
    assert enabled(*history) == [False, False, False]
    player.draw()
    assert enabled(*history) == [True, False, True]
    player.keys("Ctrl+R")
    assert enabled(*history) == [True, True, False]
    player.session.start(BURIED_BASE)
    assert enabled(Command.DRAW, Command.HINT) == [False, True]
    player.session.start(WIN)
    assert enabled(Command.HINT, Command.CAN_I_WIN, Command.SHOW_SOLUTION) == [False] * 3


def test_a_macs_edit_menu_has_the_entries_that_qt_hands_to_native_dialogs(launch, monkeypatch):
    monkeypatch.setattr("canfield.window.actions.sys", SimpleNamespace(platform="darwin"))
    player = launch(link(1))
    (edit,) = (it for it in player.window.findChildren(QMenu) if it.title() == "É&dition")

    def known_to_qt():
        by_text = (it for it in edit.actions() if it.menuRole() == QAction.TextHeuristicRole)
        return {it.text(): it.shortcut().toString() for it in by_text if not it.isSeparator()}

    keys = ["Ctrl+X", "Ctrl+C", "Ctrl+V", "Ctrl+A"]
    assert known_to_qt() == dict(
        zip(["Couper", "Copier", "Coller", "Tout sélectionner"], keys, strict=True)
    )
    player.choose(UseLanguage("en"))
    assert known_to_qt() == dict(zip(["Cut", "Copy", "Paste", "Select All"], keys, strict=True))
    player.keys("Ctrl+C", "Ctrl+N", "Ctrl+V")
    assert player.game.deal == 1


def test_only_undo_and_redo_repeat_when_their_key_is_held(launch):
    commands = launch(link(1)).window.menu_actions
    assert {do for do, it in commands.items() if it.shortcuts() and it.autoRepeat()} == {
        Command.UNDO,
        Command.REDO,
    }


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
