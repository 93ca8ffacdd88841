"""The plot of a review, which is clicked or dragged to choose a position."""

from PySide6.QtCore import QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from canfield.engine.advice.review_job import ReviewJob
from canfield.table.input.touch import is_from_a_finger
from canfield.table.pictures import picture
from canfield.window.review.plot import Plot
from canfield.window.widgets.felt_button import FINGER
from canfield.window.widgets.theme import Theme

_HEIGHT_EMS = 5.5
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
    def plot(self) -> Plot:
        size, ratio, theme = QSizeF(self.size()), self.devicePixelRatioF(), Theme.of(self)
        wanted = self._job.review, theme, size, ratio
        if wanted != self._drawn_from:
            self._drawn_from, self._plot = wanted, Plot(self._job, size, theme)
            self._picture = picture(size, ratio, self._plot.paint)
        return self._plot

    def sizeHint(self) -> QSize:
        return QSize(0, Theme.of(self).pixels(_HEIGHT_EMS))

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
