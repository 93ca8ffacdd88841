"""Keeps pieces of moving cards from staying on the felt when the window is uncovered."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject
from PySide6.QtWidgets import QGraphicsView


class ExposureGuard(QObject):
    """Qt notes what has moved in a queued call, and a paint makes it forget where items were.

    The paint that the system asks for, as when a menu closes, does not wait for that call.
    """

    def __init__(self, view: QGraphicsView) -> None:
        super().__init__(view)
        self._scene = view.scene()
        view.window().windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Expose:
            QCoreApplication.sendPostedEvents(self._scene, QEvent.Type.MetaCall)
        return False
