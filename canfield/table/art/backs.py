"""The back of a card."""

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QPainter

from canfield.table.art.blank import blank_card
from canfield.table.art.drawings import paint_drawing
from canfield.table.art.look import Look


def paint_back(painter: QPainter, size: QSizeF, look: Look) -> None:
    """Paint a whole face-down card from (0, 0)."""
    with blank_card(painter, size):
        paint_drawing(painter, f"backs/{look.back}")
