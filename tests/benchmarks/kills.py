"""Kills the game at random moments, and looks for damage or for a shown move that was lost."""

import os
import subprocess
import sys
import tempfile
import time
from itertools import count
from pathlib import Path
from random import Random

from PySide6.QtWidgets import QApplication

from canfield.engine.storage import database
from canfield.engine.storage.database import FILE_NAME
from canfield.paths import PACKAGE
from canfield.rules import Link, parse_link
from canfield.window.main_window import MainWindow
from tests.stored import on_disk, sql, write_version_1

KILLS = 500
MIGRATION_EVERY = 5
OLD_GAMES = 1500
OFFSCREEN = {**os.environ, "QT_QPA_PLATFORM": "offscreen", "CANFIELD_SILENT": "1"}


def state(record):
    return f"{record.link} {record.summary.cursor}"


def play_until_killed(folder, seed):
    """Play at random, and print each state that the table is told to show."""
    application, random = QApplication([]), Random(seed)
    window = MainWindow(folder)
    window.resize(640, 480)
    window.new_games.begin(None, None)
    window.show()
    session = window.session
    session.changed.connect(lambda: print("changed", state(session.game.record(0)), flush=True))
    for turn in count():
        luck, moves = random.random(), list(session.game.position.legal_moves())
        if luck < 0.02 or not moves:
            session.start(Link(random.randint(1, 10**6)))
        elif luck < 0.2 and not session.set_aside:
            session.undo()
        else:
            session.play(random.choice(moves))
        if turn % 5 == 0:  # most of the time then goes to writing, which is where a kill hurts
            application.processEvents()


def kill_and_check(folder, seed):
    """What went wrong, or None."""
    command = [sys.executable, "-m", "tests.benchmarks.kills", str(folder), str(seed)]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, cwd=PACKAGE.parent, env=OFFSCREEN
    ) as process:
        lines = [process.stdout.readline()]
        deadline = time.monotonic() + Random(seed).uniform(0, 0.3)
        while time.monotonic() < deadline:
            lines.append(process.stdout.readline())
        time.sleep(Random(seed).uniform(0, 0.003))
        process.kill()
        lines += process.stdout.readlines()
    _, shown_link, shown_cursor = [line for line in lines if line.endswith("\n")][-1].split()
    if sql(folder, "PRAGMA integrity_check") != [("ok",)]:
        return "damaged"
    with on_disk(folder) as store:
        newest = [store.latest(), *(game.id for game in store.summaries()[:2])]
        records = [(it.link, it.summary.cursor) for it in map(store.load, newest)]
    shown = parse_link(shown_link)
    return None if survived(shown, int(shown_cursor), records) else f"lost {shown_link}"


def survived(shown, cursor, records):
    """The store may be one step ahead of the screen, never behind it."""
    latest, latest_cursor = records[0]
    if latest.deal != shown.deal:  # the step was a new game
        return not latest.moves and ((shown, cursor) in records or not shown.moves)
    undone_or_same = latest == shown and latest_cursor in (cursor, cursor - 1)
    return undone_or_same or (latest.moves[:-1], latest_cursor) == (
        shown.moves[:cursor],
        cursor + 1,
    )


def kill_during_migration(folder, seed):
    """What went wrong or None, and whether the kill came before the migration had ended."""
    write_version_1(folder, OLD_GAMES)
    queries = ("SELECT id, deal, length, cursor, played_at FROM games", "SELECT * FROM moves")
    before = [sql(folder, query) for query in queries]
    migrating = (
        "import pathlib, sys; from canfield.engine.storage import database; print(flush=True); "
        "database.open_for_writing(pathlib.Path(sys.argv[1])); sys.stdin.read()"
    )
    command, pipe = [sys.executable, "-c", migrating, str(folder / FILE_NAME)], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, cwd=PACKAGE.parent) as process:
        process.stdout.readline()
        time.sleep(Random(seed).uniform(0, 0.06))
        process.kill()
    interrupted = sql(folder, "PRAGMA user_version") == [(1,)]
    database.open_for_writing(folder / FILE_NAME).close()
    with on_disk(folder) as store:
        whole = len(store.summaries()) == OLD_GAMES
    whole &= [sql(folder, query) for query in queries] == before
    return None if whole and sql(folder, "PRAGMA integrity_check") == [
        ("ok",)
    ] else "lost", interrupted


def main():
    faults, interrupted = [], 0
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(KILLS):
            if seed % MIGRATION_EVERY:
                faults.append(kill_and_check(Path(folder), seed))
                continue
            with tempfile.TemporaryDirectory() as old:
                fault, early = kill_during_migration(Path(old), seed)
            faults.append(fault)
            interrupted += early
    faults = list(filter(None, faults))
    print(f"{KILLS} kills, {interrupted} of them during a migration: {len(faults)} faults", *faults)


if __name__ == "__main__":
    play_until_killed(Path(sys.argv[1]), int(sys.argv[2])) if sys.argv[1:] else main()
