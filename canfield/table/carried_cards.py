"""Shows the cards that the player carries above the panel, which lies over the table's view."""

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from canfield.table.items.card_item import CardItem
from canfield.table.view import TableView


class CarriedCards(QWidget):
    """It only exists on screen where a carried card and the panel overlap."""

    def __init__(self, view: TableView, panel: QWidget) -> None:
        super().__init__(view.parentWidget())
        self._view, self._panel = view, panel
        self._items: list[CardItem] = []
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        view.table_scene.cards.carried.connect(self._follow)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.translate(QPoint(self._view.pos() - self.pos()))
            for item in self._items:
                item.paint_elsewhere(painter)

    def _follow(self, items: list[CardItem]) -> None:
        self._items, area = items, QRect()
        for item in items:
            area |= item.childrenBoundingRect().translated(item.pos()).toAlignedRect()
        overlap = area.translated(self._view.pos()) & self._panel.geometry()
        self.setGeometry(overlap)
        self.setHidden(overlap.isEmpty())
        self.update()
