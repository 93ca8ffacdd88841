"""One window for each data folder: a later launch hands its request to the open one.

The open window holds a lock and listens on a socket, in a folder private to the user. A hung
window keeps its lock, so each lock has a number. The launch that finds a window hung marks it as
replaced and takes the next number. If that window wakes, it sees the mark.
"""

import os
import sys
import time
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLockFile, QLoggingCategory, QObject, QStandardPaths, Signal

if TYPE_CHECKING:
    from PySide6.QtNetwork import QLocalServer, QLocalSocket

_SECONDS_TO_START = 8.0  # a window does not listen until it shows, and may first migrate
_SECONDS_TO_ANSWER = 3.0
_SECONDS_BETWEEN_TRIES = 0.05


class SingleInstance(QObject):
    received = Signal(bytes)
    replaced = Signal()
    """This window hung, and another now has the data folder."""

    def __init__(self, data_folder: Path) -> None:
        super().__init__()
        self._folder = _private_folder()
        key = zlib.crc32(os.fsencode(os.path.normcase(os.path.realpath(data_folder))))
        self._prefix = f"canfield-{key:08x}-"
        self._number = 0
        self._lock: QLockFile | None = None
        self._server: QLocalServer | None = None

    def hand_over(self, message: Callable[[], bytes]) -> bool:
        """Send a line to the open window. False if there is none: this launch is then the one."""
        if self._folder is None:
            return False
        locks = self._folder.glob(f"{self._prefix}*[0-9].lock")
        self._number = max((int(lock.stem.removeprefix(self._prefix)) for lock in locks), default=0)
        deadline = time.perf_counter() + _SECONDS_TO_START
        while not self._take_lock():
            if self._is_replaced():
                self._number += 1
                deadline = time.perf_counter() + _SECONDS_TO_START
            elif self._send(message()):
                return True
            elif time.perf_counter() > deadline:
                self._path(".replaced").touch()
            else:
                time.sleep(_SECONDS_BETWEEN_TRIES)
        return False

    def listen(self) -> None:
        """Apart from `hand_over`, because Qt Network is slow to load. Launches wait for it."""
        if self._server or not self._lock:
            return
        from PySide6.QtNetwork import QLocalServer

        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._accept)
        self._server.listen(self._path().as_posix())
        self._notice_replacement()

    def close(self) -> None:
        if self._server:
            self._server.close()
        if self._lock:
            self._path(".replaced").unlink(missing_ok=True)
            self._lock.unlock()
        self._server = self._lock = None

    def _take_lock(self) -> bool:
        """False only if a living window holds it: a lock that cannot be written blocks nobody."""
        lock = QLockFile(str(self._path(".lock")))
        lock.setStaleLockTime(0)  # stale once its process has died, however old it is
        if lock.tryLock(0):
            self._lock = lock
            self._path(".replaced").unlink(missing_ok=True)
        return lock.error() != QLockFile.LockError.LockFailedError

    def _send(self, message: bytes) -> bool:
        from PySide6.QtNetwork import QLocalSocket

        socket, patience = QLocalSocket(), round(1000 * _SECONDS_TO_ANSWER)
        socket.connectToServer(self._path().as_posix())
        if not socket.waitForConnected(patience):
            return False
        socket.write(message + b"\n")
        sent_at = time.perf_counter()
        answered = socket.waitForReadyRead(patience)
        # By the clock, since Windows sets no error on a timeout. A window that quits fails sooner.
        if not answered and time.perf_counter() - sent_at > 0.9 * _SECONDS_TO_ANSWER:
            self._path(".replaced").touch()
        socket.abort()  # after the mark, so that the window looks again
        return answered

    def _accept(self) -> None:
        while not self._notice_replacement() and self._server:
            if not (socket := self._server.nextPendingConnection()):
                return
            socket.readyRead.connect(lambda socket=socket: self._read(socket))
            socket.disconnected.connect(self._notice_replacement)
            socket.disconnected.connect(socket.deleteLater)

    def _read(self, socket: "QLocalSocket") -> None:
        if socket.canReadLine() and not self._notice_replacement():
            message = bytes(socket.readLine().data()).rstrip()
            socket.write(b"\n")
            socket.flush()
            self.received.emit(message)

    def _notice_replacement(self) -> bool:
        if replaced := self._lock is not None and self._is_replaced():
            self.close()
            self.replaced.emit()
        return replaced

    def _is_replaced(self) -> bool:
        return self._path(".replaced").exists()

    def _path(self, suffix: str = "") -> Path:
        assert self._folder
        return self._folder / f"{self._prefix}{self._number}{suffix}"


def _private_folder() -> Path | None:
    """Not the data folder, which may be read-only, missing, or too long a path for a socket."""
    places = QStandardPaths.StandardLocation
    # On macOS and Windows, each user has a temporary folder of their own.
    place = places.RuntimeLocation if sys.platform == "linux" else places.TempLocation
    QLoggingCategory.setFilterRules("default.warning=false")  # about choosing a default folder
    folder = QStandardPaths.writableLocation(place)
    QLoggingCategory.setFilterRules("")
    return Path(folder) if folder else None
