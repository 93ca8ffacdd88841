"""A button for each of the few moves that mattered."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from canfield.engine.wording.review_wording import move_label
from canfield.solver.review.report import Review, ReviewedMove
from canfield.window.tools.review import symbols
from canfield.window.tools.review.moments import KEY_MOMENTS, key_moments
from canfield.window.tools.review.words import moment_name
from canfield.window.widgets.felt_button import FINGER, FeltButton
from canfield.window.widgets.theme import Theme

_LABEL_EMS = 0.68


class MomentButton(FeltButton):
    """Its marker and the move's number, above the move's label."""

    moment: ReviewedMove
    current = False

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        theme, area, colour = self._theme, QRectF(self.rect()), symbols.move_colour(self.moment)
        number, label = str(self.moment.ply), move_label(self.moment)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.current and not self.hasFocus():
                painter.setPen(QPen(colour, 2))
                painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), theme.em / 2, theme.em / 2)
            painter.setFont(theme.font(0.9, bold=True))
            upper = QRectF(0.45 * theme.em, 0, area.width(), 0.7 * area.height())
            marker_x = (area.width() - painter.fontMetrics().horizontalAdvance(number)) / 2
            marker = QPointF(marker_x - 0.15 * theme.em, upper.center().y())
            symbols.paint_marker(painter, marker, self.moment, theme)
            painter.setPen(theme.ink)
            painter.drawText(upper, Qt.AlignmentFlag.AlignCenter, number)
            painter.setFont(theme.font(_LABEL_EMS))
            painter.setPen(colour)
            lower = area.adjusted(0, 0.42 * area.height(), 0, 0)
            painter.drawText(lower, Qt.AlignmentFlag.AlignCenter, label)


class MomentButtons(QWidget):
    def __init__(self, parent: QWidget, go_to: Callable[[int], None]) -> None:
        super().__init__(parent)
        self._go_to = go_to
        self._all = [MomentButton(self, "", partial(self._press, it)) for it in range(KEY_MOMENTS)]
        self.buttons: list[MomentButton] = []
        """Those that show."""

    @staticmethod
    def height_for(theme: Theme) -> int:
        return max(FINGER - 6, theme.pixels(2.6))

    def show_moments(self, review: Review, ply: int, theme: Theme) -> None:
        """As many as fit. Each takes what its label needs, and an equal share of the rest."""
        metrics, gap = QFontMetrics(theme.font(_LABEL_EMS)), theme.pixels(0.3)
        for count in range(KEY_MOMENTS, 0, -1):
            moments = key_moments(review, count)
            labels = (metrics.horizontalAdvance(move_label(it)) for it in moments)
            needs = [max(theme.pixels(2.8), label + 2 * gap) for label in labels]
            spare = (self.width() + gap - sum(needs)) / max(1, len(moments)) - gap
            if spare >= 0:
                break
        self.buttons = self._all[: len(moments)]
        left = 0.0
        for button, moment, need in zip(self.buttons, moments, needs, strict=True):
            button.moment, button.current = moment, moment.ply == ply + 1
            button.setAccessibleName(moment_name(moment))
            button.dress(theme)
            button.setGeometry(round(left), 0, round(need + spare), self.height())
            left += need + spare + gap
        for button in self._all:
            button.setVisible(button in self.buttons)

    def _press(self, index: int) -> None:
        self._go_to(self._all[index].moment.ply - 1)
