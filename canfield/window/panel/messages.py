"""The part of the panel that comes and goes: the remark, the notices and the open tool."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from canfield.window.notices.board import NoticeBoard
from canfield.window.notices.notice import Topic
from canfield.window.panel.notice_view import NoticeView, RemarkView
from canfield.window.panel.section import Section, Tool
from canfield.window.widgets.theme import Theme

_SCALES = (1, 0.92, 0.85, 0.78)
_FITTINGS = (*((scale, False) for scale in _SCALES[:-1]), *((scale, True) for scale in _SCALES))
"""A scale and whether notices are compact, in the order in which they are tried."""
_CAN_WAIT = (Topic.WELCOME, Topic.SET_ASIDE)
"""These give their room to anything else, and come back when it has gone."""
_SCROLL_BAR = """
QScrollBar { width: 8px; background: transparent; }
QScrollBar::handle { min-height: 24px; background: #80f8f2e0; border-radius: 4px; }
QScrollBar::add-line, QScrollBar::sub-line { height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
"""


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
        if self.tool:
            self.tool.cramped = False
        sections = self._sections_that_fit(theme, width, most)
        for view in (self.remark, *self.notices.values()):
            view.setVisible(view in sections)
        for scale, compact in _FITTINGS:
            height = self._stack(sections, theme.scaled(scale), width, compact=compact)
            if height <= most:
                break
        if height > most and self.tool:
            self.tool.cramped = True
            height = self._stack(sections, theme.scaled(_SCALES[-1]), width, compact=True)
        scrolls, policy = height > most, Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(
            policy.ScrollBarAlwaysOn if scrolls else policy.ScrollBarAlwaysOff
        )
        if scrolls:
            bar = self.verticalScrollBar()
            bar.setStyleSheet(_SCROLL_BAR)
            width -= bar.sizeHint().width() + 4
            height = self._stack(sections, theme.scaled(_SCALES[-1]), width, compact=True)
            bar.setValue(0)
        self.content.resize(width, height)
        return min(height, most)

    def _sections_that_fit(self, theme: Theme, width: int, most: int) -> list[Section]:
        """Notices that can wait give way first, then all but the latest."""

        def fit(scale: float) -> bool:
            return self._stack(sections, theme.scaled(scale), width, compact=True) <= most

        remark = [self.remark] if self._board.remark else []
        sections: list[Section] = [*remark, *self.notices.values(), *filter(None, [self.tool])]
        waiting = [view for topic, view in self.notices.items() if topic in _CAN_WAIT]
        # A remark comes with many a new game, and must not hide the way back to the last one.
        beside_a_remark = remark and len(sections) == 2 and Topic.SET_ASIDE in self.notices
        if waiting and not fit(_SCALES[-1] if beside_a_remark else _SCALES[1]):
            sections = [it for it in sections if it not in waiting] or sections[:1]
        older = [view for view in self.notices.values() if view in sections][1:]
        if older and not fit(_SCALES[-1]):
            sections = [it for it in sections if it not in older]
        return sections

    def _stack(self, sections: list[Section], theme: Theme, width: int, *, compact: bool) -> int:
        for notice in self.notices.values():
            notice.compact = compact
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
