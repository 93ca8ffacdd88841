"""The game is ended from outside, just after a move that a slow disk has not yet taken."""

import signal
import subprocess
import sys

import pytest

from canfield.paths import PACKAGE
from canfield.storage.backups import backups_of
from canfield.storage.database import FILE_NAME
from tests.cases import link
from tests.desktop import running
from tests.stored import links_on_disk

GAME = """
import pathlib, signal, sys, time
from PySide6.QtCore import QTimer
from canfield.engine.session import Session
from canfield.rules import Link, parse_moves
from canfield.storage import database
from canfield.window.launch.application import save_at_any_end, start_qt

def play():
    transaction = database.transaction
    database.transaction = lambda path: time.sleep(0.3) or transaction(path)
    session.play(*parse_moves("s"))
    session.clock.set_running(False)  # so that nothing but the signal wakes Python
    print("played", flush=True)
    if sys.argv[2] == "logout":
        application.exit()

signal.signal(signal.SIGINT, signal.SIG_DFL)
signal.signal(getattr(signal, "SIGHUP", signal.SIGINT), signal.SIG_DFL)
application, session = start_qt(), Session(pathlib.Path(sys.argv[1]))
session.start(Link(5))
QTimer.singleShot(0, play)
save_at_any_end(application, session.history)
application.exec()
"""


@pytest.mark.parametrize(
    "end", ["logout", *(() if sys.platform == "win32" else ("SIGINT", "SIGTERM", "SIGHUP"))]
)
def test_the_last_move_is_saved_and_backed_up(folder, end):
    command, number = [sys.executable, "-c", GAME, str(folder), end], getattr(signal, end, 0)
    with running(command, cwd=PACKAGE.parent, stdout=subprocess.PIPE) as game:
        assert game.stdout.readline().strip() == b"played"
        if number:
            game.send_signal(number)
        assert game.wait(60) == -number
    assert links_on_disk(folder) == [link(5, "s")]
    assert backups_of(folder / FILE_NAME)
