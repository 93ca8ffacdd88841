"""Kills the game at random moments, and looks for damage or for a shown move that was lost.

python -m tests.benchmarks.kills [KILLS]
"""

import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from itertools import count
from pathlib import Path
from random import Random

from PySide6.QtWidgets import QApplication

from canfield.paths import PACKAGE
from canfield.rules import Link, parse_link
from canfield.storage import database, progress
from canfield.storage.database import FILE_NAME
from canfield.window.actions import Command
from canfield.window.lessons.course import lessons
from canfield.window.main_window import MainWindow
from tests.monkey_screens import guided_moves
from tests.stored import on_disk, sql, write_version_1

KILLS = 500
MOMENTS = ("migration", "game", "game", "puzzle", "lesson")
"""Taken in turn."""
OLD_GAMES = 1500
OFFSCREEN = {**os.environ, "QT_QPA_PLATFORM": "offscreen", "CANFIELD_SILENT": "1"}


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
    session.changed.connect(lambda: print("changed", state(session.own_game.record(0)), flush=True))
    for turn in count():
        play(window, random)
        if turn % 5 == 0:  # most of the time then goes to writing, which is where a kill hurts
            application.processEvents()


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
        print("puzzle", game.puzzle.id, flush=True)


def play_a_lesson(window, random):
    game = window.session.side_game
    if not game or game.is_finished:
        window.handlers.open_lesson(random.choice(lessons()).name)
    elif moves := game.moves_left:
        window.session.play(*moves)
        if game.is_finished:
            print("lesson", game.name, flush=True)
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
    """What went wrong or None, and how many puzzles and lessons had ended."""
    if (folder / FILE_NAME).exists():
        sql(folder, "DELETE FROM lessons_done")  # or only the first end of each would be checked
    before = progress_in(folder)
    command = [sys.executable, "-m", "tests.benchmarks.kills", str(folder), str(seed)]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, cwd=PACKAGE.parent, env=OFFSCREEN
    ) as process:
        lines = [process.stdout.readline()]
        while moment_of(seed) != "game" and lines[-1].startswith("changed"):  # until one has ended
            lines.append(process.stdout.readline())
        deadline = time.monotonic() + Random(seed).uniform(0, 0.3)
        while time.monotonic() < deadline:
            lines.append(process.stdout.readline())
        time.sleep(Random(seed).uniform(0, 0.003))
        assert all(lines), "the window ended by itself"
        process.kill()
        lines += process.stdout.readlines()
    lines = [line.strip() for line in lines if line.endswith("\n")]
    states = [line for line in lines if line.startswith("changed")]
    ended = Counter(set(lines).difference(states))
    return fault_after(folder, states[-1], before + ended), len(ended)


def fault_after(folder, last_state, progress_shown):
    _, shown_link, shown_cursor = last_state.split()
    if sql(folder, "PRAGMA integrity_check") != [("ok",)]:
        return "damaged"
    if missing := progress_shown - progress_in(folder):
        return f"lost {list(missing)}"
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
        "import pathlib, sys; from canfield.storage import database; print(flush=True); "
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


def main(kills=KILLS):
    faults, interrupted, endings = [], 0, 0
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(kills):
            if moment_of(seed) == "migration":
                with tempfile.TemporaryDirectory() as old:
                    fault, early = kill_during_migration(Path(old), seed)
                interrupted += early
            else:
                fault, ended = kill_and_check(Path(folder), seed)
                endings += ended
            faults.append(fault)
    faults = list(filter(None, faults))
    print(dict(Counter(map(moment_of, range(kills)))))
    print(f"{interrupted} migrations were cut short; {endings} puzzles and lessons had ended")
    print(f"{kills} kills: {len(faults)} faults", *faults)
    assert not faults


if __name__ == "__main__":
    if sys.argv[2:]:
        play_until_killed(Path(sys.argv[1]), int(sys.argv[2]))
    else:
        main(*map(int, sys.argv[1:]))
