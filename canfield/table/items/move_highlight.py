"""A move drawn on the table: its cards and their target outlined, and an arrow between them."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPainterPathStroker, QPen
from PySide6.QtWidgets import QGraphicsScene

from canfield.rules import Move, Pile, Position
from canfield.rules.moves import DRAW
from canfield.table.geometry import Geometry, Spot
from canfield.table.items.card_item import pixmap_item
from canfield.table.items.highlights import HINT, MISTAKE, Highlights
from canfield.table.pictures import picture

# In card widths.
_SHAFT = 0.075
_HEAD = 0.27
_SHORT_OF_CENTRE = 0.14

# Of the arrow's length. It sags, to pass under the indices, unless the panel is in the way.
_SAGS = (0.16, -0.3, -0.8)


class MoveHighlight:
    def __init__(self, scene: QGraphicsScene) -> None:
        self.hint, self.mistake = Highlights(scene, HINT), Highlights(scene, MISTAKE)
        self.direction: QLineF | None = None
        self._shown: tuple[Position, Move, bool] | None = None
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
        self._paint_arrow(arrow, style.colour, geometry)

    def refresh(self, geometry: Geometry) -> None:
        if self._shown:
            position, move, mistake = self._shown
            self.show(position, move, geometry, mistake=mistake)

    def clear(self) -> None:
        self._shown = self.direction = None
        self.hint.clear()
        self.mistake.clear()
        self._arrow.hide()

    def _paint_arrow(self, arrow: QPainterPath, colour: str, geometry: Geometry) -> None:
        edge = max(1, 0.012 * geometry.card.width())
        bounds = arrow.boundingRect().adjusted(-edge - 1, -edge - 1, edge + 1, edge + 1)
        area = QRectF(geometry.snapped(bounds.topLeft()), bounds.size())

        def paint(painter: QPainter) -> None:
            painter.translate(-area.topLeft())
            pen = QPen(QColor("#4a3700"), 2 * edge)
            pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
            painter.strokePath(arrow, pen)
            painter.fillPath(arrow, QColor(colour))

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
