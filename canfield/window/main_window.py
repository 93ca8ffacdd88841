"""The main window, which puts the parts together and connects them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QMainWindow

from canfield.engine.advice.analysis import Analysis
from canfield.engine.game import Game
from canfield.engine.storage.keeper import Keeper
from canfield.engine.wording import game_name
from canfield.language import tr
from canfield.rules import STANDARD
from canfield.rules.moves import DRAW
from canfield.rules.rule_sets import CLASSIC, DRAW_ONE
from canfield.rules.rule_words import rules_name
from canfield.solver.verdict import Difficulty
from canfield.table.art import Look
from canfield.table.view import TableView
from canfield.window.actions import Actions, Do
from canfield.window.advice_commands import AdviceCommands
from canfield.window.dealer import Dealer
from canfield.window.dialogs import Dialogs
from canfield.window.notices.banners import Banners
from canfield.window.notices.game_notices import GameNotices
from canfield.window.panel.status import Status
from canfield.window.screen_reader import ScreenReader
from canfield.window.settings import PACES, Settings
from canfield.window.toolbar import Toolbar
from canfield.window.translation import Translation

_RULES = {STANDARD: Do.STANDARD_RULES, CLASSIC: Do.CLASSIC_RULES, DRAW_ONE: Do.DRAW_ONE_RULES}
_LANGUAGES = {"fr": Do.FRENCH, "en": Do.ENGLISH}


class MainWindow(QMainWindow):
    def __init__(self, folder: Path | None, language: str | None = None) -> None:
        """Everything is stored in `folder`; without one, nothing is."""
        super().__init__()
        self.settings = Settings(folder)
        if language:
            self.settings.change(language=language, remember=False)
        self._translation = Translation(self)
        self._translation.set_language(self.settings.now.language)

        # Listeners hear of a change in the order in which they are made here.
        self.game = Game(self)
        self.keeper = Keeper(self.game, folder)
        self.commands = Actions(self)
        self.game.changed.connect(self._show_game)
        self.view = TableView(self.game, self)
        self.analysis = Analysis(self.game)
        self.status = Status(self.game, self.analysis, self.settings)
        self.screen_reader = ScreenReader(self.view)
        self.banners = Banners(self.view)
        table = self.view.table_scene
        self.game_notices = GameNotices(table, self.banners, self.commands)
        self.dealer = Dealer(self.game, self.keeper, self.analysis, self.banners)
        self.advice = AdviceCommands(
            table, self.analysis, self.banners, self.commands, self.settings
        )
        self.dialogs = Dialogs(self.view, self.keeper, self.settings)
        self.toolbar = Toolbar(self, self.commands)

        self.addToolBar(self.toolbar)
        self.setCentralWidget(self.view)
        self.setStatusBar(self.status)
        self.setAcceptDrops(True)
        self.setMinimumSize(480, 440)
        if not self.restoreGeometry(self.settings.window_place):
            self.resize(QSize(1280, 800).boundedTo(self.screen().availableSize() * 0.92))
        self.view.setFocus()
        self._connect()
        self._apply_preferences()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.ActivationChange, QEvent.Type.WindowStateChange):
            self.game.set_attended(self.isActiveWindow() and not self.isMinimized())
            self.commands[Do.FULL_SCREEN].setChecked(self.isFullScreen())
        super().changeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.banners.dismiss_latest()
            self.view.setFocus()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        self.dealer.open_data(event.mimeData())
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.advice.playback.stop()
        self.dialogs.close()
        self.analysis.stop()
        self.keeper.close()
        self.settings.window_place = self.saveGeometry()

    def _connect(self) -> None:
        for speaker in (self.view.hand.refused, self.dealer.said, self.advice.said):
            speaker.connect(self.status.say)
        for speaker in (self.status.said, self.banners.said):
            speaker.connect(self.screen_reader.announce)
        self.keeper.troubled.connect(self.game_notices.tell_trouble)
        self.keeper.recovered.connect(self.game_notices.tell_recovery)
        self.advice.found_no_move.connect(self.game_notices.tell_dead_end)
        self.settings.changed.connect(self._apply_preferences)
        self.view.first_painted.connect(self._after_first_paint, Qt.ConnectionType.QueuedConnection)
        for do, handler in self._handlers().items():
            self.commands[do].triggered.connect(lambda _=False, handler=handler: handler())

    def _handlers(self) -> dict[Do, Callable[[], object]]:
        game, dealer, advice, dialogs = self.game, self.dealer, self.advice, self.dialogs
        return {
            Do.NEW_GAME: dealer.new_game,
            Do.EASY_GAME: partial(dealer.winnable_game, Difficulty.EASY),
            Do.MEDIUM_GAME: partial(dealer.winnable_game, Difficulty.MEDIUM),
            Do.HARD_GAME: partial(dealer.winnable_game, Difficulty.HARD),
            Do.DAILY_DEAL: dealer.daily_deal,
            Do.CHOOSE_DEAL: partial(dialogs.choose_deal, dealer.open),
            Do.REPLAY: game.replay,
            **{do: partial(dealer.change_rules, rules) for rules, do in _RULES.items()},
            Do.MY_GAMES: dialogs.my_games,
            Do.STATISTICS: dialogs.statistics,
            Do.QUIT: self.close,
            Do.UNDO: game.undo,
            Do.REDO: game.redo,
            Do.DRAW: self.view.hand.draw,
            Do.COPY_DEAL: dealer.copy_deal,
            Do.COPY_POSITION: dealer.copy_position,
            Do.PASTE: dealer.paste,
            Do.HINT: advice.hint,
            Do.CAN_I_WIN: advice.can_i_win,
            Do.BACK_TO_WINNABLE: advice.back_to_winnable,
            Do.SHOW_SOLUTION: advice.show_solution,
            Do.MEMORY_AID: dialogs.memory_aid,
            Do.FULL_SCREEN: self._toggle_full_screen,
            **{do: partial(self.settings.change, language=code) for code, do in _LANGUAGES.items()},
            Do.PREFERENCES: dialogs.preferences,
            Do.RULES_PAGE: partial(dialogs.manual, "rules"),
            Do.GUIDE_PAGE: partial(dialogs.manual, "guide"),
            Do.KEYBOARD_PAGE: partial(dialogs.manual, "keyboard"),
            Do.ABOUT: dialogs.about,
        }

    def _after_first_paint(self) -> None:
        self.analysis.start()
        if not self.settings.now.welcomed:
            self.settings.change(welcomed=True)
            self.game_notices.welcome()

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _apply_preferences(self) -> None:
        now = self.settings.now
        if self._translation.set_language(now.language):
            self.commands.retranslate()
            self.toolbar.fit()
            self.banners.retranslate()
            self.status.say("")
        self.commands[_LANGUAGES[now.language]].setChecked(True)
        self.view.setAccessibleName(tr("Card table"))
        self.view.table_scene.animator.pace = PACES[now.animation]
        self.view.set_mirrored(now.left_handed)
        letters = tr("JQK", "the indices of jack, queen and king")
        self.view.table_scene.set_look(
            Look(now.table, now.back, now.four_colours, now.large_indices, letters)
        )
        self.status.refresh()
        self._show_game()

    def _show_game(self) -> None:
        game, position = self.game, self.game.position
        variant = "" if game.rules == STANDARD else f" ({rules_name(game.rules)})"
        self.setWindowTitle(f"Canfield — {game_name(game.deal)}{variant}")
        self.commands[_RULES[game.rules]].setChecked(True)
        can_draw = position.refusal(DRAW) is None
        applies = {
            Do.UNDO: game.can_undo,
            Do.REDO: game.can_redo,
            Do.REPLAY: game.can_undo,
            Do.COPY_POSITION: game.can_undo,
            Do.DRAW: can_draw,
            Do.MEMORY_AID: can_draw and self.settings.now.memory_aid,
            Do.BACK_TO_WINNABLE: game.can_undo and not position.won,
            **dict.fromkeys((Do.HINT, Do.CAN_I_WIN, Do.SHOW_SOLUTION), not position.won),
        }
        for do, enabled in applies.items():
            self.commands[do].setEnabled(enabled)
