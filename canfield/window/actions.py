"""One table of all that the player can ask for. Menus, toolbar and shortcuts are made from it."""

import sys
from collections.abc import Collection, ItemsView
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QWidget

from canfield.language import LANGUAGES, own_name, tr
from canfield.window.button_spec import ButtonSpec


class Command(Enum):
    NEW_GAME = auto()
    CHOOSE_KIND = auto()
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
    LOOK_LESSON = auto()
    SHIFT_LESSON = auto()
    HOLD_LESSON = auto()
    RULES_PAGE = auto()
    GUIDE_PAGE = auto()
    STRATEGY_PAGE = auto()
    KEYBOARD_PAGE = auto()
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
LESSONS = {
    "tutorial": Command.TUTORIAL,
    "look": Command.LOOK_LESSON,
    "shift": Command.SHIFT_LESSON,
    "hold": Command.HOLD_LESSON,
}
_REPEAT_WHEN_HELD = (Command.UNDO, Command.REDO)


class _Item(NamedTuple):
    command: AnyCommand
    text: str
    keys: tuple[str | QKeySequence.StandardKey, ...] = ()
    role: QAction.MenuRole = QAction.MenuRole.NoRole


class _Menu(NamedTuple):
    title: str
    entries: tuple["_Item | _Menu | str | None", ...]
    """A text is a heading, and None a separator."""
    one_of: bool = False


def _menus() -> tuple[_Menu, ...]:
    key, role = QKeySequence.StandardKey, QAction.MenuRole
    kinds = (
        _Item(Command.RANDOM_GAME, tr("At &random")),
        _Item(Command.EASY_GAME, tr("&Easy winnable deal")),
        _Item(Command.MEDIUM_GAME, tr("&Medium winnable deal")),
        _Item(Command.HARD_GAME, tr("&Hard winnable deal")),
    )
    game = (
        _Item(Command.NEW_GAME, tr("&New game"), (key.New,)),
        _Menu(tr("&Kind of new game"), kinds, one_of=True),
        _Item(Command.DAILY_DEAL, tr("&Deal of the day")),
        _Item(Command.CALENDAR, tr("Ca&lendar…")),
        _Item(Command.CHOOSE_DEAL, tr("&Choose a deal…"), (key.Open,)),
        _Item(Command.REPLAY, tr("&Replay the deal"), ("Ctrl+R",)),
        None,
        _Item(Command.PUZZLE, tr("&Puzzles"), ("Ctrl+D",)),
        _Item(Command.MY_MISTAKES, tr("M&y mistakes")),
        None,
        _Item(Command.VARIANT, tr("&Variant…")),
        None,
        _Item(Command.MY_GAMES, tr("&My games"), ("Ctrl+L",)),
        _Item(Command.STATISTICS, tr("&Statistics")),
        _Item(Command.EXPORT, tr("E&xport…")),
        _Item(Command.IMPORT, tr("&Import…")),
        None,
        _Item(Command.QUIT, tr("&Quit"), ("Ctrl+Q", key.Quit), role.QuitRole),
    )
    links = (
        _Item(Command.COPY_DEAL, tr("To the &deal"), (key.Copy,)),
        _Item(Command.COPY_POSITION, tr("To the &position"), ("Ctrl+Shift+C",)),
    )
    edit = (
        _Item(Command.UNDO, tr("&Undo"), (key.Undo,)),
        _Item(Command.REDO, tr("&Redo"), (key.Redo, "Ctrl+Y", "Ctrl+Shift+Z")),
        _Item(Command.DRAW, tr("&Draw"), ("D",)),
        _Item(Command.SEND_SAFE_CARDS, tr("Send the &safe cards up"), ("A",)),
        None,
        _Menu(tr("&Copy the link"), links),
        _Item(Command.PASTE, tr("&Paste a link or a number"), (key.Paste,)),
    )
    advice = (
        tr("From the cards that you have seen"),
        _Item(Command.HINT, tr("&Hint"), ("H",)),
        _Item(Command.STOCK_STRIP, tr("Cards &already seen"), ("M",)),
        _Item(Command.GO_TO_STRIP, tr("&Draw to one of those cards"), ("S",)),
        None,
        tr("By looking at the hidden cards"),
        _Item(Command.WINNING_HINT, tr("Winning &move"), ("Shift+H",)),
        _Item(Command.CAN_I_WIN, tr("Can I still &win?"), ("G",)),
        _Item(Command.BACK_TO_WINNABLE, tr("Go &back to the last winnable position"), ("Ctrl+B",)),
        _Item(Command.SHOW_SOLUTION, tr("Show the &solution")),
        _Item(Command.REVIEW, tr("&Review the game"), ("Ctrl+E",)),
    )
    languages = tuple(_Item(UseLanguage(code), own_name(code)) for code in LANGUAGES)
    mac = sys.platform == "darwin"
    # To Qt, Ctrl is the Mac's Command key and Meta its Control key.
    view = (
        _Item(
            Command.FULL_SCREEN,
            tr("&Full screen"),
            ("Ctrl+Meta+F",) if mac else ("F11", key.FullScreen),
        ),
        _Item(Command.MUTE, tr("&Mute the sound")),
        _Menu(tr("&Language"), languages, one_of=True),
        None,
        _Item(Command.PREFERENCES, tr("&Preferences…"), ("Ctrl+,",), role.PreferencesRole),
    )
    # Elsewhere, these belong to the window manager.
    window = (
        _Item(Command.MINIMISE, tr("Minimise"), ("Ctrl+M",)),
        _Item(Command.CLOSE, tr("Close the window"), ("Ctrl+W",)),
    )
    lessons = (
        _Item(Command.LOOK_LESSON, "&1. " + tr("Look before you play")),
        _Item(Command.SHIFT_LESSON, "&2. " + tr("Mind how the groups shift")),
        _Item(Command.HOLD_LESSON, "&3. " + tr("Hold a card back")),
    )
    help_pages = (
        _Item(Command.TUTORIAL, tr("&Tutorial")),
        _Menu(tr("&Lessons"), lessons),
        None,
        _Item(Command.RULES_PAGE, tr("&Rules of the game"), ("F1", key.HelpContents)),
        _Item(Command.GUIDE_PAGE, tr("Player’s &guide")),
        _Item(Command.STRATEGY_PAGE, tr("&Strategy")),
        _Item(Command.KEYBOARD_PAGE, tr("&Keyboard shortcuts")),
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


class Actions:
    """Fills a window's menu bar. `actions[Command.UNDO]` is the QAction."""

    def __init__(self, window: QMainWindow) -> None:
        self._window = window
        self._actions: dict[AnyCommand, QAction] = {}
        self._menus: list[QMenu] = []
        self._headings: list[QAction] = []
        self._names: dict[AnyCommand, str] = {}
        self._costing_help: set[AnyCommand] = set()
        for menu in _menus():
            window.menuBar().addMenu(self._build(menu))
        for command in (Command.FULL_SCREEN, Command.MUTE, Command.STOCK_STRIP):
            self[command].setCheckable(True)
        self._actions[Command.CHOOSE_KIND] = QAction(self.kinds_menu().title(), window)

    def __getitem__(self, command: AnyCommand) -> QAction:
        return self._actions[command]

    def items(self) -> ItemsView[AnyCommand, QAction]:
        """Those that this system has."""
        return self._actions.items()

    def offer(self, command: Command, text: str = "") -> ButtonSpec:
        """A command as a notice's button."""
        return ButtonSpec(
            text or self[command].iconText(), self[command].trigger, self.help_note(command)
        )

    def help_note(self, command: AnyCommand) -> str:
        return tr("with help") if command in self._costing_help else ""

    def set_costs_help(self, command: Command, costs: bool) -> None:
        """Every menu entry and button for such a command says so."""
        if costs != (command in self._costing_help):
            self._costing_help ^= {command}
            self._name(command, self._names[command])

    def kinds_menu(self) -> QMenu:
        return next(menu for menu in self._menus if self[Command.RANDOM_GAME] in menu.actions())

    def show_kinds(self, offered: Collection[str], chosen: str) -> None:
        for kind, command in KINDS.items():
            self[command].setVisible(kind in offered)
        self[KINDS[chosen]].setChecked(True)

    def pop_up_kinds(self, below: QWidget) -> None:
        """With the deal of the day, for which a narrow toolbar has no button."""
        menu, kinds = QMenu(self._window), self.kinds_menu()
        menu.addActions(kinds.actions())
        menu.addSeparator()
        menu.addAction(self[Command.DAILY_DEAL])
        menu.aboutToShow.connect(kinds.aboutToShow)
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(below.mapToGlobal(below.rect().bottomLeft()))

    def retranslate(self) -> None:
        menus, headings = iter(self._menus), iter(self._headings)

        def name(entry: _Item | _Menu | str | None) -> None:
            if isinstance(entry, _Item):
                self._name(entry.command, entry.text)
            elif isinstance(entry, str):
                next(headings).setText(entry)
            elif entry:
                next(menus).setTitle(entry.title)
                for child in entry.entries:
                    name(child)

        for menu in _menus():
            name(menu)
        self[Command.CHOOSE_KIND].setText(self.kinds_menu().title())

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
            elif isinstance(entry, str):  # not a section, whose text most styles leave out
                self._headings.append(menu.addAction(entry))
                self._headings[-1].setEnabled(False)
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
