"""The jacks, queens and kings: half a figure, painted twice."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPainterPath, QTransform

from canfield.rules.cards import JACK, KING, QUEEN, Card
from canfield.table.art.blank import WIDTH, turn_upside_down
from canfield.table.art.drawings import paint_drawing
from canfield.table.art.outlines import outline
from canfield.table.art.panel import BLEED, trim_to_panel

_NAMES = {JACK: "jack", QUEEN: "queen", KING: "king"}
# Where the two halves meet on a black card; red cards lean the other way.
_WAISTS = {
    JACK: "M5 155 L245 195",
    QUEEN: "M5 170 C55 148 90 160 125 175 C160 190 195 202 245 180",
    KING: "M5 175 H245",
}


def paint_court(painter: QPainter, card: Card) -> None:
    drawing = f"courts/{_NAMES[card.rank]}-of-{card.suit.name.lower()}"
    painter.save()
    painter.setClipRect(BLEED, Qt.ClipOperation.IntersectClip)
    # Cutting only the second half leaves no pixel between the two.
    paint_drawing(painter, drawing)
    turn_upside_down(painter)
    painter.setClipPath(_above_waist(card), Qt.ClipOperation.IntersectClip)
    paint_drawing(painter, drawing)
    painter.restore()
    trim_to_panel(painter)


def _above_waist(card: Card) -> QPainterPath:
    region = outline(f"{_WAISTS[card.rank]} V0 H5 Z")
    return QTransform(-1, 0, 0, 1, WIDTH, 0).map(region) if card.red else region
