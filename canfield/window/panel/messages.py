"""The part of the panel that comes and goes: the remark and the notices."""

from functools import partial

from PySide6.QtWidgets import QWidget

from canfield.window.notices.board import NoticeBoard
from canfield.window.notices.notice import Topic
from canfield.window.panel.notice_view import NoticeView
from canfield.window.widgets.button_row import ButtonRow
from canfield.window.widgets.layouts import column
from canfield.window.widgets.text import Text


class Messages(QWidget):
    def __init__(self, parent: QWidget, board: NoticeBoard) -> None:
        super().__init__(parent)
        self._board = board
        self.remark, self.remark_offer = Text(self), ButtonRow(self)
        self.notices: dict[Topic, NoticeView] = {}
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
        remark, notices = self._board.remark, self._board.on_show
        self.remark.say(remark.text)
        self.remark_offer.offer([remark.offer] if remark.offer else [])
        for topic in self.notices.keys() - notices.keys():
            gone = self.notices.pop(topic)
            gone.hide()
            gone.deleteLater()
        leads = self._may_lead and not remark.offer
        for place, (topic, notice) in enumerate(notices.items(), start=2):
            if topic not in self.notices:
                self.notices[topic] = NoticeView(self, partial(self._board.dismiss, topic))
                self._column.insertWidget(place, self.notices[topic])
            self.notices[topic].show_notice(notice, leads=leads)
            self.notices[topic].show()
            leads &= not notice.offers
        self.setHidden(not (remark.text or notices))
