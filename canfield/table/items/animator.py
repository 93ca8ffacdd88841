"""One timer that moves everything, and that only runs while something moves."""

from collections.abc import Callable, Hashable
from time import perf_counter
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer, Signal

FRAME_MS = 16


class _Motion(NamedTuple):
    start: float
    seconds: float
    step: Callable[[float], None]


class Animator(QObject):
    """Calls each motion's step with its progress, from 0 to exactly 1."""

    advanced = Signal()
    rested = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.pace = 1.0
        """Multiplies every duration; at 0 nothing is animated."""
        self._motions: dict[Hashable, _Motion] = {}
        self._timer = QTimer(self, interval=FRAME_MS)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.advance)

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    def moves(self, key: Hashable) -> bool:
        return key in self._motions

    def start(
        self, key: Hashable, seconds: float, step: Callable[[float], None], delay: float = 0
    ) -> None:
        """Begin a motion, in place of any other with the same key."""
        self.stop(key)
        if not self.pace * seconds:
            step(1)
            return
        # A frame's head start, so that the very first frame already answers the player.
        start = perf_counter() + delay * self.pace - FRAME_MS / 1000
        motion = self._motions[key] = _Motion(start, seconds * self.pace, step)
        if not self.running:
            self._timer.start()
        if not delay:
            step(min(FRAME_MS / 1000 / motion.seconds, 0.99))

    def after(self, key: Hashable, seconds: float, action: Callable[[], None]) -> None:
        self.start(key, seconds, lambda progress: action() if progress == 1 else None)

    def stop(self, key: Hashable) -> None:
        self._motions.pop(key, None)

    def finish(self) -> None:
        """Take every motion to its end, and those that it sets off too."""
        while self.running:
            self._advance_to(float("inf"))

    def advance(self) -> None:
        self._advance_to(perf_counter())

    def _advance_to(self, now: float) -> None:
        for key, motion in list(self._motions.items()):
            if now >= motion.start and self._motions.get(key) is motion:
                progress = min(1.0, (now - motion.start) / motion.seconds)
                if progress == 1:
                    del self._motions[key]
                motion.step(progress)
        self.advanced.emit()
        if not self._motions:
            self._timer.stop()
            self.rested.emit()
