"""The layouts of the panel. Qt has none that wraps."""

from collections.abc import Iterator

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLayout, QLayoutItem, QVBoxLayout, QWidget

GAP = 6


def column(*parts: QWidget | QLayout, gap: int = GAP) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, gap)


def row(*parts: QWidget | QLayout, stretching: int = 0) -> QBoxLayout:
    """The part with the index `stretching` takes the spare width."""
    layout = _filled(QHBoxLayout(), parts, GAP)
    layout.setStretch(stretching, 1)
    return layout


def _filled(layout: QBoxLayout, parts: tuple[QWidget | QLayout, ...], gap: int) -> QBoxLayout:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(gap)
    for part in parts:
        if isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout


class WrappingRow(QLayout):
    """Puts its widgets on as many lines as they need, and stretches them to fill each."""

    def __init__(self, *widgets: QWidget) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self.setContentsMargins(0, 0, 0, 0)
        for widget in widgets:
            self.addWidget(widget)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation.Horizontal

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for _, place in self._places(width)), default=0)

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    def setGeometry(self, area: QRect) -> None:
        super().setGeometry(area)
        for item, place in self._places(area.width()):
            item.setGeometry(place.translated(area.topLeft()))

    def _places(self, width: int) -> Iterator[tuple[QLayoutItem, QRect]]:
        top = 0
        for line in self._lines(width):
            spare = (width + GAP - sum(wanted + GAP for _, wanted in line)) // len(line)
            widths = [(item, wanted + spare) for item, wanted in line]
            height, left = max(_height_of(item, given) for item, given in widths), 0
            for item, given in widths:
                yield item, QRect(left, top, given, height)
                left += given + GAP
            top += height + GAP

    def _lines(self, width: int) -> list[list[tuple[QLayoutItem, int]]]:
        lines: list[list[tuple[QLayoutItem, int]]] = []
        left = 0
        for item in self._items:
            if not item.isEmpty():
                wanted = item.sizeHint().width()
                if not lines or left + wanted > width:
                    lines.append([])
                    left = 0
                lines[-1].append((item, wanted))
                left += wanted + GAP
        return lines


def _height_of(item: QLayoutItem, width: int) -> int:
    return item.heightForWidth(width) if item.hasHeightForWidth() else item.sizeHint().height()
