"""Keeps the second half of a double-click, or of a double tap, from acting on something new."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QLineF, QObject, QPointF
from PySide6.QtGui import QGuiApplication, QPointerEvent, QWindow
from PySide6.QtWidgets import QComboBox, QMenu, QWidget

from canfield.engine.session import Session
from canfield.table.input.pointer import FINGER_WOBBLE
from canfield.table.input.touch import is_from_a_finger
from canfield.table.view import TableView
from canfield.window.widgets.buttons import FeltButton

_TOUCH, _PRESS = QEvent.Type.TouchBegin, QEvent.Type.MouseButtonPress
_PRESSES = (_TOUCH, _PRESS, QEvent.Type.MouseButtonDblClick)


class _Press(NamedTuple):
    milliseconds: int
    point: QPointF
    target: object
    """None for what must not be clicked twice."""


class DoubleClickGuard(QObject):
    """Lets a second click through only to the widget and the game that got the first.

    It watches the window and its dialogs, which get each press before any widget does. Of the
    game's own buttons, only those that repeat when held take a second click.
    """

    def __init__(self, session: Session, view: TableView) -> None:
        super().__init__(view)
        self._session, self._view = session, view
        self._first: _Press | None = None
        self._is_dropped = False
        self._watch(view.window())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.WindowBlocked and (modal := QGuiApplication.modalWindow()):
            self._watch(QWidget.find(modal.winId()))
        if kind not in _PRESSES:
            return False
        assert isinstance(event, QPointerEvent)
        if not isinstance(watched, QWindow):  # a menu or a list, which this press will close
            self._first = _Press(event.timestamp(), event.point(0).globalPosition(), None)
            return False
        # The other events repeat a press: a double-click does, and so do a finger's mouse events.
        if kind == (_TOUCH if is_from_a_finger(event) else _PRESS):
            self._judge(watched, event)
        return self._is_dropped

    def _watch(self, window: QWidget | None) -> None:
        if window:
            lists = (box.view().viewport() for box in window.findChildren(QComboBox))
            for watched in (window.windowHandle(), *window.findChildren(QMenu), *lists):
                watched.installEventFilter(self)

    def _judge(self, window: QWindow, event: QPointerEvent) -> None:
        hints, point, first = QGuiApplication.styleHints(), event.point(0), self._first
        target = self._target(window, point.position())
        press = _Press(event.timestamp(), point.globalPosition(), target)
        reach = FINGER_WOBBLE if is_from_a_finger(event) else 2 * hints.mouseDoubleClickDistance()
        self._is_dropped = (
            first is not None
            and 0 <= press.milliseconds - first.milliseconds < hints.mouseDoubleClickInterval()
            and QLineF(first.point, press.point).length() <= reach
            and (target is None or target != first.target)
        )
        self._first = None if self._is_dropped else press

    def _target(self, window: QWindow, point: QPointF) -> object:
        top = QWidget.find(window.winId())
        widget = (top and top.childAt(point.toPoint())) or top
        if isinstance(widget, FeltButton):
            return widget if widget.autoRepeat() else None
        if widget is self._view.viewport() and self._session.watching:  # a click plays or pauses
            return None
        return widget, self._session.game
