"""With 50,000 stored games, in CPU time: commands, dialogs, a move, and the end of a game."""

import gc
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from canfield.rules import RULE_SETS, STANDARD
from canfield.storage.database import FILE_NAME
from canfield.storage.recovery import open_history
from canfield.window.actions import Command
from tests.benchmarks.figures import report
from tests.cases import WIN, link
from tests.histories import store_history, store_real_games
from tests.player import Player, wait, wait_until
from tests.stored import write_version_1

GAMES = 50_000


def cpu_ms(action, *arguments):
    """Of this thread, which is the window's."""
    start = time.thread_time()
    action(*arguments)
    return 1000 * (time.thread_time() - start)


def run(name, folder, *words):
    before = sum(os.times()[2:4])
    command = [sys.executable, "-m", "canfield", *words, "--lang", "en"]
    lines = subprocess.check_output(command, env=os.environ | {"CANFIELD_DATA_DIR": str(folder)})
    seconds, lines = sum(os.times()[2:4]) - before, lines.decode().splitlines()
    said = lines[0] if len(lines) == 1 else f"{len(lines)} lines"
    print(f"{name}: {seconds:.1f} s ({said})", flush=True)


def commands(scratch):
    old, new, file = scratch / "old", scratch / "new", scratch / "export"
    print(f"Games have {store_real_games(old, GAMES):.0f} moves on average")
    run("games --json", old, "games", "--json")
    run("export", old, "export", file)
    print(f"The export has {file.stat().st_size / 1e6:.0f} MB")
    run("export over it", old, "export", file)
    run("import", new, "import", file)
    run("import again", new, "import", file)
    print(f"Opening the file: {cpu_ms(open_history, new / FILE_NAME):.0f} ms")
    write_version_1(scratch / "version 1", GAMES)
    upgrade = cpu_ms(open_history, scratch / "version 1" / FILE_NAME)
    print(f"Upgrading version 1: {upgrade:.0f} ms", flush=True)


def opening(player, command):
    def show():
        player.choose(command)
        assert QTest.qWaitForWindowExposed(player.dialog)
        player.dialog.repaint()

    milliseconds = cpu_ms(show)
    player.dialog.reject()
    wait(50)
    return milliseconds


def window(folder, name):
    player = Player.at_new_window(folder, link(WIN.deal))
    gc.freeze()  # as the game does
    moves, delays = [], []
    for move in WIN.moves:
        moves.append(cpu_ms(player.session.play, move))
        start = time.perf_counter()
        player.session.history.storage.catch_up()
        delays.append(1000 * (time.perf_counter() - start))
    report(f"A move, {name}", moves)
    report(f"From a move to the disk, by the clock, {name}", delays)
    print(f"The winning move: {moves[-1]:.0f} ms")
    wait_until(lambda: "Série" in player.notice_words() and player.session.examiner.at_rest)
    player.settle()
    for command in (Command.MY_GAMES, Command.STATISTICS, Command.CALENDAR):
        report(f"{command.name}, {name}", [opening(player, command) for _ in range(5)])
    player.quit()


def main(part=None):
    _application = QApplication([])
    with tempfile.TemporaryDirectory() as scratch:
        if part != "window":
            commands(Path(scratch))
        for name, rule_sets in {"one variant": [STANDARD], "ten": [*RULE_SETS.values()]}.items():
            if part != "commands":
                store_history(Path(scratch, name), GAMES, rule_sets)
                window(Path(scratch, name), name)


if __name__ == "__main__":
    main(*sys.argv[1:])
