"""A chart of the latest results."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from canfield.engine.storage.statistics import Outcome
from canfield.language import tr

RECENT = 30

# Height and direction carry the meaning too, for those who cannot tell the colours apart.
_BARS = {
    Outcome.WON: ("#2e9e5b", 1.0),
    Outcome.WON_WITH_HELP: ("#4a94d8", 0.6),
    Outcome.SHOWN: ("#c79a2e", -0.3),
    Outcome.ABANDONED: ("#8d9096", -0.55),
}


class ResultsChart(QWidget):
    """A bar for each game, the oldest on the left: wins above the line, the rest below."""

    def __init__(self) -> None:
        super().__init__()
        self.outcomes: list[Outcome] = []
        self.setMinimumHeight(130)
        self.setAccessibleName(tr("Recent results"))

    def show_outcomes(self, outcomes: list[Outcome]) -> None:
        self.outcomes = outcomes[-RECENT:]
        self.setAccessibleDescription(", ".join(map(str, self.outcomes)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        line = self.fontMetrics().height()
        plot = QRectF(self.rect()).adjusted(0, 0, 0, -line - 10)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self.palette().base())
            painter.drawRoundedRect(plot, 6, 6)
            if self.outcomes:
                self._paint_bars(painter, plot.adjusted(8, 8, -8, -8))
            painter.setPen(self.palette().windowText().color())
            if not self.outcomes:
                painter.drawText(plot, Qt.AlignmentFlag.AlignCenter, tr("No game has ended yet."))
            self._paint_legend(painter, QRectF(0, self.height() - line, self.width(), line))

    def _paint_bars(self, painter: QPainter, plot: QRectF) -> None:
        pitch, unit = plot.width() / RECENT, plot.height() / 1.55
        axis = plot.top() + unit
        painter.fillRect(QRectF(plot.left(), axis - 0.5, plot.width(), 1), QColor("#808d9096"))
        for index, outcome in enumerate(self.outcomes):
            colour, height = _BARS[outcome]
            bar = QRectF(plot.left() + (index + 0.12) * pitch, axis, pitch * 0.76, -height * unit)
            painter.setBrush(QColor(colour))
            painter.drawRoundedRect(bar.normalized(), 2, 2)

    def _paint_legend(self, painter: QPainter, row: QRectF) -> None:
        for outcome, (colour, _) in _BARS.items():
            painter.fillRect(QRectF(row.left(), row.center().y() - 5, 10, 10), QColor(colour))
            row.setLeft(row.left() + 15)
            painter.drawText(row, Qt.AlignmentFlag.AlignVCenter, str(outcome))
            row.setLeft(row.left() + self.fontMetrics().horizontalAdvance(str(outcome)) + 16)
