"""Makes the process of a `SolverClient` die or hang. No other process is ever signalled."""

import os
import signal
import sys
from contextlib import contextmanager

import pytest
from PySide6.QtCore import QProcess, Qt

from canfield.engine.advice.solver_client import SolverClient

needs_signals = pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")


def process_id(client):
    return client.findChild(QProcess).processId()


def kill(client):
    assert process_id(client)
    client.findChild(QProcess).kill()


def hang(client):
    """The client's patience is cut short from its next request or answer, for this process only."""
    pid = process_id(client)
    assert pid, "0 would stop this whole process group"
    os.kill(pid, signal.SIGSTOP)
    client.silence_ms = 50
    client.findChild(QProcess).finished.connect(
        lambda: setattr(client, "silence_ms", SolverClient.silence_ms),
        Qt.ConnectionType.SingleShotConnection,
    )


@contextmanager
def always_dying(client):
    """Its process is killed, and so is each replacement."""
    process = client.findChild(QProcess)
    connection = process.started.connect(process.kill)
    process.kill()
    yield
    process.disconnect(connection)


FAULTS = (kill, pytest.param(hang, marks=needs_signals))
