"""The window's size, place and state, stored as they change so that they survive any end."""

from PySide6.QtCore import QByteArray, QEvent, QObject, QSize, Qt, QTimer
from PySide6.QtWidgets import QMainWindow

from canfield.window.settings import Settings

_FIRST_SIZE = QSize(1280, 800)
_SETTLE_MS = 150  # a window manager announces a new size and a new state apart, in any order
_MAXIMISED, _FULL_SCREEN = Qt.WindowState.WindowMaximized, Qt.WindowState.WindowFullScreen
_ENLARGED = _MAXIMISED | _FULL_SCREEN
_CHANGES = frozenset((QEvent.Type.Move, QEvent.Type.Resize, QEvent.Type.WindowStateChange))
_STATE_MARK = b"state"


class WindowGeometry(QObject):
    """Stores Qt's geometry as it was when the window was last normal, then a byte of state.

    Qt's own record of the normal size is lost after some orders of maximising and full screen.
    """

    def __init__(self, window: QMainWindow, settings: Settings) -> None:
        """Puts the window, which is not yet shown, where it last was."""
        super().__init__(window)
        self._window, self._settings = window, settings
        self._stored = bytes(settings.window_place.data())
        has_state = self._stored[:-1].endswith(_STATE_MARK)  # version 1.0 stored only the geometry
        self._normal = self._stored[: -1 - len(_STATE_MARK)] if has_state else self._stored
        if not window.restoreGeometry(QByteArray(self._normal)):
            window.resize(_FIRST_SIZE.boundedTo(window.screen().availableSize() * 0.92))
            self._normal = bytes(window.saveGeometry().data())
        if has_state:
            window.setWindowState(Qt.WindowState(self._stored[-1] & _ENLARGED.value))
        self._state = window.windowState() & _ENLARGED
        self._settling = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settling.timeout.connect(self._store)
        window.installEventFilter(self)

    def toggle_full_screen(self) -> None:
        if self._settling.isActive():
            self._store()
        self._window.setWindowState(self._state ^ _FULL_SCREEN)
        self._state ^= _FULL_SCREEN

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _CHANGES:
            self._settling.start()
        elif event.type() == QEvent.Type.Close:
            self._store()
        return False

    def _store(self) -> None:
        self._settling.stop()
        if self._window.isMinimized() or not self._window.isVisible():
            return
        state = self._window.windowState() & _ENLARGED
        if _FULL_SCREEN in state | self._state and _MAXIMISED in self._state:
            # Some window managers forget, in full screen, that the window was maximised.
            if not state:
                self._window.setWindowState(_MAXIMISED)
            state |= _MAXIMISED
        self._state = state
        if not state:
            self._normal = bytes(self._window.saveGeometry().data())
        place = self._normal + _STATE_MARK + bytes([state.value])
        if place != self._stored:
            self._stored = place
            self._settings.window_place = QByteArray(place)
