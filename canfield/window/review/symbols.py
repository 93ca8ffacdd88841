"""The colours and shapes that the graph, its legend and the comments share."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPen, QPolygonF

from canfield.solver import Verdict
from canfield.solver.review.report import Mark, ReviewedMove
from canfield.window.widgets.theme import Theme, faded

LUCK = "#74c7ff"
WINNABLE = "#4fd68c"
WRONG = "#ff7a68"
_MARKS: dict[Mark | None, str] = {Mark.INACCURACY: "#f5dc6b", Mark.MISTAKE: "#ffa94d"}


def move_colour(move: ReviewedMove) -> QColor:
    """For a move that has a label."""
    return QColor(_MARKS.get(move.mark, WRONG) if move.is_fault or move.cards_lost else LUCK)


def ground(theme: Theme) -> QColor:
    return theme.plate.darker(210)


def paint_verdict(painter: QPainter, area: QRectF, verdict: Verdict, theme: Theme) -> None:
    painter.fillRect(area, ground(theme))
    if verdict is Verdict.WINNABLE:
        painter.fillRect(area, faded(QColor(WINNABLE), 0.36))
    elif verdict is Verdict.UNKNOWN:
        painter.fillRect(area, QBrush(faded(theme.ink, 0.3), Qt.BrushStyle.BDiagPattern))


def curve_pen(colour: QColor, theme: Theme, *, dotted: bool = False) -> QPen:
    """A second line is dotted, so that it is not told by its colour alone."""
    pen = QPen(colour, max(1.6, 0.12 * theme.em))
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    if dotted:
        pen.setDashPattern([0.2, 1.6])
    return pen


def paint_marker(painter: QPainter, centre: QPointF, move: ReviewedMove, theme: Theme) -> None:
    """A disc for a fault, a diamond for luck."""
    painter.setPen(QPen(ground(theme), 1.5))
    painter.setBrush(move_colour(move))
    radius = theme.em * (0.3 if move.mark is Mark.INACCURACY else 0.38)
    if move.is_fault or move.cards_lost:
        painter.drawEllipse(centre, radius, radius)
    else:
        corners = ((0, -1), (1, 0), (0, 1), (-1, 0))
        painter.drawPolygon(QPolygonF([centre + QPointF(*it) * 1.2 * radius for it in corners]))
