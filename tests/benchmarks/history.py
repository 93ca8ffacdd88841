"""With 50,000 stored games: opening the dialogs, the pauses when a game ends, `canfield games`."""

import gc
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path
from time import process_time

from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from canfield.rules import RULE_SETS, STANDARD
from canfield.window.actions import Command
from tests.benchmarks.figures import report
from tests.cases import link
from tests.histories import store_history, store_real_games
from tests.player import Player, wait, wait_until

GAMES = 50_000


def opening(player, do):
    """Milliseconds of CPU time to the painted dialog, and until all its figures are in."""
    start = process_time()
    player.choose(do)
    assert QTest.qWaitForWindowExposed(player.dialog)
    player.dialog.repaint()
    painted = process_time()
    while do is Command.STATISTICS and any(
        it.text() == "…" for it in player.dialog.figures.values.values()
    ):
        QApplication.processEvents()
    player.dialog.repaint()
    times = 1000 * (painted - start), 1000 * (process_time() - start)
    player.dialog.reject()
    wait(50)
    return times


def pauses_after_giving_up(player):
    """The CPU time between turns of the event loop, while the streak is worked out."""
    pauses = []
    player.session.start(link(3))
    player.draw()
    player.session.start(link(2))
    player.settle()
    last = process_time()

    def tick():
        nonlocal last
        pauses.append(1000 * (process_time() - last))
        last = process_time()

    timer = QTimer(interval=1, timeout=tick)
    timer.start()
    wait_until(lambda: player.session.examiner.at_rest)
    wait(2000)
    return pauses


def listing():
    """Seconds of CPU time for `canfield games --json`."""
    with tempfile.TemporaryDirectory() as folder:
        moves = store_real_games(Path(folder), GAMES)
        command = [sys.executable, "-m", "canfield", "games", "--json"]
        environment = os.environ | {"CANFIELD_DATA_DIR": folder}
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        lines = subprocess.check_output(command, env=environment).count(b"\n")
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    print(f"games --json: {lines} games of {moves:.0f} moves in {seconds:.1f} s", flush=True)


def main():
    listing()
    _application = QApplication([])
    for name, rule_sets in {"one variant": [STANDARD], "ten": [*RULE_SETS.values()]}.items():
        with tempfile.TemporaryDirectory() as folder:
            store_history(Path(folder), GAMES, rule_sets)
            player = Player.at_new_window(Path(folder), link(1))
            gc.freeze()  # as the game does
            report(f"Pauses after a game ends, {name}", pauses_after_giving_up(player))
            for do in (Command.MY_GAMES, Command.STATISTICS, Command.CALENDAR):
                painted, complete = zip(*(opening(player, do) for _ in range(5)), strict=True)
                report(f"{do.name}, {name}, painted", painted)
                report(f"{do.name}, {name}, complete", complete)
            player.quit()


if __name__ == "__main__":
    main()
