"""The window's end of the solver's process."""

import sys
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QProcess, QTimer

from canfield.engine.jobs import protocol
from canfield.paths import PACKAGE

_ATTEMPTS = 3
_RESTART_DELAY_MS = 100

Result = TypeVar("Result")


class SolverClient(QObject):
    """Runs one task at a time, elsewhere: a busy Python thread would stall the frames."""

    silence_ms = 4000
    """After which the process is replaced. One that works sends a heartbeat twice a second."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.task_number = 0
        self._request = b""
        self._attempts = 0
        self._on_result: Callable[[Any], None] | None = None
        self._on_item: Callable[[Any], None] | None = None
        self._restart = QTimer(self, singleShot=True, interval=_RESTART_DELAY_MS)
        self._restart.timeout.connect(self._send)
        self._watchdog = QTimer(self, singleShot=True)
        self._watchdog.timeout.connect(self._replace_silent_process)
        self._process = QProcess(self)
        self._process.setProgram(sys.executable)
        module = [] if getattr(sys, "frozen", False) else ["-m", "canfield"]
        self._process.setArguments([*module, "--solver-process"])
        self._process.setWorkingDirectory(str(PACKAGE.parent))
        self._process.setStandardErrorFile(QProcess.nullDevice())
        self._process.readyReadStandardOutput.connect(self._read)
        self._process.stateChanged.connect(self._on_state_changed)

    @property
    def busy(self) -> bool:
        return self._on_result is not None

    def run(self, task: Callable[..., Result], on_result: Callable[[Result | None], None]) -> None:
        """Run a task in place of the current one. Its result is None if it cannot be had."""
        self.task_number += 1
        self._request = protocol.encode(self.task_number, task)
        self._on_result, self._on_item, self._attempts = on_result, None, 0
        self._send()

    def stream(
        self,
        task: Callable[..., Iterator[Result]],
        on_item: Callable[[Result], None],
        on_end: Callable[[], None],
    ) -> None:
        """As `run`, for a generator. If the process has to be replaced, the items start over."""
        self.run(task, lambda _: on_end())
        self._on_item = on_item

    def cancel(self) -> None:
        if self.busy and self._process.state() != QProcess.ProcessState.NotRunning:
            self._process.write(protocol.encode(protocol.NO_TASK, None))
        self._on_result = None

    def stop(self) -> None:
        self._on_result = None
        self._process.closeWriteChannel()
        self._process.kill()
        self._process.waitForFinished()

    def _send(self) -> None:
        if not self.busy:
            return
        self._attempts += 1
        if self._attempts > _ATTEMPTS:
            self._deliver(None)
            return
        if self._process.state() == QProcess.ProcessState.NotRunning:
            self._process.start()
        self._process.write(self._request)
        if not self._watchdog.isActive():  # a run of quick moves must not keep putting it off
            self._watchdog.start(self.silence_ms * self._attempts)

    def _replace_silent_process(self) -> None:
        # The process may have spoken while this one was held up.
        if self.busy and not self._process.waitForReadyRead(0):
            self._process.kill()

    def _on_state_changed(self, state: QProcess.ProcessState) -> None:
        if state == QProcess.ProcessState.NotRunning:
            self._watchdog.stop()
            if self.busy:
                self._restart.start()

    def _read(self) -> None:
        while self._process.canReadLine():
            number, result = protocol.decode(bytes(self._process.readLine().data()))
            failed = isinstance(result, ChildProcessError)
            if number == self.task_number and self.busy:
                if not isinstance(result, protocol.Item):
                    self._deliver(None if failed else result)
                elif self._on_item:
                    self._on_item(result.value)
            if failed:
                raise result
        if self.busy:
            self._watchdog.start(self.silence_ms)
        else:
            self._watchdog.stop()

    def _deliver(self, result: object) -> None:
        on_result, self._on_result = self._on_result, None
        if on_result:
            on_result(result)
