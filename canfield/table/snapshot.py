"""A still picture of a position, for wherever there is no live table."""

from functools import lru_cache

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPixmap

from canfield.rules import Position
from canfield.table import art
from canfield.table.art import Look
from canfield.table.geometry import Geometry
from canfield.table.pictures import Face, card_picture, picture


def table_picture(position: Position, geometry: Geometry, area: QRectF, look: Look) -> QPixmap:
    """The part of the table that lies within `area`."""

    def side(face: Face | None) -> QPixmap:
        return _card(
            face, geometry.card.width(), geometry.card.height(), geometry.pixel_ratio, look
        )

    def paint(painter: QPainter) -> None:
        painter.translate(-area.topLeft())
        art.paint_felt(painter, area, look)
        painter.setPen(QColor(255, 255, 255, 70))
        radius = art.CORNER * geometry.card.width()
        for pile in position.rules.piles:
            painter.drawRoundedRect(geometry.slot(pile).adjusted(1, 1, -1, -1), radius, radius)
            for card, place in zip(
                position.cards(pile), geometry.placements(position, pile), strict=True
            ):
                if not place.covered:
                    painter.drawPixmap(place.corner, side(Face(card) if place.face_up else None))

    return picture(QSizeF(area.size()), geometry.pixel_ratio, paint)


@lru_cache(maxsize=53)
def _card(
    face: Face | None, width: float, height: float, pixel_ratio: float, look: Look
) -> QPixmap:
    return card_picture(face, QSizeF(width, height), pixel_ratio, look)
