"""A chart of bars or lines, with its title, its axes and a legend."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPalette, QPen
from PySide6.QtWidgets import QWidget

GREEN, BLUE = "#2e9e5b", "#4a94d8"

_GRID_LINES = 4
_CENTRED = Qt.AlignmentFlag.AlignCenter


class Series(NamedTuple):
    name: str
    colour: str
    values: Sequence[float | None]
    """One for each of the chart's labels."""


class ChartData(NamedTuple):
    title: str
    x_title: str
    y_title: str
    labels: Sequence[str]
    series: Sequence[Series]
    top: int
    """The least that the vertical axis reaches."""
    write: Callable[[float], str] = lambda value: str(round(value))
    lines: bool = False

    def in_words(self) -> str:
        return " ".join(
            f"{label}, {series.name}, {self.write(value)}."
            for index, label in enumerate(self.labels)
            for series in self.series
            if (value := series.values[index]) is not None
        )


class Chart(QWidget):
    def __init__(self, data: ChartData) -> None:
        super().__init__()
        self.data = data
        self._step = ceil(data.top / _GRID_LINES)
        self.setMinimumHeight(170)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that a screen reader comes to it
        self.setAccessibleName(data.title)
        self.setAccessibleDescription(f"{data.x_title}, {data.y_title}. {data.in_words()}")

    @property
    def _palette(self) -> QPalette:
        """The dialog's, which its style sheet keeps from reaching widgets that are added later."""
        return self.window().palette()

    def paintEvent(self, event: QPaintEvent) -> None:
        line, area = self.fontMetrics().height(), QRectF(self.rect())
        top_label = self.data.write(self._step * _GRID_LINES)
        left = 1.6 * line + self.fontMetrics().horizontalAdvance(top_label) + 8
        has_legend = len(self.data.series) > 1
        plot = area.adjusted(left, 2.2 * line, -line, -(2.6 + 1.3 * has_legend) * line)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(self._palette.highlight().color() if self.hasFocus() else "transparent")
            painter.setBrush(self._palette.base())
            painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), 6, 6)
            self._paint_axes(painter, plot, line)
            for index, series in enumerate(self.data.series):
                self._paint_series(painter, plot, series, dashed=index > 0)
            painter.setPen(self._palette.text().color())
            if has_legend:
                self._paint_legend(painter, QRectF(0, area.bottom() - 1.4 * line, 0, line))
            font = self.font()
            font.setBold(True)
            painter.setFont(font)
            painter.drawText(QRectF(0, 0, area.width(), 1.8 * line), _CENTRED, self.data.title)

    def _point(self, plot: QRectF, index: float, value: float) -> QPointF:
        return QPointF(
            plot.left() + (index + 0.5) * plot.width() / len(self.data.labels),
            plot.bottom() - plot.height() * value / (self._step * _GRID_LINES),
        )

    def _paint_axes(self, painter: QPainter, plot: QRectF, line: int) -> None:
        data, right = self.data, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        painter.setPen(self._palette.placeholderText().color())
        for value in range(0, self._step * _GRID_LINES + 1, self._step):
            y = round(self._point(plot, 0, value).y())
            painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), self._palette.mid())
            painter.drawText(
                QRectF(0, y - line / 2, plot.left() - 6, line), right, data.write(value)
            )
        room = max(map(self.fontMetrics().horizontalAdvance, data.labels)) + 10
        every = ceil(room * len(data.labels) / max(1, plot.width()))
        for index in range(len(data.labels) - 1, -1, -every):
            x = min(self._point(plot, index, 0).x() - room / 2, self.width() - room)
            painter.drawText(QRectF(x, plot.bottom() + 3, room, line), _CENTRED, data.labels[index])
        below = QRectF(plot.left(), plot.bottom() + 1.25 * line, plot.width(), line)
        painter.drawText(below, _CENTRED, data.x_title)
        painter.save()
        painter.translate(0.4 * line, plot.center().y())
        painter.rotate(-90)
        painter.drawText(QRectF(-self.height(), 0, 2 * self.height(), line), _CENTRED, data.y_title)
        painter.restore()

    def _paint_series(self, painter: QPainter, plot: QRectF, series: Series, dashed: bool) -> None:
        colour = QColor(series.colour)
        points = [
            self._point(plot, index, value)
            for index, value in enumerate(series.values)
            if value is not None
        ]
        if self.data.lines:
            style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
            painter.setPen(QPen(colour, 2, style))
            painter.drawPolyline(points)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        half = min(24, 0.38 * plot.width() / len(self.data.labels))
        for point in points:
            if self.data.lines:
                painter.drawEllipse(point, 4, 4)
            else:
                height = plot.bottom() - point.y()
                painter.drawRoundedRect(QRectF(point.x() - half, point.y(), 2 * half, height), 2, 2)

    def _paint_legend(self, painter: QPainter, row: QRectF) -> None:
        widths = [self.fontMetrics().horizontalAdvance(it.name) + 26 for it in self.data.series]
        left = max(4, (self.width() - sum(widths)) / 2)
        for series, width in zip(self.data.series, widths, strict=True):
            painter.fillRect(QRectF(left, row.center().y() - 5, 10, 10), QColor(series.colour))
            text = QRectF(left + 14, row.top(), width, row.height())
            painter.drawText(text, Qt.AlignmentFlag.AlignVCenter, series.name)
            left += width
