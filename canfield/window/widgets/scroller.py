"""Scrolls the panel's content, for a window too small for its text."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QScrollArea, QScroller, QSizePolicy, QWidget
from shiboken6 import isValid

_SCROLL_BAR = """
QScrollBar { width: 12px; margin-left: 4px; background: transparent; }
QScrollBar::handle { min-height: 24px; background: #80f8f2e0; border-radius: 4px; }
QScrollBar::add-line, QScrollBar::sub-line { height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
"""


class Scroller(QScrollArea):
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
