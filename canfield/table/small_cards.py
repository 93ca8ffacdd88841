"""Cards of the size of a word: only their rank and their suit."""

from functools import lru_cache

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from canfield.rules import Card
from canfield.table import art
from canfield.table.art import Look
from canfield.table.pictures import card_picture, picture

_PAPER, _SHADED_PAPER = "#fffdf7", "#a9b1a6"


@lru_cache(maxsize=160)
def small_card(
    card: Card | None, width: int, height: int, pixel_ratio: float, look: Look, *, bright: bool
) -> QPixmap:
    """Its back for None."""
    area = QRectF(0, 0, width, height)

    def paint(painter: QPainter) -> None:
        if card is None:
            painter.setOpacity(1 if bright else 0.5)
            back = card_picture(None, QSizeF(height / art.CARD_RATIO, height), pixel_ratio, look)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawPixmap(area, back, QRectF(back.rect()))
            return
        ink, unit = art.suit_colour(card.suit, look), height / 2
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(_PAPER if bright else _SHADED_PAPER))
        painter.drawRoundedRect(area, 0.16 * unit, 0.16 * unit)
        art.paint_rank(painter, card.rank, QRectF(1, 0.2 * unit, width - 2, 0.74 * unit), ink, look)
        painter.setBrush(ink)
        art.paint_suit(painter, card.suit, width / 2, 1.48 * unit, 0.68 * unit)

    return picture(area.size(), pixel_ratio, paint)
