"""The part of the panel that comes and goes: the remark, the notices and the open tool."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from canfield.window.notices.board import NoticeBoard
from canfield.window.notices.notice import Topic
from canfield.window.panel.notice_view import NoticeView, RemarkView
from canfield.window.panel.section import Section, Tool
from canfield.window.theme import Theme, faded, set_colour

_SCALES = (1, 0.92, 0.85, 0.78)
_FITTINGS = (*((scale, False) for scale in _SCALES[:-1]), *((scale, True) for scale in _SCALES))
"""A scale and whether notices are compact, in the order in which they are tried."""


class Messages(QScrollArea):
    """Makes its text smaller to fit, and scrolls only when even that is not enough."""

    focus_released = Signal()
    """What had the focus is about to go."""

    def __init__(self, parent: QWidget, board: NoticeBoard) -> None:
        super().__init__(parent)
        self._board = board
        self.setViewport(QWidget())  # as in TableView
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.content = QWidget()
        self.setWidget(self.content)
        self.remark = RemarkView(self.content)
        self.notices: dict[Topic, NoticeView] = {}
        self.tool: Tool | None = None

    def follow_board(self) -> None:
        self.remark.label.setText(self._board.remark)
        old, self.notices = self.notices, {}
        for topic, notice in reversed(self._board.notices.items()):
            if topic in old and old[topic].notice is notice:
                self.notices[topic] = old.pop(topic)
            else:
                dismiss = partial(self._board.dismiss, topic)
                self.notices[topic] = NoticeView(self.content, notice, dismiss)
        for view in old.values():
            self._remove(view)

    def set_tool(self, tool: Tool | None) -> None:
        old, self.tool = self.tool, tool
        if old:
            self._remove(old)
        if tool:
            tool.setParent(self.content)

    def arrange(self, theme: Theme, width: int, most: int) -> int:
        """Returns the height that it takes, up to `most`."""
        for scale, compact in _FITTINGS:
            for notice in self.notices.values():
                notice.compact = compact
            height = self._stack(theme.scaled(scale), width)
            if height <= most:
                break
        scrolls, policy = height > most, Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(
            policy.ScrollBarAlwaysOn if scrolls else policy.ScrollBarAlwaysOff
        )
        if scrolls:
            set_colour(self, QPalette.ColorRole.Button, faded(theme.ink, 0.8))
            bar = self.verticalScrollBar()
            width -= bar.sizeHint().width() + 4
            height = self._stack(theme.scaled(_SCALES[-1]), width)
            bar.setValue(0)
        self.content.resize(width, height)
        return min(height, most)

    def _stack(self, theme: Theme, width: int) -> int:
        self.remark.setVisible(bool(self._board.remark))
        sections: list[Section] = [self.remark] if self._board.remark else []
        sections += [*self.notices.values(), *filter(None, [self.tool])]
        top, gap = 0, theme.pixels(0.5)
        for section in sections:
            height = section.arrange(theme, width)
            section.setGeometry(0, top, width, height)
            section.show()
            top += height + gap
        return max(0, top - gap)

    def _remove(self, section: Section) -> None:
        if section.isAncestorOf(self.window().focusWidget()):
            self.focus_released.emit()
        section.hide()
        section.deleteLater()
