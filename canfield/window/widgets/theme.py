"""The colours and the size of text of all that surrounds the cards."""

from math import sqrt
from typing import NamedTuple

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QWidget

from canfield.table.art import CREAM, GOLD, Look, table_colour
from canfield.table.art.look import readable_font, system_text_size

HELP_INK = "#ffb38a"
"""For whatever looks at the hidden cards."""

_WINDOW_SIDE_IN_EMS = 66
_COMFORTABLE_EM = 14
_Role = QPalette.ColorRole


class Theme(NamedTuple):
    """Widgets inherit it as their font and their palette."""

    felt: QColor
    em: int
    """The size of ordinary text, in pixels. It grows with the window and the system's font."""

    @staticmethod
    def for_window(look: Look, window: QSize) -> "Theme":
        width, height = window.width(), window.height()
        least = min(_COMFORTABLE_EM, width / 38, height / 36)
        em = max(system_text_size(), least, sqrt(width * height) / _WINDOW_SIDE_IN_EMS)
        return Theme(table_colour(look), round(em))

    @staticmethod
    def of(widget: QWidget) -> "Theme":
        em = widget.font().pixelSize()  # -1 where no theme has been set
        return Theme(widget.palette().color(_Role.Base), em if em > 0 else system_text_size())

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
    def gold(self) -> QColor:
        return QColor(GOLD)

    def pixels(self, ems: float) -> int:
        return round(ems * self.em)

    def font(self, ems: float = 1, *, bold: bool = False) -> QFont:
        font = readable_font(ems * self.em)
        font.setBold(bold)
        return font

    def palette(self, ground: QColor) -> QPalette:
        palette = QPalette()
        for role, colour in {
            _Role.Base: self.felt,
            _Role.Window: ground,
            _Role.WindowText: self.ink,
            _Role.PlaceholderText: faded(self.ink, 0.74),
            _Role.Link: self.gold,
        }.items():
            palette.setColor(role, colour)
        return palette


def faded(colour: QColor, opacity: float) -> QColor:
    colour = QColor(colour)
    colour.setAlphaF(opacity)
    return colour
