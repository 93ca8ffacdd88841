"""The plate on the felt that holds the game's figures and all that the player is told."""

from PySide6.QtCore import QRect, QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPalette, QPen
from PySide6.QtWidgets import QWidget

from canfield.engine.game import Change
from canfield.engine.session import Session
from canfield.language import tr
from canfield.table.layouts import PanelNeeds
from canfield.window.notices.board import NoticeBoard
from canfield.window.panel.figures import Figures
from canfield.window.panel.messages import Messages
from canfield.window.panel.section import Tool
from canfield.window.settings import Settings
from canfield.window.widgets.theme import Theme, faded, set_colour

# In ems.
_WIDTH = 23
_HEIGHT = 15.5
_STRIP_HEIGHT = 12
_PADDING = 0.7
_RULE_GAP = 0.45


class Panel(QWidget):
    """Never leaves the room that it is given, and takes only as much of it as it needs."""

    tool_changed = Signal()
    focus_released = Signal()
    pressed = Signal()

    def __init__(
        self, parent: QWidget, session: Session, settings: Settings, board: NoticeBoard
    ) -> None:
        super().__init__(parent)
        self._place: tuple[QRect, Theme, bool] | None = None
        # Opaque, so that a card passing behind it repaints none of its text.
        self._inside = QWidget(self, autoFillBackground=True)
        self.figures = Figures(self._inside, session, settings)
        self._rule = QWidget(self._inside, autoFillBackground=True)
        self.messages = Messages(self._inside, board)
        self.messages.focus_released.connect(self.focus_released)
        board.changed.connect(self._follow_board)
        session.clock.ticked.connect(self.refresh)
        session.analysis.updated.connect(self.refresh)

    @property
    def tool(self) -> Tool | None:
        return self.messages.tool

    def needs(self, theme: Theme) -> PanelNeeds:
        extra = self.tool.extra_height if self.tool else 0
        return PanelNeeds(*map(theme.pixels, (_WIDTH, _HEIGHT + extra, _STRIP_HEIGHT + extra)))

    def place(self, room: QRect, theme: Theme, *, strip: bool) -> None:
        self.setAccessibleName(tr("Game panel"))
        if self.figures.refresh() or self._place != (room, theme, strip):
            self._place = room, theme, strip
            self.arrange()

    def follow(self, change: Change) -> None:
        if self.tool:
            self.tool.follow(change)
        self.refresh()

    def refresh(self) -> None:
        if self._place and self.figures.refresh():
            self.arrange()

    def open_tool(self, tool: Tool) -> None:
        if self.tool:
            self.tool.leave()
        self._set_tool(tool)

    def close_tool(self, tool: Tool) -> None:
        if tool is self.tool:
            self._set_tool(None)

    def arrange(self) -> None:
        """Lay the content out again. A tool calls it when its height may have changed."""
        if self._place is None:
            return
        room, theme, strip = self._place
        padding, gap = theme.pixels(_PADDING), theme.pixels(_RULE_GAP)
        width = room.width() - 2 * padding
        figures = self.figures.arrange(theme, width)
        most = max(0, room.height() - 2 * padding - figures - 2 * gap)
        messages = self.messages.arrange(theme, width, most)
        height = figures + (messages + 2 * gap if messages else 0)
        # A strip grows upwards, so that the figures stay where they are.
        self.figures.setGeometry(0, height - figures if strip else 0, width, figures)
        self.messages.setGeometry(0, 0 if strip else height - messages, width, messages)
        self._rule.setGeometry(0, (messages if strip else figures) + gap, width, int(messages > 0))
        self._inside.setGeometry(padding, padding, width, height)
        set_colour(self._inside, QPalette.ColorRole.Window, theme.plate)
        set_colour(self._rule, QPalette.ColorRole.Window, faded(theme.gold, 0.3))
        whole = min(room.height(), height + 2 * padding)
        top = room.bottom() + 1 - whole if strip else room.top()
        self.setGeometry(room.left(), top, room.width(), whole)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._place:
            theme = self._place[1]
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(faded(theme.gold, 0.45), 1))
                painter.setBrush(theme.plate)
                area = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
                painter.drawRoundedRect(area, 0.9 * theme.em, 0.9 * theme.em)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.pressed.emit()

    def _follow_board(self) -> None:
        if self._place:  # an answer may have made the game one with help
            self.figures.refresh()
        self.messages.follow_board()
        self.arrange()

    def _set_tool(self, tool: Tool | None) -> None:
        self.messages.set_tool(tool)
        self.tool_changed.emit()
        self.arrange()
