"""The framed panel in the middle of a face. Its corners step aside for the indices."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from canfield.table.art.blank import HEIGHT, PAPER, WIDTH
from canfield.table.art.path_data import outline

_PANEL = (
    "M62 10 H194 Q202 10 202 18 V30 Q202 48 220 48 H232 Q240 48 240 56"
    "V252 Q240 260 232 260 H214 Q196 260 196 278 V332 Q196 340 188 340"
    "H56 Q48 340 48 332 V320 Q48 302 30 302 H18 Q10 302 10 294"
    "V98 Q10 90 18 90 H36 Q54 90 54 72 V18 Q54 10 62 10 Z"
)
_GOLD = "#b5822a"
_PALE_GOLD = "#dcc48c"
_IVORY = "#fbf3df"
# How far a picture may reach: past the panel, yet clear of the card's own edge.
BLEED = QRectF(9, 9, WIDTH - 18, HEIGHT - 18)


def paint_plain_panel(painter: QPainter) -> None:
    """The quiet ground that tells the pips from the suit marks of the indices."""
    panel = outline(_PANEL)
    painter.fillPath(panel, QColor(_IVORY))
    painter.strokePath(panel, QPen(QColor(_PALE_GOLD), 1))


def trim_to_panel(painter: QPainter) -> None:
    """Cover what was painted around the panel, and frame it."""
    panel = outline(_PANEL)
    surround = QPainterPath(panel)
    surround.setFillRule(Qt.FillRule.OddEvenFill)
    surround.addRoundedRect(BLEED.adjusted(-3, -3, 3, 3), 6, 6)
    painter.fillPath(surround, QColor(PAPER))
    painter.strokePath(panel, QPen(QColor(_GOLD), 1.5))
