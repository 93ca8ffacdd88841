"""The blank card, and the 250 × 350 grid on which everything is drawn."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

WIDTH, HEIGHT = 250, 350
CARD_RATIO = HEIGHT / WIDTH
CORNER = 0.06

PAPER = "#fffdf7"
_EDGE = "#8d8778"


@contextmanager
def antialiased(painter: QPainter) -> Iterator[None]:
    """Lend the painter, antialiased and without a pen, then restore it."""
    painter.save()
    try:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        yield
    finally:
        painter.restore()


@contextmanager
def blank_card(painter: QPainter, size: QSizeF, corner: float = CORNER) -> Iterator[None]:
    """Paint a blank card, and lend the painter scaled to the card's grid."""
    with antialiased(painter):
        # A whole number of device pixels keeps the edge crisp.
        pixel = 1 / (abs(painter.deviceTransform().m11()) or 1)
        edge = pixel * max(1, round(size.width() / pixel / 300))
        radius = corner * size.width() - edge / 2
        painter.setPen(QPen(QColor(_EDGE), edge))
        painter.setBrush(QColor(PAPER))
        outline = QRectF(edge / 2, edge / 2, size.width() - edge, size.height() - edge)
        painter.drawRoundedRect(outline, radius, radius)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.scale(size.width() / WIDTH, size.height() / HEIGHT)
        yield


def turn_upside_down(painter: QPainter) -> None:
    """Give the grid half a turn about the centre of the card."""
    painter.translate(WIDTH, HEIGHT)
    painter.rotate(180)
