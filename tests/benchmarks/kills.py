"""Kills the game at random moments, and looks for damage and for what was shown but not stored.

python -m tests.benchmarks.kills [KILLS]
"""

import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random
from typing import NamedTuple

from PySide6.QtWidgets import QApplication

from canfield.paths import PACKAGE
from canfield.rules import Link
from canfield.storage import progress
from canfield.storage.database import FILE_NAME
from canfield.storage.recovery import open_history
from canfield.window.actions import Command
from canfield.window.lessons.course import lessons
from canfield.window.main_window import MainWindow
from tests.cases import WIN
from tests.monkey_screens import guided_moves
from tests.stored import links_on_disk, on_disk, sql, write_version_1

KILLS = 100
LONGEST_DELAY_SECONDS = 1
MOMENTS = ("migration", "game", "game", "puzzle", "lesson")
"""Taken in turn."""
OLD_GAMES = 1500
OFFSCREEN = {**os.environ, "QT_QPA_PLATFORM": "offscreen", "CANFIELD_SILENT": "1"}


class Kill(NamedTuple):
    fault: str | None
    unsaved_seconds: float = 0
    """How long before the kill the first thing that the file lacks was shown."""


def tell(*words):
    print(time.time(), *words, flush=True)


def state(record):
    return f"{record.link} {record.summary.cursor}"


def moment_of(seed):
    return MOMENTS[seed % len(MOMENTS)]


def play_until_killed(folder, seed):
    """Print each state that the table is told to show, and each puzzle or lesson that ends."""
    application, random = QApplication([]), Random(seed)
    play = {"game": play_a_game, "puzzle": play_a_puzzle, "lesson": play_a_lesson}[moment_of(seed)]
    window = MainWindow(folder)
    window.resize(640, 480)
    window.new_games.begin(None, None)
    window.show()
    session = window.session
    session.history.storage.catch_up()
    tell("changed", state(session.own_game.record(0)))
    session.changed.connect(lambda: tell("changed", state(session.own_game.record(0))))
    while True:
        play(window, random)
        application.processEvents()
        time.sleep(random.uniform(0, 0.03))


def play_a_game(window, random):
    session = window.session
    luck, moves = random.random(), list(session.game.position.legal_moves())
    if luck < 0.02 or not moves:
        session.start(Link(random.randint(1, 10**6)))
    elif luck < 0.2 and not session.set_aside:
        session.undo()
    else:
        session.play(random.choice(moves))


def play_a_puzzle(window, random):
    game = window.session.side_game
    if not game or game.succeeded is not None:
        window.menu_actions[Command.PUZZLE].trigger()
        return
    if random.random() < 0.1:
        window.menu_actions[Command.HINT].trigger()  # the second one fails the puzzle
    else:
        window.session.play(*guided_moves(game))
    if game.succeeded is not None:
        tell("puzzle", game.puzzle.id)


def play_a_lesson(window, random):
    game = window.session.side_game
    if not game or game.is_finished:
        window.handlers.open_lesson(random.choice(lessons()).name)
    elif moves := game.moves_left:
        window.session.play(*moves)
        if game.is_finished:
            tell("lesson", game.name)
    else:
        window.panel.tool.main_offer.run()


def progress_in(folder):
    """The puzzles tried and the lessons done, as the killed window prints them."""
    if not (folder / FILE_NAME).exists():
        return Counter()
    with on_disk(folder) as store:
        puzzles = [f"puzzle {it.puzzle}" for it in progress.attempts(store)]
        return Counter(puzzles + [f"lesson {name}" for name in progress.lessons_done(store)])


def kill_and_check(folder, seed):
    if (folder / FILE_NAME).exists():
        sql(folder, "DELETE FROM lessons_done")  # or only the first end of each would be checked
    before = progress_in(folder)
    command = [sys.executable, "-m", "tests.benchmarks.kills", str(folder), str(seed)]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, cwd=PACKAGE.parent, env=OFFSCREEN
    ) as process:
        lines = [process.stdout.readline()]
        while moment_of(seed) != "game" and "changed" in lines[-1]:  # until one has ended
            lines.append(process.stdout.readline())
        deadline = time.monotonic() + LONGEST_DELAY_SECONDS + Random(seed).uniform(0.1, 0.4)
        while time.monotonic() < deadline:
            lines.append(process.stdout.readline())
        time.sleep(Random(seed).uniform(0, 0.03))
        assert all(lines), "the window ended by itself"
        process.kill()
        killed_at = time.time()
        lines += process.stdout.readlines()
    if sql(folder, "PRAGMA integrity_check") != [("ok",)]:
        return Kill("damaged")
    shown = [line.strip().split(" ", 1) for line in lines if line.endswith("\n")]
    unsaved = killed_at - min(times_of_unsaved(folder, shown, before), default=killed_at)
    return Kill(f"lost {unsaved:.1f} s" if unsaved > LONGEST_DELAY_SECONDS else None, unsaved)


def times_of_unsaved(folder, shown, progress_before):
    """When each state, or end of a puzzle or lesson, that the file lacks was shown."""
    gained = progress_in(folder) - progress_before
    yield from (float(at) for at, it in shown if not (it.startswith("changed") or it in gained))
    with on_disk(folder) as store:
        record = store.load(store.latest())
    stored, states = f"changed {state(record)}", [it for it in shown if "changed" in it[1]]
    if all(it != stored for _, it in states):  # a move is queued for the file before it is shown
        undone = record._replace(summary=record.summary._replace(cursor=record.summary.cursor + 1))
        is_one_ahead = f"changed {state(undone)}" == states[-1][1] or record.summary.played_at >= (
            float(states[-1][0])
        )
        stored = states[-1][1] if is_one_ahead else stored
    if states[-1][1] != stored:
        last_stored = max((at for at, it in enumerate(states) if it[1] == stored), default=-1)
        changes = (at for at, it in states[last_stored + 1 :] if it != stored)
        yield float(next(changes))


def kill_during_migration(folder, seed):
    """What went wrong or None, and whether the kill came before the migration had ended."""
    write_version_1(folder, OLD_GAMES)
    migrating = (
        "import pathlib, sys; from canfield.storage import recovery; print(flush=True); "
        "recovery.open_history(pathlib.Path(sys.argv[1])); sys.stdin.read()"
    )
    command, pipe = [sys.executable, "-c", migrating, str(folder / FILE_NAME)], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, cwd=PACKAGE.parent) as process:
        process.stdout.readline()
        time.sleep(Random(seed).uniform(0, 0.07))
        process.kill()
    interrupted = sql(folder, "PRAGMA user_version") == [(1,)]
    opened = open_history(folder / FILE_NAME)
    opened.history.close()
    whole = links_on_disk(folder) == [WIN._replace(moves=WIN.moves[:60])] * OLD_GAMES
    return None if whole and not opened.damaged else "lost", interrupted


def main(kills=KILLS):
    faults, interrupted, unsaved = [], 0, []
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(kills):
            if moment_of(seed) == "migration":
                with tempfile.TemporaryDirectory() as old:
                    fault, early = kill_during_migration(Path(old), seed)
                interrupted += early
            else:
                fault, seconds = kill_and_check(Path(folder), seed)
                unsaved.append(1000 * seconds)
            faults.append(fault)
    faults = list(filter(None, faults))
    print(dict(Counter(map(moment_of, range(kills)))), f"{interrupted} migrations were cut short")
    print(f"{sum(map(bool, unsaved))} kills came before the last thing shown was stored")
    print(f"It had been shown for {max(unsaved):.0f} ms at most")
    print(f"{kills} kills: {len(faults)} faults", *faults)
    assert not faults


if __name__ == "__main__":
    if sys.argv[2:]:
        play_until_killed(Path(sys.argv[1]), int(sys.argv[2]))
    else:
        main(*map(int, sys.argv[1:]))
