"""What a launch loads before the cards show. Each module costs the player about a millisecond."""

import subprocess
import sys

from canfield.paths import PACKAGE

LIST_MODULES_AT_FIRST_PAINT = """
import os, sys
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QGraphicsView
from canfield.cli import main

class Watcher(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint and isinstance(watched.parent(), QGraphicsView):
            print(*sys.modules, flush=True)
            os._exit(0)
        return False

def run_watched(application, run=QApplication.exec):
    watcher = Watcher()
    application.installEventFilter(watcher)
    return run()

QApplication.exec = run_watched
sys.exit(main([]))
"""
NOT_ON_SCREEN = (
    "PySide6.QtMultimedia",
    "PySide6.QtNetwork",
    "canfield.engine.advice.hints",
    "canfield.engine.puzzles",
    "canfield.engine.results.tally",
    "canfield.storage.merge",
    "canfield.solver.coach",
    "canfield.solver.puzzles",
    "canfield.solver.search",
    "canfield.table.accessibility",
    "canfield.window.handlers",
    "canfield.window.dialogs",
    "canfield.window.lessons",
    "canfield.window.puzzles",
    "canfield.window.review",
)


def loaded_modules():
    command = [sys.executable, "-c", LIST_MODULES_AT_FIRST_PAINT]
    return subprocess.check_output(command, cwd=PACKAGE.parent, text=True, timeout=60).split()


def test_a_first_start_and_a_resumed_game_load_only_what_is_on_screen():
    for modules in (loaded_modules(), loaded_modules()):
        assert "canfield.table.scene" in modules
        assert [
            name for name in modules if any(f"{name}.".startswith(f"{it}.") for it in NOT_ON_SCREEN)
        ] == []
