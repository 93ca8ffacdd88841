"""The time spent on a game."""

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal

# Windows' and macOS's timers run on while the computer sleeps. Awake, a tick comes each second.
_LONGEST_LAP_MS = 2000


class Clock(QObject):
    """A stopwatch that signals each new second."""

    ticked = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._banked_ms = 0
        self._lap = QElapsedTimer()
        self._timer = QTimer(self, singleShot=True)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def running(self) -> bool:
        return self._lap.isValid()

    @property
    def elapsed_ms(self) -> int:
        lap = min(self._lap.elapsed(), _LONGEST_LAP_MS) if self.running else 0
        return self._banked_ms + lap

    def reset(self, elapsed_ms: int) -> None:
        """Stop at the given time."""
        self._banked_ms = elapsed_ms
        self._lap.invalidate()
        self._timer.stop()

    def set_running(self, running: bool) -> None:
        if running and not self.running:
            self._lap.start()
            self._wait_for_next_second()
        elif self.running and not running:
            self.reset(self.elapsed_ms)

    def _tick(self) -> None:
        self._banked_ms += min(self._lap.restart(), _LONGEST_LAP_MS)
        self._wait_for_next_second()
        self.ticked.emit()

    def _wait_for_next_second(self) -> None:
        self._timer.start(1000 - self.elapsed_ms % 1000)
