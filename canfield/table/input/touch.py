"""Fingers on the table, read from touch events.

Windows holds back the mouse events that it makes of a finger, to see whether a long press follows.
"""

from PySide6.QtCore import QEvent, QLineF, QPointF
from PySide6.QtGui import QEventPoint, QGuiApplication, QInputDevice, QInputEvent, QTouchEvent

from canfield.table.input.pointer import FINGER_WOBBLE, Pointer


def is_from_a_finger(event: QInputEvent) -> bool:
    """Touchpads send touch events too, but they move the mouse."""
    return event.device().type() == QInputDevice.DeviceType.TouchScreen


class Touch:
    """Follows the first finger until it leaves, and ignores the others."""

    def __init__(self, pointer: Pointer) -> None:
        self._pointer = pointer
        self._finger: int | None = None
        self._first_tap: tuple[int, QPointF] | None = None

    @property
    def pressing(self) -> bool:
        return self._finger is not None

    def begin(self, event: QTouchEvent) -> None:
        finger = event.point(0)
        self._finger = finger.id()
        second_tap = self._follows_a_tap(event.timestamp(), finger.position())
        self._first_tap = None if second_tap else (event.timestamp(), finger.position())
        self._pointer.press(finger.position(), FINGER_WOBBLE, second_click=second_tap)

    def follow(self, event: QTouchEvent) -> None:
        if event.type() == QEvent.Type.TouchCancel:  # the system took the gesture for itself
            self.cancel()
        for finger in event.points():
            if finger.id() != self._finger:
                continue
            if finger.state() == QEventPoint.State.Released:
                self._finger = None
                self._pointer.release(finger.position())
            else:
                self._pointer.move(finger.position())

    def cancel(self) -> None:
        if self.pressing:
            self._finger = None
            self._pointer.cancel()

    def _follows_a_tap(self, timestamp: int, point: QPointF) -> bool:
        if self._first_tap is None:
            return False
        when, where = self._first_tap
        soon = timestamp - when < QGuiApplication.styleHints().mouseDoubleClickInterval()
        return soon and QLineF(where, point).length() <= FINGER_WOBBLE
