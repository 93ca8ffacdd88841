"""The list of past games."""

from PySide6.QtCore import (
    QAbstractTableModel,
    QDateTime,
    QLocale,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
)
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView, QWidget

from canfield.engine.record import Summary
from canfield.engine.session import Session
from canfield.engine.storage.statistics import outcome
from canfield.engine.wording import duration
from canfield.language import tr
from canfield.rules import Link
from canfield.rules.rule_words import rules_name
from canfield.window.dialogs.dialog import Dialog

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class _Games(QAbstractTableModel):
    """Formats a row only when it is shown, so that thousands of games open at once."""

    def __init__(self, games: list[Summary], parent: QWidget) -> None:
        super().__init__(parent)
        self.games = games
        self._headings = (
            tr("Deal"),
            tr("Variant"),
            tr("Date"),
            tr("Result"),
            tr("Moves"),
            tr("Time"),
        )

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.games)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self._headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        shown = role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self._headings[section] if shown else None

    def data(self, index: Index, role: int = 0) -> object:
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignCenter
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        game = self.games[index.row()]
        date = QDateTime.fromSecsSinceEpoch(int(game.played_at))
        return (
            str(game.deal),
            rules_name(game.rules),
            QLocale().toString(date, QLocale.FormatType.ShortFormat),
            str(outcome(game)),
            str(game.move_count),
            duration(game.elapsed_ms),
        )[index.column()]


class MyGames(Dialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, tr("My games"))
        self._session = session
        self._model = _Games(session.history.summaries(), self)
        self.list = self._make_list()
        self.content.addWidget(self.list)
        self.resume_button = self.add_button(tr("&Resume"))
        self.replay_button = self.add_button(tr("Re&play"))
        self.resume_button.clicked.connect(self._resume)
        self.replay_button.clicked.connect(self._replay)
        self.list.activated.connect(self._resume)
        self.list.selectionModel().selectionChanged.connect(self._enable_buttons)
        self.list.selectRow(0)
        self._enable_buttons()
        self.list.setFocus()
        self.resize_within_screen(720, 440)

    def _make_list(self) -> QTableView:
        view = QTableView(showGrid=False)
        view.setAlternatingRowColors(True)
        view.setTabKeyNavigation(False)
        view.setAccessibleName(tr("My games"))
        view.setModel(self._model)
        view.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        view.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        view.verticalHeader().hide()
        view.verticalHeader().setDefaultSectionSize(36)
        header = view.horizontalHeader()
        header.setHighlightSections(False)
        header.setResizeContentsPrecision(30)
        header.setMinimumSectionSize(72)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        for stretching in (2, 3):
            header.setSectionResizeMode(stretching, QHeaderView.ResizeMode.Stretch)
        return view

    def _chosen(self) -> Summary:
        return self._model.games[self.list.currentIndex().row()]

    def _enable_buttons(self) -> None:
        chosen = self.list.selectionModel().hasSelection()
        self.resume_button.setEnabled(chosen and not self._chosen().won)
        self.replay_button.setEnabled(chosen)

    def _resume(self) -> None:
        self._session.resume(self._chosen().id)
        self.accept()

    def _replay(self) -> None:
        self._session.start(Link(self._chosen().deal, self._chosen().rules))
        self.accept()
