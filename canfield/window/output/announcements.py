"""Has a screen reader say something that is not the name of a control."""

import sys

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAccessibleEvent
from PySide6.QtWidgets import QAccessibleWidget, QWidget

_TIME_TO_READ_MS = 10_000  # Orca asks for the words some time after it hears of them


class _Notification(QWidget):
    """Never drawn: only its name matters."""


def accessible_notification(_class_name: str, subject: QObject) -> QAccessibleWidget | None:
    """A factory for QAccessible.installFactory."""
    if isinstance(subject, _Notification):
        return QAccessibleWidget(subject, QAccessible.Role.Notification)
    return None


def announce(window: QWidget, words: str) -> None:
    if sys.platform != "linux":
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(window, words))
        return
    # Debian 12's Orca ignores announcements, but every Orca reads a notification that shows.
    notification = _Notification(window)
    notification.hide()
    notification.setAccessibleName(words)
    QAccessible.updateAccessibility(QAccessibleEvent(notification, QAccessible.Event.ObjectShow))
    QTimer.singleShot(_TIME_TO_READ_MS, notification, notification.deleteLater)
