"""The plot of a review, which is clicked or dragged to choose a position."""

from PySide6.QtCore import QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QInputDevice, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from canfield.table.pictures import picture
from canfield.window.felt_button import FINGER
from canfield.window.review.job import ReviewJob
from canfield.window.review.plot import Plot
from canfield.window.theme import Theme

_MOUSE_REACH = 10  # pixels


class Graph(QWidget):
    chosen = Signal(int)

    plot: Plot

    def __init__(self, parent: QWidget, job: ReviewJob) -> None:
        super().__init__(parent)
        self._job, self._ply = job, 0
        self._drawn_from: object = None
        self._holds_marker = False
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def draw(self, theme: Theme, size: QSize, ply: int) -> None:
        wanted = self._job.review, theme, size, self.devicePixelRatioF()
        if wanted != self._drawn_from:
            self._drawn_from, self.plot = wanted, Plot(self._job, QSizeF(size), theme)
            self._picture = picture(QSizeF(size), self.devicePixelRatioF(), self.plot.paint)
        self._ply = ply
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.plot.paint_cursor(painter, self._ply)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._holds_marker = True
        self._choose(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._choose(event)

    def _choose(self, event: QMouseEvent) -> None:
        """A press takes a marker near it, and keeps it until the pointer has really left."""
        if not event.buttons() & Qt.MouseButton.LeftButton:
            return
        finger = event.device().type() == QInputDevice.DeviceType.TouchScreen
        marker = self.plot.marker_near(event.position(), FINGER / 2 if finger else _MOUSE_REACH)
        if marker is not None and self._holds_marker:
            self.chosen.emit(marker)
        else:
            self._holds_marker = False
            self.chosen.emit(self.plot.nearest_ply(event.position().x()))
