"""The colours and the size of text of all that surrounds the cards."""

from math import sqrt
from typing import NamedTuple

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from canfield.table.art import CREAM, GOLD, Look, table_colour

_WINDOW_SIDE_IN_EMS = 60
_COMFORTABLE_EM = 14
_SMALLEST_EM = 12


class Theme(NamedTuple):
    felt: QColor
    em: float
    """The height of ordinary text, in pixels. Every other length is a multiple of it."""

    @staticmethod
    def of(look: Look, window: QSize) -> "Theme":
        width, height = window.width(), window.height()
        least = max(_SMALLEST_EM, min(_COMFORTABLE_EM, width / 38, height / 36))
        return Theme(table_colour(look), max(least, sqrt(width * height) / _WINDOW_SIDE_IN_EMS))

    @property
    def plate(self) -> QColor:
        """Behind the panel."""
        return self.felt.darker(190)

    @property
    def rail(self) -> QColor:
        """Behind the toolbar."""
        return self.felt.darker(230)

    @property
    def ink(self) -> QColor:
        return QColor(CREAM)

    @property
    def faint_ink(self) -> QColor:
        return faded(self.ink, 0.72)

    @property
    def gold(self) -> QColor:
        return QColor(GOLD)

    def scaled(self, scale: float) -> "Theme":
        return self._replace(em=self.em * scale)

    def pixels(self, ems: float) -> int:
        return round(ems * self.em)

    def font(self, ems: float, *, bold: bool = False) -> QFont:
        font = QApplication.font()
        font.setPixelSize(max(10, self.pixels(ems)))
        font.setBold(bold)
        return font

    def write(self, label: QWidget, ems: float, ink: QColor, *, bold: bool = False) -> None:
        """Give a label its font and colour."""
        label.setFont(self.font(ems, bold=bold))
        set_colour(label, QPalette.ColorRole.WindowText, ink)


def faded(colour: QColor, opacity: float) -> QColor:
    colour = QColor(colour)
    colour.setAlphaF(opacity)
    return colour


def set_colour(widget: QWidget, role: QPalette.ColorRole, colour: QColor) -> None:
    palette = widget.palette()
    if palette.color(role) != colour:
        palette.setColor(role, colour)
        widget.setPalette(palette)
