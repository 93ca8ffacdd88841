"""Kills the game at random moments, and looks for damage or for a shown move that was lost."""

import os
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from itertools import count
from pathlib import Path
from random import Random

from PySide6.QtWidgets import QApplication

from canfield.engine.storage.database import FILE_NAME
from canfield.engine.storage.store import Store
from canfield.paths import PACKAGE
from canfield.rules import Link, parse_link
from canfield.window.main_window import MainWindow

KILLS = 200


def state(record):
    return f"{record.link} {record.cursor}"


def play_until_killed(folder, seed):
    """Play at random, and print each state that the table is told to show."""
    application, random = QApplication([]), Random(seed)
    window = MainWindow(folder)
    window.resize(640, 480)
    window.new_games.begin(None, None)
    window.show()
    game = window.game
    game.changed.connect(lambda: print("changed", state(game.record), flush=True))
    for turn in count():
        luck, moves = random.random(), list(game.position.legal_moves())
        if luck < 0.02 or not moves:
            game.start(Link(random.randint(1, 10**6)))
        elif luck < 0.2:
            game.undo()
        else:
            game.play(random.choice(moves))
        if turn % 5 == 0:  # most of the time then goes to writing, which is where a kill hurts
            application.processEvents()


def kill_and_check(folder, seed):
    """What went wrong, or None."""
    command = [sys.executable, "-m", "tests.benchmarks.kills", str(folder), str(seed)]
    environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen"}
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, cwd=PACKAGE.parent, env=environment
    ) as process:
        lines = [process.stdout.readline()]
        deadline = time.monotonic() + Random(seed).uniform(0, 0.3)
        while time.monotonic() < deadline:
            lines.append(process.stdout.readline())
        time.sleep(Random(seed).uniform(0, 0.003))
        process.kill()
        lines += process.stdout.readlines()
    _, shown_link, shown_cursor = [line for line in lines if line.endswith("\n")][-1].split()
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        if connection.execute("PRAGMA integrity_check").fetchone() != ("ok",):
            return "damaged"
    with closing(Store(folder / FILE_NAME)) as store:
        newest = [store.latest(), *(game.id for game in store.summaries()[:2])]
        records = [store.load(game_id)[1] for game_id in newest]
    shown = parse_link(shown_link)
    return None if survived(shown, int(shown_cursor), records) else f"lost {shown_link}"


def survived(shown, cursor, records):
    """The store may be one step ahead of the screen, never behind it."""
    latest = records[0]
    if latest.link.deal != shown.deal:  # the step was a new game
        kept = any(record[:2] == (shown, cursor) for record in records)
        return not latest.link.moves and (kept or not shown.moves)
    undone_or_same = latest.link == shown and latest.cursor in (cursor, cursor - 1)
    return undone_or_same or (latest.link.moves[:-1], latest.cursor) == (
        shown.moves[:cursor],
        cursor + 1,
    )


def main():
    with tempfile.TemporaryDirectory() as folder:
        faults = [fault for seed in range(KILLS) if (fault := kill_and_check(Path(folder), seed))]
    print(f"{KILLS} kills at random moments: {len(faults)} faults", *faults, sep="\n")


if __name__ == "__main__":
    play_until_killed(Path(sys.argv[1]), int(sys.argv[2])) if sys.argv[1:] else main()
