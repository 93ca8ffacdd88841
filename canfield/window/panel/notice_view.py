"""A notice, as the panel shows it."""

from collections.abc import Callable

from PySide6.QtWidgets import QLabel, QWidget

from canfield.language import tr
from canfield.table.pictures import icon_picture
from canfield.window.notices.notice import Notice
from canfield.window.widgets.button_row import ButtonRow
from canfield.window.widgets.heading import Heading
from canfield.window.widgets.layouts import column, row
from canfield.window.widgets.text import Text
from canfield.window.widgets.theme import Theme


class NoticeView(QWidget):
    notice: Notice

    def __init__(self, parent: QWidget, dismiss: Callable[[], None]) -> None:
        super().__init__(parent)
        self._trophy, self.heading = QLabel(self), Heading(self, dismiss)
        self._text, self.offers = Text(self), ButtonRow(self)
        top = row(self._trophy, self.heading, stretching=1)
        self.setLayout(column(column(top, self._text, gap=0), self.offers))

    def show_notice(self, notice: Notice, *, leads: bool) -> None:
        self.notice, theme = notice, Theme.of(self)
        self.setAccessibleName(notice.title)
        self.setAccessibleDescription(notice.text)
        self._trophy.setHidden(not notice.trophy)
        if notice.trophy:
            side, ratio = theme.pixels(1.8), self.devicePixelRatioF()
            self._trophy.setPixmap(icon_picture("trophy", side, ratio, theme.gold))
        self.heading.write(notice.title, tr("Close"))
        self._text.say(notice.text)
        self.offers.offer(notice.offers, leads=leads)
