"""Keeps the second half of a double-click from acting on something new."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QGuiApplication, QMouseEvent, QWindow
from PySide6.QtWidgets import QWidget

from canfield.window.widgets.buttons import FeltButton


class _Press(NamedTuple):
    milliseconds: int
    target: object


class DoubleClickGuard(QObject):
    """Lets a second click through only to the widget and the game that got the first.

    It watches the windows, not the widgets. A window gets both presses and then the double-click,
    even if the first press went to a menu or a dialog; a widget gets only the double-click for the
    second press. Of the game's own buttons, only those that repeat when held take a second click.
    """

    def __init__(self, window: QWidget, game: Callable[[], object]) -> None:
        super().__init__(window)
        self._game = game
        self._first = self._second = _Press(0, None)
        window.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.WindowBlocked and (dialog := QGuiApplication.modalWindow()):
            dialog.installEventFilter(self)
        elif kind == QEvent.Type.MouseButtonPress:
            assert isinstance(watched, QWindow) and isinstance(event, QMouseEvent)
            press = _Press(event.timestamp(), self._target(watched, event))
            self._first, self._second = self._second, press
        return kind == QEvent.Type.MouseButtonDblClick and not self._repeats_the_first()

    def _target(self, window: QWindow, event: QMouseEvent) -> object:
        """None for what must not be clicked twice."""
        top = QWidget.find(window.winId())
        widget = (top and top.childAt(event.position().toPoint())) or top
        if isinstance(widget, FeltButton):
            return widget if widget.autoRepeat() else None
        return widget, self._game()

    def _repeats_the_first(self) -> bool:
        first, second = self._first, self._second
        interval = QGuiApplication.styleHints().mouseDoubleClickInterval()
        in_time = second.milliseconds - first.milliseconds <= interval
        return in_time and first.target is not None and first.target == second.target
