"""Makes the workers of a runner of jobs die or hang. No other process is ever signalled."""

import os
import signal
import sys
from contextlib import ExitStack, contextmanager

import pytest
from PySide6.QtCore import Qt

from canfield.engine.jobs.runner import Worker

needs_signals = pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")


def process_ids(jobs):
    return {worker.process.processId() for worker in jobs.workers if worker.is_alive}


def kill(jobs):
    assert process_ids(jobs)
    for worker in jobs.workers:
        worker.process.kill()


def hang(jobs):
    """The patience for each is cut short from its next request or answer, until it is replaced."""
    assert process_ids(jobs) - {0}
    for worker in jobs.workers:
        if pid := worker.process.processId():  # 0 would stop this whole process group
            os.kill(pid, signal.SIGSTOP)
            worker.silence_ms = 50
            worker.process.finished.connect(
                lambda *_, worker=worker: setattr(worker, "silence_ms", Worker.silence_ms),
                Qt.ConnectionType.SingleShotConnection,
            )


@contextmanager
def always_dying(jobs):
    """Its workers are killed, and so is each replacement."""
    with ExitStack() as stack:
        for process in (worker.process for worker in jobs.workers):
            stack.callback(process.disconnect, process.started.connect(process.kill))
            process.kill()
        yield


FAULTS = (kill, pytest.param(hang, marks=needs_signals))
