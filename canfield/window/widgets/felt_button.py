"""The button of the toolbar and the panel. It paints itself, so it looks the same everywhere."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import lru_cache

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QPushButton, QWidget

from canfield.table.items.highlights import CURSOR
from canfield.table.pictures import icon_picture
from canfield.window.widgets.theme import Theme, faded

FINGER = 44
"""The side, in pixels, of what a finger hits without care."""


class Emphasis(Enum):
    FLAT = auto()
    OUTLINED = auto()
    MAIN = auto()


class Caption(Enum):
    """Where the text goes, on a button that has an icon."""

    BESIDE = auto()
    BELOW = auto()
    NONE = auto()


class FeltButton(QPushButton):
    def __init__(
        self,
        parent: QWidget,
        text: str,
        on_click: Callable[[], object],
        emphasis: Emphasis = Emphasis.OUTLINED,
        icon_name: str = "",
    ) -> None:
        super().__init__(text, parent)
        self.emphasis, self.icon_name = emphasis, icon_name
        self.caption = Caption.NONE if icon_name else Caption.BESIDE
        self._theme = Theme(QColor(), 14)
        self.setAutoDefault(True)  # Enter then presses it while it has the focus
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(lambda: on_click())

    def dress(self, theme: Theme, caption: Caption | None = None) -> QSize:
        """Take on a theme, and return the size that the button then needs."""
        self._theme, self.caption = theme, caption or self.caption
        ems = 0.72 if self.caption is Caption.BELOW else 0.88
        self.setFont(theme.font(ems, bold=self.emphasis is Emphasis.MAIN))
        self.setToolTip(self.text() if self.caption is Caption.NONE else "")
        self.update()
        height = max(FINGER - 10, theme.pixels(2.3))
        padding = theme.pixels(0.5 if self.caption is Caption.BELOW else 1.3)
        return QSize(max(height, round(self._content_width()) + padding), height)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, main = self._theme, self.emphasis is Emphasis.MAIN
        ink = theme.rail if main else theme.ink
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.38)
            self._paint_ground(painter)
            area, side = QRectF(self.rect()), self._icon_side()
            left = (area.width() - self._content_width()) / 2
            if self.icon_name:
                top = (area.height() - side) / 2
                if self.caption is Caption.BELOW:
                    left, top = (area.width() - side) / 2, top - self.fontMetrics().height() / 2
                    area.setTop(top + side)
                elif self.caption is Caption.BESIDE:
                    area.adjust(side + 0.4 * theme.em, 0, 0, 0)
                icon = _icon(self.icon_name, side, self.devicePixelRatioF(), ink.name())
                painter.drawPixmap(round(left), round(top), icon)
            if self.caption is not Caption.NONE:
                painter.setPen(ink)
                painter.drawText(area, Qt.AlignmentFlag.AlignCenter, self.text())

    def _paint_ground(self, painter: QPainter) -> None:
        theme, lit = self._theme, self.isEnabled() and self.underMouse()
        pressed = self.isDown() or self.isChecked()
        if self.emphasis is Emphasis.MAIN:
            painter.setBrush(theme.gold.lighter(88 if pressed else 110 if lit else 100))
        else:
            at_rest = 0.07 if self.emphasis is Emphasis.OUTLINED else 0
            painter.setBrush(faded(theme.ink, 0.24 if pressed else 0.15 if lit else at_rest))
        if self.hasFocus():
            painter.setPen(QPen(QColor(CURSOR.colour), 2))
        elif self.emphasis is Emphasis.OUTLINED:
            painter.setPen(QPen(faded(theme.ink, 0.3), 1))
        else:
            painter.setPen(Qt.PenStyle.NoPen)
        inset = 1 if self.hasFocus() else 0.5
        area = QRectF(self.rect()).adjusted(inset, inset, -inset, -inset)
        painter.drawRoundedRect(area, 0.5 * theme.em, 0.5 * theme.em)

    def _icon_side(self) -> int:
        if not self.icon_name:
            return 0
        return max(20, self._theme.pixels(1.45 if self.emphasis is Emphasis.FLAT else 1.2))

    def _content_width(self) -> float:
        text, side = self.fontMetrics().horizontalAdvance(self.text()), self._icon_side()
        if self.caption is Caption.BESIDE:
            return text + (side + 0.4 * self._theme.em if side else 0)
        return side if self.caption is Caption.NONE else max(text, side)


def arrange_in_rows(buttons: Sequence[FeltButton], theme: Theme, top: int, width: int) -> int:
    """Fill rows of a width, in order, and return where the last one ends."""
    gap = theme.pixels(0.35)
    rows: list[dict[FeltButton, QSize]] = []
    for button in buttons:
        size = button.dress(theme)
        if not rows or sum(it.width() + gap for it in rows[-1].values()) + size.width() > width:
            rows.append({})
        rows[-1][button] = size
    for row in rows:
        spare = (width + gap - sum(size.width() + gap for size in row.values())) / len(row)
        left = 0.0
        for button, size in row.items():
            button.setGeometry(round(left), top, round(size.width() + spare), size.height())
            left += size.width() + spare + gap
        top += max(size.height() for size in row.values()) + gap
    return top - gap if rows else top


@lru_cache(maxsize=40)
def _icon(name: str, side: int, pixel_ratio: float, colour: str) -> QPixmap:
    return icon_picture(name, side, pixel_ratio, QColor(colour))
