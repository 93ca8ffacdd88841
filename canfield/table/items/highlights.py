"""What is drawn over the cards: outlines for hints, targets and the cursor, and a move's arrow."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPainterPathStroker, QPen, QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from canfield.rules import Move, Pile, Position
from canfield.rules.moves import DRAW
from canfield.table import art
from canfield.table.geometry import Geometry, Spot
from canfield.table.items.card_layer import FLYING_Z, HELD_Z, pixmap_item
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
_PART = 0.6  # of a card's width: what is narrower is a part of a card, or a small one
_WASH_OF_A_PART = 0.2

# The arrow, in card widths.
_SHAFT = 0.075
_HEAD = 0.27
_SHORT_OF_CENTRE = 0.14

# Of the arrow's length. It sags, to pass under the indices, unless the panel is in the way.
_SAGS = (0.16, -0.3, -0.8)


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
            if _is_a_part(rect, geometry):  # a full outline would hide the ranks nearby
                style, unit = style._replace(wash=_WASH_OF_A_PART), _PART * unit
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


def _is_a_part(area: QRectF, geometry: Geometry) -> bool:
    return min(area.width(), area.height()) < _PART * geometry.card.width()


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


class MoveHighlight:
    """A move: its cards and their target outlined, and an arrow between them."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self.hint, self.mistake = Highlights(scene, HINT), Highlights(scene, MISTAKE)
        self.direction: QLineF | None = None
        self._shown: tuple[Position, Move, bool] | None = None
        self._named: list[QRectF] = []
        self._arrow = pixmap_item()
        self._arrow.setZValue(HINT.z + 0.5)
        scene.addItem(self._arrow)

    @property
    def move(self) -> Move | None:
        return self._shown[1] if self._shown else None

    def show(self, position: Position, move: Move, geometry: Geometry, *, mistake: bool) -> None:
        self.clear()
        self._shown = position, move, mistake
        source = geometry.frame(position, Spot(move.source, move.size))
        target = geometry.target_of(position, move)
        highlights, style = (self.mistake, MISTAKE) if mistake else (self.hint, HINT)
        highlights.show([source] if move == DRAW else [source, target], geometry)
        ends = [geometry.grip(position, Spot(move.source, move.size)).center(), target.center()]
        turns_over = move == DRAW and not position.cards(Pile.STOCK)
        self.direction = QLineF(*(ends[::-1] if turns_over else ends))
        arrows = [_arrow(self.direction, sag, geometry.card.width()) for sag in _SAGS]
        arrow = next((it for it in arrows if not it.intersects(geometry.panel)), arrows[0])
        spared = [it for it in (source, *self._named) if _is_a_part(it, geometry)]
        self._paint_arrow(arrow, style.colour, spared, geometry)

    def pass_under(self, named: list[QRectF], geometry: Geometry) -> None:
        """Keep the arrow off the cards that are spoken of, where it could hide them."""
        if named != self._named:
            self._named = named
            self.refresh(geometry)

    def refresh(self, geometry: Geometry) -> None:
        if self._shown:
            position, move, mistake = self._shown
            self.show(position, move, geometry, mistake=mistake)

    def clear(self) -> None:
        self._shown = self.direction = None
        self.hint.clear()
        self.mistake.clear()
        self._arrow.hide()

    def _paint_arrow(
        self, arrow: QPainterPath, colour: str, spared: list[QRectF], geometry: Geometry
    ) -> None:
        edge = max(1, 0.012 * geometry.card.width())
        bounds = arrow.boundingRect().adjusted(-edge - 1, -edge - 1, edge + 1, edge + 1)
        area = QRectF(geometry.snapped(bounds.topLeft()), bounds.size())

        def paint(painter: QPainter) -> None:
            painter.translate(-area.topLeft())
            pen = QPen(QColor("#4a3700"), 2 * edge)
            pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
            painter.strokePath(arrow, pen)
            painter.fillPath(arrow, QColor(colour))
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
            for part in spared:
                painter.fillRect(part.adjusted(-edge, -edge, edge, edge), Qt.GlobalColor.black)

        self._arrow.setPixmap(picture(area.size(), geometry.pixel_ratio, paint))
        self._arrow.setPos(area.topLeft())
        self._arrow.show()


def _arrow(way: QLineF, sagging: float, unit: float) -> QPainterPath:
    sag = QPointF(-way.dy(), way.dx()) * (sagging if way.dx() > 0 else -sagging)
    bend = way.center() + sag * min(1, 3 * unit / way.length())

    def towards_bend(end: QPointF, distance: float) -> QLineF:
        line = QLineF(end, bend)
        line.setLength(distance * unit)
        return line

    start, tip = (towards_bend(end, _SHORT_OF_CENTRE).p2() for end in (way.p1(), way.p2()))
    spine = towards_bend(tip, _HEAD)
    neck, wing = spine.p2(), QPointF(-spine.dy(), spine.dx()) * 0.55
    curve = QPainterPath(start)
    curve.quadTo(bend, spine.pointAt(0.7))
    stroker = QPainterPathStroker()
    stroker.setWidth(_SHAFT * unit)
    stroker.setCapStyle(Qt.PenCapStyle.RoundCap)
    head = QPainterPath(tip)
    head.lineTo(neck + wing)
    head.lineTo(neck - wing)
    head.closeSubpath()
    return stroker.createStroke(curve).united(head)
