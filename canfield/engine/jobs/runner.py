"""The one runner of jobs: a queue in the window's process, and two worker processes."""

import sys
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, QProcess, QTimer, Signal

from canfield.engine.jobs import protocol
from canfield.paths import PACKAGE

_WORKERS = 2
_ATTEMPTS = 3


class Job:
    """A task that is waiting or running, until its result is delivered or it is cancelled."""

    def __init__(
        self,
        runner: "Jobs",
        task: Callable[..., object],
        on_result: Callable[[Any], None],
        on_item: Callable[[Any], None] | None,
        awaited: bool,
    ) -> None:
        self._runner = runner
        self.task, self.on_result, self.on_item, self.awaited = task, on_result, on_item, awaited
        self.attempts = 0

    @property
    def pending(self) -> bool:
        return self in self._runner.pending

    def hurry(self) -> None:
        """The player has begun to wait for it."""
        self.awaited = True
        self._runner.dispatch_soon()

    def cancel(self) -> bool:
        """Nothing more is heard of it. Says whether it was still pending."""
        return self._runner.cancel(self)


class Jobs(QObject):
    """A job that nobody awaits only starts while both workers are free, so one is left."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.pending: list[Job] = []
        self.workers = [Worker(self) for _ in range(_WORKERS)]
        self._on_hold = False
        # After the event in hand, so that a move reaches the screen before it reaches a worker.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._dispatch)
        for worker in self.workers:
            worker.answered.connect(self._deliver)
            worker.died.connect(self._try_again)

    def start(
        self,
        task: Callable[..., object],
        on_result: Callable[[Any], None],
        *,
        on_item: Callable[[Any], None] | None = None,
        awaited: bool = True,
    ) -> Job:
        """Call `task(interrupted=...)` in a worker. The task and its result must be picklable.

        The result is None if it cannot be had. A generator's values go to `on_item`, from the
        first again if its worker has to be replaced.
        """
        job = Job(self, task, on_result, on_item, awaited)
        self.pending.append(job)
        self.dispatch_soon()
        return job

    def cancel(self, job: Job) -> bool:
        if job not in self.pending:
            return False
        self.pending.remove(job)
        for worker in self.workers:
            if worker.job is job:
                worker.interrupt()
        self.dispatch_soon()
        return True

    def set_on_hold(self, on_hold: bool) -> None:
        """While on hold, no job starts."""
        self._on_hold = on_hold
        self.dispatch_soon()

    def stop(self) -> None:
        """Drop every job, and end the workers for good."""
        self._on_hold = True
        self.pending.clear()
        for worker in self.workers:
            worker.stop()

    def dispatch_soon(self) -> None:
        self._soon.start()

    def _dispatch(self) -> None:
        if self._on_hold:
            return
        running = [worker.job for worker in self.workers]
        waiting = [job for job in self.pending if job not in running]
        for job in sorted(waiting, key=lambda job: not job.awaited):
            free = [worker for worker in self.workers if not worker.job]
            if len(free) >= (1 if job.awaited else _WORKERS) and job.pending:
                max(free, key=lambda worker: worker.is_alive).run(job)

    def _deliver(self, job: Job, result: object) -> None:
        self.pending.remove(job)
        self.dispatch_soon()
        job.on_result(result)

    def _try_again(self, job: Job) -> None:
        if job.attempts < _ATTEMPTS:
            self.dispatch_soon()
        else:
            self._deliver(job, None)


class Worker(QObject):
    """One process. It starts with its first job, and ends after a while without one."""

    answered = Signal(object, object)
    """A job and its result."""
    died = Signal(object)
    """The job that it had."""

    silence_ms = 4000
    """After which it is taken for hung. At work, it sends a heartbeat twice a second."""
    idle_ms = 30_000
    """Longer than most pauses between two moves, each of which may ask the coach."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.job: Job | None = None
        self._number = protocol.NO_TASK
        self._watchdog = QTimer(self, singleShot=True)
        self._watchdog.timeout.connect(self._kill_if_silent)
        self._idle = QTimer(self, singleShot=True)
        self._idle.timeout.connect(self.stop)
        self.process = QProcess(self)
        self.process.setProgram(sys.executable)
        module = [] if getattr(sys, "frozen", False) else ["-m", "canfield"]
        self.process.setArguments([*module, "--solver-process"])
        self.process.setWorkingDirectory(str(PACKAGE.parent))
        self.process.setStandardErrorFile(QProcess.nullDevice())
        self.process.readyReadStandardOutput.connect(self._read)
        self.process.stateChanged.connect(self._on_state_changed)

    @property
    def is_alive(self) -> bool:
        return self.process.state() != QProcess.ProcessState.NotRunning

    def run(self, job: Job) -> None:
        self._number += 1
        request = protocol.encode(self._number, job.task)
        self.job = job
        job.attempts += 1
        self._idle.stop()
        if not self._watchdog.isActive():  # a run of quick moves must not keep putting it off
            self._watchdog.start(self.silence_ms * job.attempts)
        if not self.is_alive:
            self.process.start()
        if self.is_alive:
            self.process.write(request)

    def interrupt(self) -> None:
        self._release()
        self.process.write(protocol.encode(protocol.NO_TASK, None))

    def stop(self) -> None:
        self.job = None
        self.process.kill()
        self.process.waitForFinished()

    def _release(self) -> None:
        self.job = None
        self._idle.start(self.idle_ms)

    def _kill_if_silent(self) -> None:
        # The process may have spoken while this one was held up.
        if self.job and not self.process.waitForReadyRead(0):
            self.process.kill()

    def _on_state_changed(self) -> None:
        if not self.is_alive:
            self._watchdog.stop()
            job, self.job = self.job, None
            if job:
                self.died.emit(job)

    def _read(self) -> None:
        self._watchdog.start(self.silence_ms)
        while self.process.canReadLine():
            number, content = protocol.decode(bytes(self.process.readLine().data()))
            failed, job = isinstance(content, ChildProcessError), self.job
            if job and number == self._number:
                if not isinstance(content, protocol.Item):
                    self._watchdog.stop()
                    self._release()
                    self.answered.emit(job, None if failed else content)
                elif job.on_item:
                    job.on_item(content.value)
            if failed:
                raise content  # for the log
