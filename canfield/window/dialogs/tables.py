"""Tables and grids of figures, as the dialogs show them."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractItemModel, QModelIndex, Qt
from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QGridLayout, QHeaderView, QLabel, QTableView, QWidget

from canfield.window.dialogs.dialog import heading, paragraph


class _RowTable(QTableView):
    def moveCursor(
        self, action: QTableView.CursorAction, modifiers: Qt.KeyboardModifier
    ) -> QModelIndex:
        """Home and End go to the first and last rows, which Qt only does with Ctrl."""
        if action in (QTableView.CursorAction.MoveHome, QTableView.CursorAction.MoveEnd):
            modifiers |= Qt.KeyboardModifier.ControlModifier
        return super().moveCursor(action, modifiers)


def row_table(model: QAbstractItemModel, name: str) -> QTableView:
    """A table that is read, and selected, a row at a time."""
    view = _RowTable(showGrid=False, wordWrap=False)
    view.setAlternatingRowColors(True)
    view.setTabKeyNavigation(False)
    view.setAccessibleName(name)
    view.setModel(model)
    view.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
    view.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
    view.setSelectionMode(QTableView.SelectionMode.SingleSelection)
    view.verticalHeader().hide()
    view.horizontalHeader().setHighlightSections(False)
    return view


def text_table(name: str, headings: Sequence[str], rows: Sequence[Sequence[str]]) -> QTableView:
    model = QStandardItemModel()
    model.setHorizontalHeaderLabels(headings)
    for row in rows:
        items = [QStandardItem(text) for text in row]
        for item in items:
            item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
        model.appendRow(items)
    view = row_table(model, name)
    model.setParent(view)
    view.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
    for widest in (0, headings.index(max(headings, key=len))):
        view.horizontalHeader().setSectionResizeMode(
            widest, QHeaderView.ResizeMode.ResizeToContents
        )
    return view


class FigureGrid(QWidget):
    """Large values, each above its caption."""

    def __init__(self, per_row: int) -> None:
        super().__init__()
        self.values: dict[str, QLabel] = {}
        self._per_row = per_row
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(0)

    def show_figures(self, figures: dict[str, str]) -> None:
        for label in self.findChildren(QLabel):
            self._grid.removeWidget(label)
            label.hide()
            label.deleteLater()
        self.values = {caption: heading(value, 1.7) for caption, value in figures.items()}
        for index, (caption, value) in enumerate(self.values.items()):
            row, column = divmod(index, self._per_row)
            value.setAccessibleDescription(caption)
            value.setContentsMargins(0, 6 if row else 0, 0, 0)
            self._grid.setColumnStretch(column, 1)
            for line, label in enumerate((value, paragraph(caption))):
                label.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
                self._grid.addWidget(label, 2 * row + line, column)
