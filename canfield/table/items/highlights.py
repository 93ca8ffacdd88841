"""Coloured outlines around cards: hints, legal targets and the keyboard's cursor."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from canfield.table import art
from canfield.table.geometry import Geometry
from canfield.table.items.card_item import pixmap_item
from canfield.table.items.card_layer import FLYING_Z, HELD_Z
from canfield.table.pictures import picture


class Style(NamedTuple):
    colour: str
    z: float
    line: float
    """The width of the solid line, in card widths; a halo fades out from it."""
    wash: float = 0
    """How strongly the card itself is tinted."""


HINT = Style("#ffd400", FLYING_Z - 1, 0.04)
MISTAKE = Style("#ff5a47", FLYING_Z - 1, 0.04)
POINTED = Style("#d574ff", FLYING_Z - 0.7, 0.04)
TARGET = Style("#2bff9c", FLYING_Z - 2, 0.045, wash=0.24)
CURSOR = Style("#35d5ff", HELD_Z + 100, 0.03)

_HALO_RINGS = 5
_RING = 0.016
_WASH_OF_A_PART = 0.2


class Highlights:
    """The outlines of one kind."""

    def __init__(self, scene: QGraphicsScene, style: Style) -> None:
        self.rects: list[QRectF] = []
        self._scene, self._style = scene, style
        self._items: list[QGraphicsPixmapItem] = []

    def show(self, rects: Sequence[QRectF], geometry: Geometry) -> None:
        self.rects = list(rects)
        while len(self._items) < len(rects):
            self._items.append(pixmap_item())
            self._items[-1].setZValue(self._style.z)
            self._scene.addItem(self._items[-1])
        for item, rect in zip(self._items, rects, strict=False):
            style, unit = self._style, geometry.card.width()
            if min(rect.width(), rect.height()) < 0.6 * unit:  # or it would hide the ranks nearby
                style, unit = style._replace(wash=_WASH_OF_A_PART), 0.6 * unit
            margin = (style.line + _HALO_RINGS * _RING) * unit
            shape = (*rect.size().toTuple(), margin, unit, geometry.pixel_ratio)
            item.setPixmap(_picture(style, *shape))
            item.setPos(geometry.snapped(rect.topLeft() - QPointF(margin, margin)))
        for index, item in enumerate(self._items):
            item.setVisible(index < len(rects))

    def clear(self) -> None:
        self.rects = []
        for item in self._items:
            item.hide()


@lru_cache(maxsize=8)
def _picture(
    style: Style, width: float, height: float, margin: float, unit: float, pixel_ratio: float
) -> QPixmap:
    def ring(painter: QPainter, inner: float, thickness: float, opacity: float) -> None:
        out = inner + thickness / 2
        radius = art.CORNER * unit + out
        painter.setOpacity(opacity)
        painter.setPen(QPen(QColor(style.colour), thickness))
        around = QRectF(margin, margin, width, height).adjusted(-out, -out, out, out)
        painter.drawRoundedRect(around, radius, radius)

    def paint(painter: QPainter) -> None:
        for index in range(_HALO_RINGS):
            fading = (1 - index / _HALO_RINGS) ** 2
            inner = (style.line + index * _RING) * unit
            ring(painter, inner, _RING * unit, fading * 0.35)
        if style.wash:
            painter.setOpacity(style.wash)
            painter.fillRect(QRectF(margin, margin, width, height), QColor(style.colour))
        ring(painter, -0.008 * unit, (style.line + 0.008) * unit, 1)

    return picture(QSizeF(width + 2 * margin, height + 2 * margin), pixel_ratio, paint)
