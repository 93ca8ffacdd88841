"""The main window, which puts the parts together and connects them."""

import sys
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import (
    QAccessible,
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QKeyEvent,
)
from PySide6.QtWidgets import QMainWindow

from canfield.engine.game import Change
from canfield.engine.session import Session
from canfield.language import tr
from canfield.rules import STANDARD
from canfield.rules.rule_words import rules_name
from canfield.window.actions import Actions, AnyCommand, Command
from canfield.window.commands.new_games import NewGames
from canfield.window.notices.board import NoticeBoard, Topic
from canfield.window.notices.game_notices import GameNotices
from canfield.window.notices.trouble_notices import TroubleNotices
from canfield.window.settings import PACES, Settings, Translation
from canfield.window.table_area import TableArea
from canfield.window.window_geometry import WindowGeometry
from canfield.window.window_keys import WindowKeys
from canfield.wording.names import game_title

if TYPE_CHECKING:
    from PySide6.QtGui import QAccessibleInterface

    from canfield.window.commands.transfers import Transfers
    from canfield.window.handlers import Handlers
    from canfield.window.output.screen_reader import ScreenReader
    from canfield.window.output.sound import Sounds


def _accessible(class_name: str, subject: QObject) -> "QAccessibleInterface | None":
    """Qt asks as soon as a screen reader is there, which it seldom is."""
    from canfield.window.output.screen_reader import accessible

    return accessible(class_name, subject)


QAccessible.installFactory(_accessible)


class MainWindow(QMainWindow):
    """It has no game, and must not be shown, until `new_games.begin` has been called.

    What the first frame does not show is made after it, or when it is first asked for.
    """

    def __init__(self, folder: Path | None, language: str | None = None) -> None:
        """Everything is stored in `folder`; without one, nothing is."""
        super().__init__()
        self.settings = settings = Settings(folder)
        if language:
            settings.change(language=language, remember=False)
        self._translation = Translation(self)
        self._translation.set_language(settings.now.language)

        self.session = session = Session(folder, self)
        session.jobs.set_on_hold(True)  # until the first paint
        self.menu_actions = Actions(self)
        self.board = board = NoticeBoard(session)
        self.area = TableArea(session, settings, board, self.menu_actions)
        self.view, self.panel = self.area.view, self.area.panel
        self.trouble_notices = TroubleNotices(session.history, board)
        self.new_games = NewGames(session, settings, board)
        self.game_notices = GameNotices(
            session,
            board,
            self.menu_actions,
            self.view.table_scene,
            lambda game_id: self.handlers.reviews.open(game_id),
            lambda game_id: self.handlers.sharing.share(game_id),
        )

        self.setCentralWidget(self.area)
        self.setAcceptDrops(True)
        self.window_geometry = WindowGeometry(self, settings)
        self._keys = WindowKeys(
            session, self.area, board, self._cancel_waiting, self.window_geometry.toggle_full_screen
        )
        self._may_close_unsaved = False
        # By default, Tab on a Mac only stops at text fields and lists.
        QGuiApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        self.view.setFocus()
        self._connect()
        self._apply_preferences()

    @cached_property
    def handlers(self) -> "Handlers":
        from canfield.window.handlers import Handlers

        handlers = Handlers(
            self.session, self.settings, self.board, self.area, self.menu_actions, self.new_games
        )
        handlers.seen_cards.found_end.connect(self.game_notices.tell_end)
        return handlers

    @cached_property
    def sounds(self) -> "Sounds":
        from canfield.window.output.sound import Sounds

        sounds = Sounds(self)

        def follow_preferences() -> None:
            sounds.set_volume(self.settings.now.volume)
            sounds.set_muted(self.settings.now.muted)

        follow_preferences()
        self.settings.changed.connect(follow_preferences)
        self.view.table_scene.cued.connect(sounds.play)
        return sounds

    @cached_property
    def screen_reader(self) -> "ScreenReader":
        from canfield.window.output.screen_reader import ScreenReader

        reader = ScreenReader(self.session, self.view)
        self.session.changed.connect(reader.follow)
        self.board.said.connect(reader.announce)
        return reader

    def views(self) -> list[Callable[[Change], object]]:
        """All that catches up with a change. Their order does not matter."""
        return [
            self.area.show_game,
            lambda _: self._show_in_menus(),
            self.panel.follow,
            lambda _: self.board.drop_outdated(),
            self.game_notices.follow,
            self.new_games.follow,
        ]

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.ActivationChange, QEvent.Type.WindowStateChange):
            self.session.set_attended(self.isActiveWindow() and not self.isMinimized())
            self.menu_actions[Command.FULL_SCREEN].setChecked(self.isFullScreen())
            if self.isActiveWindow():  # it may have stayed open overnight
                self._mark_waiting_day()
                self.board.rewrite(Topic.TODAY)
        super().changeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._keys.press(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        self.new_games.open_data(event.mimeData())
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.handlers.dialogs.stop_transfer()  # first, since an import may hold the file
        self.session.set_attended(False)
        if not self._may_close_unsaved and (at_risk := self.session.history.games_at_risk()):
            event.ignore()
            self.handlers.dialogs.warn_of_unsaved_games(at_risk, self.close_anyway)
            return
        self.handlers.dialogs.close()
        self.session.close()
        self.settings.write()

    def close_anyway(self) -> None:
        self._may_close_unsaved = True
        self.close()

    def _connect(self) -> None:
        for view in self.views():
            self.session.changed.connect(view)
        self.new_games.puzzle_named.connect(lambda puzzle: self.handlers.puzzles.open(puzzle))
        self.session.day_recognised.connect(self._show_day)
        self.view.mover.move_chosen.connect(self.session.play)
        self.view.mover.safe_cards_wanted.connect(lambda: self._run(Command.SEND_SAFE_CARDS))
        self.view.mover.refused.connect(self.board.say)
        self.view.first_painted.connect(self._after_first_paint, Qt.ConnectionType.QueuedConnection)
        self.board.dismissed.connect(lambda _: self.view.table_scene.skip_ahead())
        self.session.history.reloaded.connect(self._show_again)
        self.new_games.file_given.connect(lambda path: self._transfers().offer_file(path))
        self.new_games.export_given.connect(lambda text: self._transfers().offer_text(text))
        self.settings.changed.connect(self._apply_preferences)
        for command, action in self.menu_actions.items():
            action.triggered.connect(lambda _=False, command=command: self._run(command))
        # Only as the menu opens, so that start-up reads no measurements.
        self.menu_actions.kinds_menu().aboutToShow.connect(
            lambda: self.menu_actions.show_kinds(self.new_games.kinds_offered, self.new_games.kind)
        )

    def _transfers(self) -> "Transfers":
        return self.handlers.dialogs.transfers(self.board)

    def _run(self, command: AnyCommand) -> None:
        if command is Command.FULL_SCREEN:
            self.window_geometry.toggle_full_screen()
        else:
            self.handlers.run(command)

    def _cancel_waiting(self) -> bool:
        return self.session.analysis.drop_question() or self.new_games.cancel_search()

    def _after_first_paint(self) -> None:
        from canfield.window.double_clicks import DoubleClickGuard

        DoubleClickGuard(self.session, self.view)
        if sys.platform == "darwin":
            from canfield.window.macos import MacShortcuts

            MacShortcuts(self, self.menu_actions)
        self.session.jobs.set_on_hold(False)
        self.screen_reader.follow(Change.RESUMED)
        self.trouble_notices.tell_upgrade()
        self.game_notices.greet()
        self.sounds.load()
        if not self.settings.now.welcomed:
            from canfield.window.notices.greetings import welcome_notice

            self.settings.change(welcomed=True)
            base = self.session.game.position.base
            self.board.show(
                Topic.WELCOME, partial(welcome_notice, base, self.settings, self.menu_actions)
            )
        self.board.bring_forward(Topic.INPUT)  # the answer to what the launch asked for

    def _apply_preferences(self) -> None:
        now = self.settings.now
        if self._translation.set_language(now.language):
            self.menu_actions.retranslate()
            self.board.retranslate()
        self.session.sends_safe_cards = now.sends_safe_cards
        self.session.coaching.set_odds_wanted(now.show_odds)
        self.view.setAccessibleName(tr("Card table"))
        self.view.table_scene.animator.pace = PACES[now.animation]
        self.view.set_mirrored(now.left_handed)
        self.area.set_look(now.look)
        self._show_again()

    def _show_again(self) -> None:
        if self.session.change_count:
            self._show_in_menus()
            self.panel.refresh()

    def _show_day(self) -> None:
        self._show_in_menus()
        self.panel.refresh()
        self.board.rewrite(Topic.POSITION)

    def _show_in_menus(self) -> None:
        game = self.session.game
        variant = "" if game.rules == STANDARD else f" ({rules_name(game.rules)})"
        self.setWindowTitle(f"Canfield — {game_title(game)}{variant}")
        self.menu_actions.follow(self.session, self.settings.now)
        self._mark_waiting_day()

    def _mark_waiting_day(self) -> None:
        self.area.toolbar.mark_waiting_day(self.session.todays_deal_waits)
