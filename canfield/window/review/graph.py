"""The curve of a review, which is clicked or dragged to choose a position."""

from collections.abc import Callable
from html import escape
from itertools import accumulate, groupby

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QBrush,
    QColor,
    QLinearGradient,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPolygonF,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from canfield.engine.advice.review_job import ReviewJob
from canfield.engine.game import Game
from canfield.language import tr
from canfield.rules.moves import DRAW
from canfield.solver import Verdict
from canfield.solver.review.report import Mark, ReviewedMove
from canfield.table.input.touch import is_from_a_finger
from canfield.table.pictures import picture
from canfield.window.widgets.buttons import FINGER
from canfield.window.widgets.layouts import column
from canfield.window.widgets.text import Style, Text
from canfield.window.widgets.theme import Theme, faded
from canfield.wording.names import percent

_IDLE_DRAW_WIDTH = 0.25  # of any other move: passes through the stock would crowd out the game
_SMALLEST_LUCK = 0.005
_LEAST_CARDS = 8  # on the vertical axis
_INSET_EMS = 0.55
LUCK = "#74c7ff"
WINNABLE = "#4fd68c"
WRONG = "#ff7a68"
_MARKS: dict[Mark | None, str] = {Mark.INACCURACY: "#f5dc6b", Mark.MISTAKE: "#ffa94d"}
_HEIGHT_EMS, _SMALL_HEIGHT_EMS = 5, 2.7
_MOUSE_REACH = 10  # pixels


class Graph(QWidget):
    chosen = Signal(int)

    def __init__(self, parent: QWidget, job: ReviewJob) -> None:
        super().__init__(parent)
        self._job = job
        self._drawn_from: object = None
        self._holds_marker, self._ply = False, 0
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    @property
    def plot(self) -> "Plot":
        size, ratio, theme = QSizeF(self.size()), self.devicePixelRatioF(), Theme.of(self)
        wanted = self._job.review, theme, size, ratio
        if wanted != self._drawn_from:
            self._drawn_from, self._plot = wanted, Plot(self._job, size, theme)
            self._picture = picture(size, ratio, self._plot.paint)
        return self._plot

    def show_position(self, ply: int) -> None:
        self._ply = ply
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        plot = self.plot
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            plot.paint_cursor(painter, self._ply)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._holds_marker = True
        self._choose(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._choose(event)

    def _choose(self, event: QMouseEvent) -> None:
        """A press takes a marker near it, and keeps it until the pointer has really left."""
        if not event.buttons() & Qt.MouseButton.LeftButton:
            return
        reach = FINGER / 2 if is_from_a_finger(event) else _MOUSE_REACH
        marker = self.plot.marker_near(event.position(), reach)
        if marker is not None and self._holds_marker:
            self.chosen.emit(marker)
        else:
            self._holds_marker = False
            self.chosen.emit(self.plot.nearest_ply(event.position().x()))


def move_colour(move: ReviewedMove) -> QColor:
    """For a move that is notable."""
    return QColor(_MARKS.get(move.mark, WRONG) if move.is_fault else LUCK)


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
    if move.is_fault:
        painter.drawEllipse(centre, radius, radius)
    else:
        corners = ((0, -1), (1, 0), (0, 1), (-1, 0))
        painter.drawPolygon(QPolygonF([centre + QPointF(*it) * 1.2 * radius for it in corners]))


class Plot:
    """A move runs from one position to the next. Its marker stands on the first of the two."""

    def __init__(self, job: ReviewJob, size: QSizeF, theme: Theme) -> None:
        self._job, self._theme, self._heights = job, theme, job.odds
        self._best_heights: list[float] = []
        if comparison := job.review.comparison:
            top = max(comparison.best_cards_up[-1], comparison.cards_up[-1], _LEAST_CARDS)
            self._heights = [cards / top for cards in comparison.cards_up]
            self._best_heights = [cards / top for cards in comparison.best_cards_up]
        self._whole = QRectF(QPointF(), size)
        inset = _INSET_EMS * theme.em
        self._area = self._whole.adjusted(inset, inset, -inset, -inset)
        idle = (move.move == DRAW and move.ply > job.first_pass for move in job.review.moves)
        widths = (_IDLE_DRAW_WIDTH if it else 1 for it in idle)
        ends = list(accumulate(widths, initial=0.0))
        self._xs = [inset + self._area.width() * end / ends[-1] for end in ends]
        moments = job.review.moments
        self._marked = [it for it in job.review.moves if it.is_fault or it in moments]

    def point(self, ply: int) -> QPointF:
        """Halfway up until its height is known."""
        height = self._heights[ply]
        return QPointF(self._xs[ply], self._y(0.5 if height is None else height))

    def nearest_ply(self, x: float) -> int:
        return min(range(len(self._xs)), key=lambda ply: abs(self._xs[ply] - x))

    def marker_near(self, point: QPointF, reach: float) -> int | None:
        """The position before the marked move that is nearest, if it is within reach."""
        plies = [move.ply - 1 for move in self._marked]
        distances = {ply: QLineF(point, self.point(ply)).length() for ply in plies}
        within = [ply for ply in plies if distances[ply] <= reach]
        return min(within, key=distances.__getitem__, default=None)

    def paint(self, painter: QPainter) -> None:
        self._paint_verdicts(painter)
        if self._job.has_odds:
            self._paint_scale(painter)
            self._paint_curve(painter)
        elif self._best_heights:
            self._paint_cards_up(painter)
        for move in self._marked:
            paint_marker(painter, self.point(move.ply - 1), move, self._theme)
        self._round_corners(painter)

    def paint_cursor(self, painter: QPainter, ply: int) -> None:
        point, theme = self.point(ply), self._theme
        marked = any(move.ply == ply + 1 for move in self._marked)
        radius = (0.52 if marked else 0.24) * theme.em
        painter.setPen(QPen(faded(theme.ink, 0.8), 1))
        painter.drawLine(QLineF(point.x(), 1, point.x(), point.y() - radius))
        painter.drawLine(QLineF(point.x(), point.y() + radius, point.x(), self._whole.bottom() - 1))
        painter.setPen(QPen(theme.ink, 1.5))
        painter.setBrush(Qt.BrushStyle.NoBrush if marked else theme.ink)
        painter.drawEllipse(point, radius, radius)

    def _y(self, odds: float) -> float:
        return self._area.bottom() - odds * self._area.height()

    def _paint_verdicts(self, painter: QPainter) -> None:
        painter.fillRect(self._whole, ground(self._theme))
        edges = [0, *self._xs[1:], self._whole.right()]
        first = 0
        for verdict, run in groupby(self._job.verdicts):
            end = first + len(list(run))
            area = QRectF(edges[first], 0, edges[end] - edges[first], self._whole.height())
            paint_verdict(painter, area, verdict, self._theme)
            first = end

    def _paint_scale(self, painter: QPainter) -> None:
        painter.setPen(QPen(faded(self._theme.ink, 0.16), 1))
        for odds in (0, 0.5, 1):
            y = round(self._y(odds)) + 0.5
            painter.drawLine(QLineF(0, y, self._whole.right(), y))

    def _paint_curve(self, painter: QPainter) -> None:
        theme = self._theme
        moves = self._job.review.moves
        known = (it for it in moves if None not in self._heights[it.ply - 1 : it.ply + 1])
        steps = list(map(self._step, known))
        if not steps:
            return
        points = [point for _, *step in steps for point in step]
        floor = [QPointF(end.x(), self._area.bottom()) for end in (points[-1], points[0])]
        wash = QLinearGradient(self._area.topLeft(), self._area.bottomLeft())
        wash.setColorAt(0, faded(theme.ink, 0.2))
        wash.setColorAt(1, faded(theme.ink, 0.04))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(wash)
        painter.drawPolygon(QPolygonF([*points, *floor]))
        for move, start, kept, end in steps:
            painter.setPen(curve_pen(move_colour(move) if move.mark else theme.ink, theme))
            painter.drawLine(start, kept)
            if kept != end:
                painter.setPen(curve_pen(QColor(LUCK), theme, dotted=True))
                painter.drawLine(kept, end)

    def _paint_cards_up(self, painter: QPainter) -> None:
        theme = self._theme
        best = (QPointF(x, self._y(it)) for x, it in zip(self._xs, self._best_heights, strict=True))
        painter.setPen(curve_pen(theme.gold, theme, dotted=True))
        painter.drawPolyline(list(best))
        painter.setPen(curve_pen(theme.ink, theme))
        painter.drawPolyline([self.point(ply) for ply in range(len(self._xs))])

    def _step(self, move: ReviewedMove) -> tuple[ReviewedMove, QPointF, QPointF, QPointF]:
        """Where a move starts, where the player's choice takes it, and where luck then does."""
        start, end = self.point(move.ply - 1), self.point(move.ply)
        if abs(move.luck) < _SMALLEST_LUCK:
            return move, start, end, end
        own_share = abs(move.given_away) / (abs(move.given_away) + abs(move.luck))
        x = start.x() + own_share * (end.x() - start.x())
        return move, start, QPointF(x, self._y((move.odds or 0) - move.luck)), end

    def _round_corners(self, painter: QPainter) -> None:
        """By painting over them, since a clip is not antialiased."""
        corners, radius = QPainterPath(), 0.45 * self._theme.em
        corners.addRect(self._whole.adjusted(-1, -1, 1, 1))
        corners.addRoundedRect(self._whole, radius, radius)
        painter.fillPath(corners, self._theme.plate)


class Overview(QWidget):
    def __init__(self, parent: QWidget, job: ReviewJob, go_to: Callable[[int], None]) -> None:
        super().__init__(parent)
        self._job = job
        self.graph, self.legend = Graph(self, job), Text(self, Style.CAPTION)
        self.legend.setTextFormat(Qt.TextFormat.RichText)
        self.graph.chosen.connect(go_to)
        self.setLayout(column(self.graph, self.legend, gap=2))

    def refresh(self, game: Game, *, is_small: bool) -> None:
        job, theme = self._job, Theme.of(self)
        self.graph.setFixedHeight(theme.pixels(_SMALL_HEIGHT_EMS if is_small else _HEIGHT_EMS))
        self.graph.show_position(game.cursor)
        self.graph.setAccessibleName(tr("Graph of the game"))
        self.graph.setAccessibleDescription(_description(job))
        if job.has_odds:
            entries = [("—", theme.ink.name(), tr("your odds")), ("···", LUCK, tr("luck"))]
        else:
            best = "···", theme.gold.name(), tr("best play")
            entries = [("—", theme.ink.name(), tr("your cards")), best]
        if not game.rules.scored:
            entries.append(("■", WINNABLE, tr("winnable, in hindsight")))
        samples = (
            f'<b style="color: {colour}">{sign}</b>' + escape(f" {name}").replace(" ", "&nbsp;")
            for sign, colour, name in entries
        )
        self.legend.say("" if is_small else " &nbsp;".join(samples))
        self.setHidden(job.too_long)


def _description(job: ReviewJob) -> str:
    """For a player who cannot see the graph."""
    first, last = job.odds[0], job.odds[-1]
    keys = tr("Left and Right step through the moves, Up and Down the key moments.")
    if first is None or last is None:
        return keys
    text = tr("Your chances go from {first} at the deal to {last} at the end.")
    return f"{text.format(first=percent(first), last=percent(last))} {keys}"
