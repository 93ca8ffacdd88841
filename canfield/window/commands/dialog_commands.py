"""Opens the dialogs. Each is imported when first asked for, which keeps start-up short."""

from collections.abc import Callable
from datetime import date
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QDialog

from canfield.engine.session import Session
from canfield.window.commands.new_games import NewGames
from canfield.window.notices.board import NoticeBoard
from canfield.window.puzzles.commands import Puzzles
from canfield.window.settings import Settings
from canfield.window.table_area import TableArea

if TYPE_CHECKING:
    from canfield.window.commands.transfers import Transfers
    from canfield.window.dialogs.progress_page import Practice


class Dialogs(QObject):
    def __init__(
        self, area: TableArea, session: Session, settings: Settings, new_games: NewGames
    ) -> None:
        super().__init__(area)
        self.current: QDialog | None = None
        self._window, self._session = area, session
        self._settings, self._new_games = settings, new_games
        self._transfers: Transfers | None = None

    def choose_deal(self) -> None:
        from canfield.window.dialogs.choose_deal import ChooseDeal

        self.open(ChooseDeal(self._window, self._session.own_game.deal, self._new_games.open_named))

    def variants(self) -> None:
        from canfield.window.dialogs.variants import Variants

        dialog = Variants(self._window, self._session.own_game.rules, self._settings.now.look)
        dialog.accepted.connect(lambda: self._new_games.change_rules(dialog.chosen))
        self.open(dialog)

    def my_games(self, review: Callable[[int], None], share: Callable[[int], bool]) -> None:
        from canfield.window.dialogs.my_games import MyGames

        self._open_history(MyGames(self._window, self._session, review, share))

    def my_puzzles(self, puzzles: Puzzles) -> None:
        from canfield.window.dialogs.my_puzzles import MyPuzzles

        dialog = MyPuzzles(self._window, puzzles.book, puzzles.chosen_theme)
        dialog.theme_chosen.connect(puzzles.open_next)
        dialog.puzzle_chosen.connect(puzzles.open)
        dialog.link_wanted.connect(puzzles.copy_link)
        self.open(dialog)

    def calendar(self, play: Callable[[date], None], share: Callable[[int], bool]) -> None:
        from canfield.window.dialogs.daily_calendar import DailyCalendar

        self.open(DailyCalendar(self._window, self._session.history, play, share))

    def statistics(self, practice: "Practice") -> None:
        from canfield.window.dialogs.statistics import StatisticsDialog

        self._open_history(StatisticsDialog(self._window, self._session, practice))

    def transfers(self, board: NoticeBoard) -> "Transfers":
        from canfield.window.commands.transfers import Transfers

        self._transfers = self._transfers or Transfers(
            self._window, self._session, board, self.open
        )
        return self._transfers

    def stop_transfer(self) -> None:
        if self._transfers:
            self._transfers.stop()

    def warn_of_unsaved_games(self, count: int, quit_anyway: Callable[[], None]) -> None:
        from canfield.window.dialogs.unsaved_games import UnsavedGames

        dialog = UnsavedGames(self._window, count, self._session.history.storage)
        self.open(dialog)
        dialog.finished.connect(lambda accepted: quit_anyway() if accepted else None)

    def preferences(self) -> None:
        from canfield.window.dialogs.preferences import PreferencesDialog

        self.open(PreferencesDialog(self._window, self._settings))

    def manual(self, page: str) -> None:
        from canfield.window.dialogs.manual import Manual

        self.open(Manual(self._window, self._settings.now, page))

    def about(self) -> None:
        from canfield.window.dialogs.about import About

        self.open(About(self._window))

    def close(self) -> None:
        if self.current:
            self.current.reject()

    def open(self, dialog: QDialog) -> None:
        self.close()
        self.current = dialog
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.finished.connect(self._on_finished)
        dialog.open()

    def _open_history(self, dialog: QDialog) -> None:
        """Old games are only examined while one of these shows them."""
        self.open(dialog)
        self._session.examiner.set_old_games_wanted(True)

    def _on_finished(self) -> None:
        self._session.examiner.set_old_games_wanted(False)
        self.current = None
