"""Opens the dialogs. Each is imported when first asked for, which keeps start-up short."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QDialog

from canfield.engine.storage.keeper import Keeper
from canfield.rules import Link
from canfield.table.view import TableView
from canfield.window.settings import Settings


class Dialogs(QObject):
    def __init__(self, view: TableView, keeper: Keeper, settings: Settings) -> None:
        super().__init__(view)
        self.current: QDialog | None = None
        self._window, self._table = view.window(), view.table_scene
        self._keeper, self._settings = keeper, settings

    def choose_deal(self, open_link: Callable[[Link], None]) -> None:
        from canfield.window.dialogs.choose_deal import ChooseDeal

        self._open(ChooseDeal(self._window, self._table.game.link, open_link))

    def my_games(self) -> None:
        from canfield.window.dialogs.my_games import MyGames

        self._open(MyGames(self._window, self._table, self._keeper))

    def statistics(self) -> None:
        from canfield.window.dialogs.statistics import StatisticsDialog

        self._open(StatisticsDialog(self._window, self._keeper, self._table.game.rules))

    def memory_aid(self) -> None:
        from canfield.window.dialogs.memory_aid import MemoryAid

        self._open(MemoryAid(self._window, self._table))

    def preferences(self) -> None:
        from canfield.window.dialogs.preferences import PreferencesDialog

        self._open(PreferencesDialog(self._window, self._settings))

    def manual(self, page: str) -> None:
        from canfield.window.dialogs.manual import Manual

        self._open(Manual(self._window, self._settings.now.language, page))

    def about(self) -> None:
        from canfield.window.dialogs.about import About

        self._open(About(self._window))

    def close(self) -> None:
        if self.current:
            self.current.reject()

    def _open(self, dialog: QDialog) -> None:
        self.close()
        self.current = dialog
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.finished.connect(self._on_finished)
        dialog.open()

    def _on_finished(self) -> None:
        self.current = None
