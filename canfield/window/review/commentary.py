"""The moments of a review as a list to click, and what is said of the move on the table."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPalette, QPen
from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QWidget

from canfield.language import tr
from canfield.solver.review.report import ReviewedMove
from canfield.table.items.highlights import CURSOR
from canfield.window.review.graph import move_colour, paint_marker
from canfield.window.widgets.layouts import column
from canfield.window.widgets.text import Style, Text
from canfield.window.widgets.theme import Theme, faded
from canfield.wording.names import sentence
from canfield.wording.review_wording import MoveWords, moment_name, move_label

_COLUMNS, _ROWS = 2, 3
_ROW_EMS = 2.2


class MomentButton(QPushButton):
    """The marker of the curve, the move's number and its label."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.moment: ReviewedMove | None = None
        self.is_current = False
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setAutoDefault(True)  # Enter then presses it while it has the focus
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def show_moment(self, moment: ReviewedMove | None, cursor: int) -> None:
        self.moment, self.is_current = moment, bool(moment and moment.ply == cursor + 1)
        self.setHidden(moment is None)
        if moment:
            self.setText(f"{moment.ply} · {sentence(move_label(moment))}")
            self.setAccessibleName(moment_name(moment))
            self.setToolTip(moment_name(moment))
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, Theme.of(self).pixels(_ROW_EMS))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.moment:
            return
        theme, area = Theme.of(self), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        edge = QColor(CURSOR.colour) if self.hasFocus() else move_colour(self.moment)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            is_lit = self.is_current or self.underMouse()
            painter.setBrush(faded(theme.ink, 0.16 if is_lit else 0.06))
            is_outlined = self.is_current or self.hasFocus()
            painter.setPen(QPen(edge, 1.5) if is_outlined else Qt.PenStyle.NoPen)
            painter.drawRoundedRect(area, 0.45 * theme.em, 0.45 * theme.em)
            paint_marker(painter, QPointF(0.8 * theme.em, area.center().y()), self.moment, theme)
            area.adjust(1.35 * theme.em, 0, 0, 0)
            painter.setPen(theme.ink)
            painter.setFont(theme.font(0.85))
            elide = painter.fontMetrics().elidedText
            text = elide(self.text(), Qt.TextElideMode.ElideRight, int(area.width()))
            painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, text)


class MomentList(QWidget):
    """A game seldom has more moments than it has places. It then shows those near the cursor."""

    def __init__(self, parent: QWidget, go_to: Callable[[int], None]) -> None:
        super().__init__(parent)
        self._go_to, self._first = go_to, 0
        self._buttons = [MomentButton(self) for _ in range(_COLUMNS * _ROWS)]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(2)
        for place, button in enumerate(self._buttons):
            grid.addWidget(button, *divmod(place, _COLUMNS))
            grid.setColumnStretch(place % _COLUMNS, 1)
            button.clicked.connect(partial(self._choose, button))

    @property
    def buttons(self) -> list[MomentButton]:
        """Those that show."""
        return [button for button in self._buttons if button.moment]

    def refresh(self, moments: Sequence[ReviewedMove], cursor: int) -> None:
        places, current = len(self._buttons), sum(moment.ply <= cursor for moment in moments)
        first = min(max(self._first, current + 1 - places), current)
        self._first = max(0, min(first, len(moments) - places))
        shown = iter(moments[self._first :])
        for button in self._buttons:
            button.show_moment(next(shown, None), cursor)
        self.setAccessibleName(tr("The moments that mattered"))
        self.setHidden(not moments)

    def _choose(self, button: MomentButton) -> None:
        if button.moment:
            self._go_to(button.moment.ply - 1)


class Commentary(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.words = MoveWords("")
        self.heading, self.figure = Text(self, Style.TITLE), Text(self, Style.CAPTION)
        self.text = Text(self)
        self.titles = column(self.heading, self.figure, gap=2)
        self.setLayout(column(self.titles, self.text, gap=0))

    def write(self, words: MoveWords, move: ReviewedMove | None = None) -> None:
        """The heading takes the colour of the move's marker, if it has one."""
        self.words = words
        palette = self.heading.palette()
        colour = move_colour(move) if move and move.is_notable else Theme.of(self).gold
        palette.setColor(QPalette.ColorRole.Link, colour)
        self.heading.setPalette(palette)
        self.heading.say(words.heading)
        self.figure.say(words.figure)
        self.text.say(" ".join(filter(None, words[2:])))

    def in_words(self) -> str:
        titles = (f"{title}." for title in self.words[:2] if title)
        return " ".join(filter(None, (*titles, *self.words[2:])))
