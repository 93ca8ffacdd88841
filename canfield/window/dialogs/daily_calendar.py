"""The calendar of the deals of the day."""

from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QDate, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QToolButton, QWidget

from canfield.engine.history import GameHistory
from canfield.engine.results.daily_record import DayMark
from canfield.language import tr
from canfield.storage.outcomes import Selection
from canfield.storage.record import Summary
from canfield.window.dialogs.dialog import Dialog, ShareButton, paragraph
from canfield.window.dialogs.tables import FigureGrid
from canfield.wording.dates import day_name

_FIRST_DAY = date(2000, 1, 1)
_SIGNS = {DayMark.WON: "★", DayMark.WON_WITH_HELP: "✓", DayMark.WON_LATE: "☆", DayMark.TRIED: "•"}


class _Month(QCalendarWidget):
    def __init__(self, marks: dict[date, DayMark], today: date) -> None:
        super().__init__()
        self._marks, self._today = marks, today
        self.setAccessibleName(tr("Calendar"))
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        for weekend in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
            self.setWeekdayTextFormat(weekend, QTextCharFormat())
        # With the clock set back, days that were played lie ahead.
        self.setDateRange(_qt_date(min(_FIRST_DAY, today)), _qt_date(max([today, *marks])))
        self.setSelectedDate(_qt_date(today))
        arrows = {"prevmonth": ("←", tr("Previous month")), "nextmonth": ("→", tr("Next month"))}
        for name, (arrow, words) in arrows.items():
            if button := self.findChild(QToolButton, f"qt_calendar_{name}"):
                button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
                button.setText(arrow)
                button.setAccessibleName(words)

    def paintCell(self, painter: QPainter, rect: QRect, cell: QDate) -> None:
        day, palette = _python_date(cell), self.window().palette()
        mark, tile = self._marks.get(day), QRectF(rect).adjusted(3, 3, -3, -3)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(rect, palette.base())
        if cell.month() != self.monthShown() or (day > self._today and not mark):
            painter.setOpacity(0.4)
        won = mark is DayMark.WON
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(
            palette.highlight() if won else palette.button() if mark else palette.base()
        )
        painter.drawRoundedRect(tile, 7, 7)
        font = self.font()
        font.setBold(day == self._today)
        font.setUnderline(day == self._today)
        painter.setFont(font)
        painter.setPen((palette.highlightedText() if won else palette.text()).color())
        text = f"{day.day} {_SIGNS[mark]}" if mark else str(day.day)
        painter.drawText(tile, Qt.AlignmentFlag.AlignCenter, text)
        if cell == self.selectedDate():
            painter.setPen(QPen(palette.text(), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(tile.adjusted(-2, -2, 2, 2), 9, 9)
        painter.restore()


class DailyCalendar(Dialog):
    def __init__(
        self,
        parent: QWidget,
        history: GameHistory,
        play: Callable[[date], None],
        share: Callable[[int], bool],
    ) -> None:
        super().__init__(parent, tr("Deals of the day"))
        record = history.tally(Selection(daily_only=True)).days
        self._today, self._history, self._play = date.today(), history, play
        self._marks = record.marks
        self.figures = FigureGrid(per_row=3)
        self.figures.show_figures(
            {
                tr("Current streak"): str(record.current_run(self._today)),
                tr("Best streak"): str(record.best_run),
                tr("Total won"): str(record.days_won),
            }
        )
        self.month = _Month(record.marks, self._today)
        keys = (f"{sign} {mark!s}".replace(" ", "\u00a0") for mark, sign in _SIGNS.items())
        legend = paragraph("     ".join(keys))
        legend.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.status = paragraph()
        self.status.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.content.addWidget(self.figures)
        self.content.addWidget(self.month, 1)
        self.content.addWidget(legend)
        self.content.addWidget(self.status)
        self.play_button = self.add_button("")
        self.share_button = ShareButton(self.buttons, share)
        self.play_button.setDefault(True)
        self.play_button.clicked.connect(self._play_chosen)
        self.month.activated.connect(self.play_button.click)
        self.month.selectionChanged.connect(self._describe_day)
        self._describe_day()
        self.month.setFocus()
        self.resize_within_screen(540, 540)

    def _describe_day(self) -> None:
        day = _python_date(self.month.selectedDate())
        mark = self._marks.get(day)
        to_come = day > self._today and not mark
        words = {
            DayMark.WON: tr("{day}: you have won this deal."),
            DayMark.WON_WITH_HELP: tr(
                "{day}: you have won this deal, with hidden cards seen or moves given."
            ),
            DayMark.WON_LATE: tr("{day}: you have won this deal late."),
            DayMark.TRIED: tr("{day}: you have tried this deal, and it can be won."),
            None: tr("{day}: today’s deal is waiting for you."),
        }[mark]
        best = max(self._history.games_of_day(day), key=_rank, default=None)
        self.share_button.offer(best)
        if mark is DayMark.WON and best and self._history.merit(best.id).perfect:
            words = tr("{day}: an unassisted win.")
        elif to_come:
            words = tr("{day}: this day is still to come.")
        elif day < self._today and not mark:
            words = tr("{day}: you can play this deal late. It will not add to your streak.")
        self.status.setText(words.format(day=day_name(day)))
        self.month.setAccessibleDescription(self.status.text())
        again = tr("&Resume") if mark is DayMark.TRIED else tr("Re&play")
        self.play_button.setText(again if mark else tr("&Play"))
        self.play_button.setEnabled(not to_come)

    def _play_chosen(self) -> None:
        self.accept()
        self._play(_python_date(self.month.selectedDate()))


def _rank(game: Summary) -> tuple[object, ...]:
    """The game that stands for its day: the first of its best wins, or else the furthest."""
    won_as = (not game.late, -game.help) if game.won else ()
    return game.won, won_as, game.is_finished, game.cards_up, -game.id


def _qt_date(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)


def _python_date(day: QDate) -> date:
    return date(day.year(), day.month(), day.day())
