"""The plate on the felt that holds the game's figures and all that the player is told."""

from PySide6.QtCore import QEvent, QObject, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QBoxLayout, QFrame, QScrollArea, QScroller, QSizePolicy, QWidget
from shiboken6 import isValid

from canfield.engine.game import Change
from canfield.engine.session import Session
from canfield.language import tr
from canfield.table.view import TableView
from canfield.window.notices.board import NoticeBoard
from canfield.window.panel.figures import Figures
from canfield.window.panel.messages import Messages
from canfield.window.panel.tool import Tool
from canfield.window.settings import Settings
from canfield.window.widgets.layouts import column
from canfield.window.widgets.text import Text
from canfield.window.widgets.theme import Theme, faded

_PADDING_EMS = 0.7
_SCROLL_BAR = """
QScrollBar { width: 12px; margin-left: 4px; background: transparent; }
QScrollBar::handle { min-height: 24px; background: #80f8f2e0; border-radius: 4px; }
QScrollBar::add-line, QScrollBar::sub-line { height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
"""


class Panel(QWidget):
    """Takes as much of its room as it needs, and scrolls only when that is not enough.

    What comes and goes is furthest from the edge that the panel keeps to, so the rest stays still.
    """

    def __init__(
        self, view: TableView, session: Session, settings: Settings, board: NoticeBoard
    ) -> None:
        super().__init__(view.parentWidget())
        self._view, self._session = view, session
        self._room, self._at_the_bottom = QRect(), False
        self._placed: object = None
        self.scroller = _Scroller(self)
        self.content = self.scroller.content
        self.figures = Figures(self.content, session, settings)
        self.messages = Messages(self.content, board)
        self.tool: Tool | None = None
        self._column = column(self.figures, self.messages)
        self._column.addStretch()
        self.content.setLayout(self._column)
        self.content.installEventFilter(self)
        self.setLayout(column(self.scroller))
        board.changed.connect(self._follow_board)
        session.clock.ticked.connect(self.figures.refresh)
        session.found_lost.connect(self.figures.refresh)
        session.coaching.updated.connect(self.figures.refresh)

    def set_theme(self, theme: Theme) -> None:
        padding = theme.pixels(_PADDING_EMS)
        self.setPalette(theme.palette(theme.plate))
        self.setFont(theme.font())
        self.setContentsMargins(padding, padding, padding, padding)
        self._column.setSpacing(theme.pixels(0.6))
        for text in self.findChildren(Text):
            text.follow_theme()
        if self._session.change_count:
            self.figures.refresh()

    def place(self, room: QRect, *, at_the_bottom: bool) -> None:
        if (placed := (room, at_the_bottom, self._session.watching)) == self._placed:
            return
        self._placed, self._room, self._at_the_bottom = placed, room, at_the_bottom
        way, upwards = QBoxLayout.Direction, at_the_bottom and not self._session.watching
        self._column.setDirection(way.BottomToTop if upwards else way.TopToBottom)
        self._fit()

    def follow(self, change: Change) -> None:
        if self.tool:
            self.tool.follow(change)
        self._refresh_game()

    def refresh(self) -> None:
        """Write everything again, after a change of language or of preferences."""
        self.setAccessibleName(tr("Game panel"))
        if self.tool:
            self.tool.refresh()
        self._refresh_game()

    def open_tool(self, tool: Tool) -> None:
        if self.tool:
            self.tool.leave()
        self.tool = tool
        self._column.insertWidget(1, tool)
        self.figures.setHidden(tool.replaces_figures)
        tool.refresh()
        tool.show()
        self.scroller.reveal(tool)

    def close_tool(self, tool: Tool) -> None:
        if tool is self.tool:
            self.tool = None
            self._keep_focus_off(tool)
            tool.hide()
            tool.deleteLater()
            self.figures.show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._fit()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = Theme.of(self)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(faded(theme.gold, 0.45), 1))
            painter.setBrush(theme.plate)
            area = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
            painter.drawRoundedRect(area, 0.9 * theme.em, 0.9 * theme.em)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._view.table_scene.skip_ahead()

    def _fit(self) -> None:
        room, margins = QRect(self._room), self.contentsMargins()
        inside = room.marginsRemoved(margins)
        needed = self._column.totalHeightForWidth(inside.width())
        spare = max(0, inside.height() - needed)
        self.scroller.set_scrolls(needed > inside.height())
        if not self._at_the_bottom:
            room.setBottom(room.bottom() - spare)
        elif not self._session.watching:  # there, the buttons must stay under the pointer
            room.setTop(room.top() + spare)
        self.setGeometry(room)

    def _refresh_game(self) -> None:
        self.figures.refresh()
        self.messages.set_may_lead(not (self.tool and self.tool.main_offer))

    def _follow_board(self) -> None:
        focused = self.window().focusWidget()
        if self._session.change_count:  # an answer may have made the game one with help
            self._refresh_game()
        self.messages.refresh()
        if focused and self.messages.isAncestorOf(focused) and not focused.isVisible():
            self._view.setFocus()
        if not self.messages.isHidden():
            self.scroller.reveal(self.messages)

    def _keep_focus_off(self, leaving: QWidget) -> None:
        if leaving.isAncestorOf(self.window().focusWidget()):
            self._view.setFocus(Qt.FocusReason.OtherFocusReason)


class _Scroller(QScrollArea):
    """For a window that is too small for its text."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, widgetResizable=True)
        self.setViewport(QWidget())  # as in TableView
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.content = QWidget()
        self.content.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setWidget(self.content)
        self._wanted: QWidget | None = None
        bar = self.verticalScrollBar()
        bar.rangeChanged.connect(self._scroll_to_wanted)
        bar.actionTriggered.connect(lambda: self.reveal(None))
        self.set_scrolls(False)

    def set_scrolls(self, scrolls: bool) -> None:
        """Left to Qt, the bar would stay, since the text is taller beside it."""
        bar, policy = self.verticalScrollBar(), Qt.ScrollBarPolicy
        if scrolls and not bar.styleSheet():  # most windows never need these, and they are slow
            bar.setStyleSheet(_SCROLL_BAR)
            QScroller.grabGesture(self.viewport(), QScroller.ScrollerGestureType.TouchGesture)
        self.setVerticalScrollBarPolicy(
            policy.ScrollBarAlwaysOn if scrolls else policy.ScrollBarAlwaysOff
        )

    def reveal(self, widget: QWidget | None) -> None:
        """Keep all of it in view, or at least its top, until the player scrolls."""
        self._wanted = widget
        QTimer.singleShot(0, self, self._scroll_to_wanted)  # once it is laid out

    def _scroll_to_wanted(self) -> None:
        widget = self._wanted
        if widget and isValid(widget) and widget.isVisible():
            top = widget.mapTo(self.content, widget.rect().topLeft()).y()
            self.ensureVisible(0, top + widget.height(), 0, 0)
            self.ensureVisible(0, top, 0, 0)
