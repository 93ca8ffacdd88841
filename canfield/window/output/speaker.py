"""Plays WAV files through Qt Multimedia. Without that library or a device, it does nothing."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QLoggingCategory, QObject, Qt, QTimer, QUrl

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect

SILENT_END_MS = 500
"""Every file ends with this much silence, and is stopped half-way through it.

When an effect reaches its end by itself, Qt 6.11 and 6.12 may free it in the audio thread. The
event loop then spins for ever on "QSocketNotifier: Invalid socket". Stopping it is safe.
"""
_LOADING_STEP_MS = 20  # leaves room for a frame between two steps
_QUIET = "qt.multimedia*=false"  # it reports each audio system that it does not find

# On Linux, Qt plays effects as notifications, which are muted with the system's sounds. PulseAudio
# keeps that role whatever is asked, so there the game is given a volume of its own instead.
_NOT_A_NOTIFICATION = {
    "PIPEWIRE_PROPS": "{ media.role = Game }",
    "PULSE_PROP_module-stream-restore.id": "sink-input-by-application-name:Canfield",
}


class Speaker(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._effects: dict[str, tuple[QSoundEffect, QTimer]] = {}
        self._loading: Iterator[None] | None = None
        self._loader = QTimer(self, interval=_LOADING_STEP_MS)
        self._loader.timeout.connect(self._load_further)

    def load(self, folder: Path) -> None:
        if self._loading is None:
            self._loading = self._loading_steps(folder)
            self._loader.start()

    def play(self, name: str, volume: float) -> None:
        """A sound that is not loaded yet is dropped: it would come late."""
        effect, stopper = self._effects.get(name, (None, None))
        if not (effect and stopper) or effect.status() == effect.Status.Loading:
            return
        # Cutting a fresh note would click, so a quick repeat joins it, and is stopped with it.
        if stopper.interval() - stopper.remainingTime() > SILENT_END_MS // 2:
            effect.stop()
            effect.setVolume(volume)
            stopper.start()
        effect.play()

    def stop(self) -> None:
        for effect, _ in self._effects.values():
            effect.stop()

    def _load_further(self) -> None:
        try:
            next(self._loading or iter(()))
        except (StopIteration, ImportError):
            self._loader.stop()

    def _loading_steps(self, folder: Path) -> Iterator[None]:
        QLoggingCategory.setFilterRules(_QUIET)
        if sys.platform == "linux":
            os.environ.update(_NOT_A_NOTIFICATION)
        import PySide6.QtNetwork  # noqa: F401  (half of the next import's time)

        yield
        from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

        yield
        with _without_plugins():
            devices = QMediaDevices(self)
            devices.defaultAudioOutput()
        devices.audioOutputsChanged.connect(self._loader.start)
        while devices.defaultAudioOutput().isNull():
            self._loader.stop()  # until a device is plugged in
            yield
        for place, file in enumerate(sorted(folder.glob("*.wav"))):
            if place % 8 == 0:
                yield
            effect = QSoundEffect(self)
            effect.setSource(QUrl.fromLocalFile(file))
            stopper = QTimer(effect, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
            stopper.setInterval(_milliseconds(file) - SILENT_END_MS // 2)
            stopper.timeout.connect(effect.stop)
            self._effects[file.name] = effect, stopper


@contextmanager
def _without_plugins() -> Iterator[None]:
    """Qt would load FFmpeg, 12 MiB that WAV files do not need, or warn that it is missing."""
    folders = QCoreApplication.libraryPaths()
    QCoreApplication.setLibraryPaths([])
    QLoggingCategory.setFilterRules("*=false")
    yield
    QLoggingCategory.setFilterRules(_QUIET)
    QCoreApplication.setLibraryPaths(folders)


def _milliseconds(file: Path) -> int:
    import wave

    with wave.open(str(file)) as sound:
        return int(1000 * sound.getnframes() / sound.getframerate())
