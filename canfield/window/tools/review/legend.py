"""What the graph's lines and shades stand for."""

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from canfield.engine.advice.review_job import ReviewJob
from canfield.engine.wording.review_wording import verdict_name
from canfield.language import tr
from canfield.solver import Verdict
from canfield.window.panel.section import Section
from canfield.window.tools.review import symbols
from canfield.window.widgets.theme import Theme, faded

# In ems.
_SAMPLE = 0.9
_AFTER_SAMPLE = 0.3
_BETWEEN = 0.6


class Legend(Section):
    def __init__(self, parent: QWidget, job: ReviewJob) -> None:
        super().__init__(parent)
        self._job = job
        self.entries: dict[str, QPen | Verdict] = {}

    def arrange(self, theme: Theme, width: int) -> int:
        job, self._theme, self.entries = self._job, theme, {}
        if job.has_odds:
            self.entries[tr("your moves")] = symbols.curve_pen(theme.ink, theme)
            self.entries[tr("luck")] = symbols.curve_pen(QColor(symbols.LUCK), theme, luck=True)
        self.entries |= {verdict_name(it): it for it in Verdict if it in job.verdicts}
        self.setFont(theme.font(0.72))
        self._places, left, top = [], 0.0, 0
        metrics = self.fontMetrics()
        for name in self.entries:
            needed = (_SAMPLE + _AFTER_SAMPLE) * theme.em + metrics.horizontalAdvance(name)
            if left + needed > width:
                left, top = 0, top + metrics.height()
            self._places.append(QRectF(left, top, needed, metrics.height()))
            left += needed + _BETWEEN * theme.em
        self.update()
        return top + metrics.height()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, side = self._theme, _SAMPLE * self._theme.em
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for (name, sample), place in zip(self.entries.items(), self._places, strict=True):
                left, middle = place.left() + 1, place.center().y()
                if isinstance(sample, QPen):
                    painter.setPen(sample)
                    painter.drawLine(QLineF(left, middle, left + side - 2, middle))
                else:
                    box = QRectF(left, middle - 0.35 * side, side - 2, 0.7 * side)
                    symbols.paint_verdict(painter, box, sample, theme)
                    painter.setPen(faded(theme.ink, 0.35))
                    painter.drawRect(box)
                painter.setPen(theme.faint_ink)
                painter.drawText(place, Qt.AlignmentFlag.AlignRight, name)
