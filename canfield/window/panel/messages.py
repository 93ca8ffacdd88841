"""The part of the panel that comes and goes: the remark, or a notice."""

from collections.abc import Callable

from PySide6.QtWidgets import QLabel, QWidget

from canfield.language import tr
from canfield.table.pictures import icon_picture
from canfield.window.notices.board import Notice, NoticeBoard, Topic
from canfield.window.widgets.buttons import ButtonRow, Heading
from canfield.window.widgets.layouts import column, row
from canfield.window.widgets.text import Text
from canfield.window.widgets.theme import Theme


class Messages(QWidget):
    def __init__(self, parent: QWidget, board: NoticeBoard) -> None:
        super().__init__(parent)
        self._board = board
        self.remark, self.remark_offer = Text(self), ButtonRow(self)
        self.notice_view: NoticeView | None = None
        self._column = column(self.remark, self.remark_offer)
        self.setLayout(self._column)
        self._may_lead = True
        self.hide()

    def set_may_lead(self, may_lead: bool) -> None:
        """Only one button of the panel is gold. It is False while that is a tool's."""
        if may_lead != self._may_lead:
            self._may_lead = may_lead
            self.refresh()

    def refresh(self) -> None:
        remark, topic = self._board.remark, self._board.on_show
        self.remark.say(remark.text)
        self.remark_offer.offer([remark.offer] if remark.offer else [], leads=self._may_lead)
        if self.notice_view and self.notice_view.topic is not topic:
            self.notice_view.hide()  # a new view, so that the focus stays on no other's button
            self.notice_view.deleteLater()
            self.notice_view = None
        if topic:
            if not self.notice_view:
                self.notice_view = NoticeView(self, topic, self._board.dismiss)
                self._column.addWidget(self.notice_view)
            self.notice_view.show_notice(self._board.notices[topic], leads=self._may_lead)
            self.notice_view.show()
        self.setHidden(not (remark.text or topic))


class NoticeView(QWidget):
    notice: Notice

    def __init__(self, parent: QWidget, topic: Topic, dismiss: Callable[[Topic], None]) -> None:
        super().__init__(parent)
        self.topic = topic
        self._trophy, self.heading = QLabel(self), Heading(self, lambda: dismiss(topic))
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
        self.offers.offer(notice.offers, leads=leads and notice.takes_enter)
