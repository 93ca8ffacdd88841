"""One table of all that the player can ask for. Menus, toolbar and shortcuts are made from it."""

import sys
from collections.abc import Collection, ItemsView
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from canfield.engine.advice.solver_help import Question
from canfield.engine.session import Session
from canfield.language import LANGUAGES, own_name, tr
from canfield.rules.moves import DRAW
from canfield.window.settings import Preferences
from canfield.window.widgets.buttons import ButtonSpec


class Command(Enum):
    NEW_GAME = auto()
    RANDOM_GAME = auto()
    EASY_GAME = auto()
    MEDIUM_GAME = auto()
    HARD_GAME = auto()
    DAILY_DEAL = auto()
    CALENDAR = auto()
    CHOOSE_DEAL = auto()
    REPLAY = auto()
    PUZZLE = auto()
    MY_MISTAKES = auto()
    VARIANT = auto()
    MY_GAMES = auto()
    STATISTICS = auto()
    EXPORT = auto()
    IMPORT = auto()
    QUIT = auto()
    UNDO = auto()
    REDO = auto()
    DRAW = auto()
    SEND_SAFE_CARDS = auto()
    COPY_DEAL = auto()
    COPY_POSITION = auto()
    PASTE = auto()
    CUT = auto()
    SELECT_ALL = auto()
    HINT = auto()
    WINNING_HINT = auto()
    CAN_I_WIN = auto()
    BACK_TO_WINNABLE = auto()
    SHOW_SOLUTION = auto()
    REVIEW = auto()
    STOCK_STRIP = auto()
    GO_TO_STRIP = auto()
    FULL_SCREEN = auto()
    MUTE = auto()
    PREFERENCES = auto()
    MINIMISE = auto()
    CLOSE = auto()
    TUTORIAL = auto()
    LESSONS = auto()
    RULES_PAGE = auto()
    GUIDE_PAGE = auto()
    ABOUT = auto()


class UseLanguage(NamedTuple):
    """There is one such command for each catalogue."""

    code: str


AnyCommand = Command | UseLanguage

KINDS = {
    "random": Command.RANDOM_GAME,
    "easy": Command.EASY_GAME,
    "medium": Command.MEDIUM_GAME,
    "hard": Command.HARD_GAME,
}
_REPEAT_WHEN_HELD = (Command.UNDO, Command.REDO)


class _Item(NamedTuple):
    command: AnyCommand
    text: str
    keys: tuple[str | QKeySequence.StandardKey, ...] = ()
    role: QAction.MenuRole = QAction.MenuRole.NoRole


class _Menu(NamedTuple):
    title: str
    entries: tuple["_Item | _Menu | None", ...]
    """None is a separator."""
    one_of: bool = False


def _menus() -> tuple[_Menu, ...]:
    key, role = QKeySequence.StandardKey, QAction.MenuRole
    kinds = (
        _Item(Command.EASY_GAME, tr("Winnable, &easy")),
        _Item(Command.MEDIUM_GAME, tr("Winnable, &medium")),
        _Item(Command.HARD_GAME, tr("Winnable, &hard")),
        _Item(Command.RANDOM_GAME, tr("At &random")),
    )
    game = (
        _Item(Command.NEW_GAME, tr("&New game"), (key.New,)),
        _Menu(tr("&Kind of new game"), kinds, one_of=True),
        _Item(Command.VARIANT, tr("&Variant…")),
        _Item(Command.CHOOSE_DEAL, tr("&Choose a deal…"), (key.Open,)),
        _Item(Command.REPLAY, tr("&Replay the deal"), ("Ctrl+R",)),
        None,
        _Item(Command.DAILY_DEAL, tr("&Deal of the day")),
        _Item(Command.CALENDAR, tr("Ca&lendar…")),
        _Item(Command.PUZZLE, tr("&Puzzles"), ("Ctrl+D",)),
        _Item(Command.MY_MISTAKES, tr("M&y mistakes")),
        None,
        _Item(Command.MY_GAMES, tr("&My games"), ("Ctrl+L",)),
        _Item(Command.STATISTICS, tr("&Statistics")),
        _Item(Command.EXPORT, tr("E&xport…")),
        _Item(Command.IMPORT, tr("&Import…")),
        None,
        _Item(Command.QUIT, tr("&Quit"), ("Ctrl+Q", key.Quit), role.QuitRole),
    )
    mac = sys.platform == "darwin"
    copy = _Item(Command.COPY_DEAL, tr("&Copy the link to the deal"), (key.Copy,))
    paste = _Item(Command.PASTE, tr("&Paste a link or a number"), (key.Paste,))
    position = _Item(Command.COPY_POSITION, tr("Copy the &link to the position"), ("Ctrl+Shift+C",))
    edit = (
        _Item(Command.UNDO, tr("&Undo"), (key.Undo,)),
        _Item(Command.REDO, tr("&Redo"), (key.Redo, "Ctrl+Y", "Ctrl+Shift+Z")),
        None,
        *((*_mac_clipboard_items(), position) if mac else (copy, position, paste)),
    )
    advice = (
        _Item(Command.HINT, tr("&Hint"), ("H",)),
        None,
        _Item(Command.CAN_I_WIN, tr("Can I still &win?"), ("G",)),
        _Item(Command.REVIEW, tr("&Review the game"), ("Ctrl+E",)),
    )
    languages = tuple(_Item(UseLanguage(code), own_name(code)) for code in LANGUAGES)
    # To Qt, Ctrl is the Mac's Command key and Meta its Control key.
    view = (
        _Item(Command.STOCK_STRIP, tr("Cards &already seen"), ("M",)),
        _Item(
            Command.FULL_SCREEN,
            tr("&Full screen"),
            ("Ctrl+Meta+F",) if mac else ("F11", key.FullScreen),
        ),
        _Menu(tr("&Language"), languages, one_of=True),
        None,
        _Item(Command.PREFERENCES, tr("&Preferences…"), ("Ctrl+,",), role.PreferencesRole),
    )
    # Elsewhere, these belong to the window manager.
    window = (
        _Item(Command.MINIMISE, tr("Minimise"), ("Ctrl+M",)),
        _Item(Command.CLOSE, tr("Close the window"), ("Ctrl+W",)),
    )
    help_pages = (
        _Item(Command.LESSONS, tr("&Tutorial and lessons")),
        _Item(Command.RULES_PAGE, tr("&Rules of the game"), ("F1", key.HelpContents)),
        _Item(Command.GUIDE_PAGE, tr("Player’s &guide")),
        None,
        _Item(Command.ABOUT, tr("&About"), role=role.AboutRole),
    )
    return (
        _Menu(tr("&Game"), game),
        _Menu(tr("&Edit"), edit),
        _Menu(tr("&Advice"), advice),
        _Menu(tr("&View"), view),
        *([_Menu(tr("Window"), window)] if mac else []),
        _Menu(tr("&Help"), help_pages),
    )


def _outside_the_menus() -> tuple[_Item, ...]:
    """These have a key or a button."""
    return (
        _Item(Command.DRAW, tr("Draw"), ("D",)),
        _Item(Command.SEND_SAFE_CARDS, tr("Send the safe cards up"), ("A",)),
        _Item(Command.GO_TO_STRIP, tr("Draw to a card already seen"), ("S",)),
        _Item(Command.WINNING_HINT, tr("Winning move"), ("Shift+H",)),
        _Item(Command.SHOW_SOLUTION, tr("Show the solution")),
        _Item(Command.BACK_TO_WINNABLE, tr("Go back to the last winnable position"), ("Ctrl+B",)),
        _Item(Command.TUTORIAL, tr("Start the tutorial")),
        _Item(Command.MUTE, tr("Sound")),
    )


def _mac_clipboard_items() -> list[_Item]:
    """Their keys reach a native file dialog only through entries that Qt knows by name."""
    key, qt_text = QKeySequence.StandardKey, partial(QCoreApplication.translate, "QCocoaMenuItem")
    return [
        _Item(command, qt_text(name), (keys,), QAction.MenuRole.TextHeuristicRole)
        for command, name, keys in (
            (Command.CUT, "Cut", key.Cut),
            (Command.COPY_DEAL, "Copy", key.Copy),
            (Command.PASTE, "Paste", key.Paste),
            (Command.SELECT_ALL, "Select All", key.SelectAll),
        )
    ]


class Actions:
    """Fills a window's menu bar. `actions[Command.UNDO]` is the QAction."""

    def __init__(self, window: QMainWindow) -> None:
        self._window = window
        self._actions: dict[AnyCommand, QAction] = {}
        self._menus: list[QMenu] = []
        self._names: dict[AnyCommand, str] = {}
        self._costing_help: set[AnyCommand] = set()
        for menu in _menus():
            window.menuBar().addMenu(self._build(menu))
        window.addActions([self._action(item, None) for item in _outside_the_menus()])
        for command in (Command.FULL_SCREEN, Command.MUTE, Command.STOCK_STRIP):
            self[command].setCheckable(True)

    def __getitem__(self, command: AnyCommand) -> QAction:
        return self._actions[command]

    def items(self) -> ItemsView[AnyCommand, QAction]:
        """Those that this system has."""
        return self._actions.items()

    def offer(self, command: AnyCommand, text: str = "") -> ButtonSpec:
        """A command as a notice's button."""
        return ButtonSpec(
            text or self[command].iconText(), self[command].trigger, self.help_note(command)
        )

    def help_note(self, command: AnyCommand) -> str:
        return tr("sees hidden cards") if command in self._costing_help else ""

    def follow(self, session: Session, preferences: Preferences) -> None:
        """Enable those that apply, tick those that are on, and mark those that are help."""
        game, side, own = session.game, session.side_game, session.side_game is None
        in_play, playable = own and not game.position.won, not session.watching
        applies: dict[AnyCommand, bool] = {
            Command.UNDO: session.can_undo,
            Command.REDO: game.can_redo,
            Command.REPLAY: own and game.cursor > 0,
            Command.COPY_POSITION: game.cursor > 0,
            Command.CUT: False,  # a Mac's text fields enable these two by themselves
            Command.SELECT_ALL: False,
            Command.DRAW: playable and game.position.refusal(DRAW) is None,
            Command.HINT: playable and not game.position.won,
            Command.SEND_SAFE_CARDS: side.asks_for_safe_cards if side else in_play,
            Command.REVIEW: own and bool(game.moves),
            Command.STOCK_STRIP: not session.needs_strip,
            Command.GO_TO_STRIP: playable and bool(game.position.stock or game.position.waste),
            Command.CAN_I_WIN: in_play,
            Command.WINNING_HINT: in_play,
            Command.SHOW_SOLUTION: in_play,
            Command.BACK_TO_WINNABLE: in_play and game.cursor > 0,
        }
        for command in applies.keys() & self._actions.keys():
            self[command].setEnabled(applies[command])
        verdict_is_news = not session.solver_help.is_free(Question.CAN_I_WIN)
        for command, costs in {
            Command.CAN_I_WIN: verdict_is_news,
            Command.BACK_TO_WINNABLE: verdict_is_news,
            Command.WINNING_HINT: True,
            Command.SHOW_SOLUTION: True,
            Command.REVIEW: not session.own_game.ends_in_a_win,
        }.items():
            if costs != (command in self._costing_help):
                self._costing_help ^= {command}
                self._name(command, self._names[command])
        self[Command.STOCK_STRIP].setChecked(preferences.memory_aid or session.needs_strip)
        self[UseLanguage(preferences.language)].setChecked(True)
        self[Command.MUTE].setChecked(preferences.muted)

    def kinds_menu(self) -> QMenu:
        return next(menu for menu in self._menus if self[Command.RANDOM_GAME] in menu.actions())

    def show_kinds(self, offered: Collection[str], chosen: str) -> None:
        for kind, command in KINDS.items():
            self[command].setVisible(kind in offered)
        self[KINDS[chosen]].setChecked(True)

    def retranslate(self) -> None:
        menus = iter(self._menus)

        def name(entry: _Item | _Menu | None) -> None:
            if isinstance(entry, _Item):
                self._name(entry.command, entry.text)
            elif entry:
                next(menus).setTitle(entry.title)
                for child in entry.entries:
                    name(child)

        for menu in _menus():
            name(menu)
        for item in _outside_the_menus():
            name(item)

    def _name(self, command: AnyCommand, text: str) -> None:
        self._names[command], note = text, self.help_note(command)
        self[command].setIconText(text.replace("&", "").removesuffix("…"))
        self[command].setText(f"{text} ({note})" if note else text)

    def _build(self, spec: _Menu) -> QMenu:
        menu = QMenu(spec.title, self._window)
        self._menus.append(menu)
        group = QActionGroup(menu) if spec.one_of else None
        for entry in spec.entries:
            if isinstance(entry, _Item):
                menu.addAction(self._action(entry, group))
            elif entry:
                menu.addMenu(self._build(entry))
            else:
                menu.addSeparator()
        return menu

    def _action(self, item: _Item, group: QActionGroup | None) -> QAction:
        action = self._actions[item.command] = QAction(item.text, self._window)
        self._names[item.command] = item.text
        action.setMenuRole(item.role)
        action.setAutoRepeat(item.command in _REPEAT_WHEN_HELD)
        shortcuts: list[QKeySequence] = []
        for key in item.keys:
            bound = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            # A shortcut that is listed twice is ambiguous to Qt, and does nothing.
            shortcuts += [sequence for sequence in bound if sequence not in shortcuts]
        action.setShortcuts(shortcuts)
        if group:
            action.setCheckable(True)
            group.addAction(action)
        return action
