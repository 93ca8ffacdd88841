"""How long the window is held up while its edge is dragged, beside an empty window."""

import tempfile
from itertools import pairwise
from pathlib import Path
from time import perf_counter, thread_time

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QMainWindow

from canfield.rules import DECK
from canfield.table.pictures import Face
from canfield.window.launch.application import start_qt
from tests.benchmarks.figures import report
from tests.cases import LONG_COLUMN
from tests.player import Player, wait, wait_until


def resize(name, window, is_crisp=lambda: True):
    """To 60 % and back in 120 steps, and on until all has been painted again."""
    wait(1500)
    full, beats = window.size(), []
    heart = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    heart.timeout.connect(lambda: beats.append((perf_counter(), thread_time())))
    heart.start()
    for step in (*range(60), *range(60, -1, -1)):
        window.resize(full * (1 - step / 150))
        wait(16)
    rested = perf_counter()
    wait_until(is_crisp)
    crisp_after = perf_counter() - rested
    wait(500)
    heart.stop()
    for clock, times in zip(("elapsed", "CPU"), zip(*beats, strict=True), strict=True):
        stalls = [1000 * (later - earlier) for earlier, later in pairwise(times)]
        report(f"{name}, {clock}", sorted(stalls)[-120:])
    return crisp_after


def measure(size):
    name, empty = "{}×{}".format(*size), QMainWindow()
    empty.resize(*size)
    empty.show()
    resize(f"{name}, an empty window", empty)
    empty.close()
    with tempfile.TemporaryDirectory() as folder:
        player = Player.at_new_window(Path(folder), LONG_COLUMN, size=size)
        is_crisp = player.table.pictures.is_crisp
        seconds = resize(name, player.window, lambda: all(map(is_crisp, map(Face, DECK))))
        print(f"{name}, the whole deck is crisp {seconds:.2f} s after a resize")
        player.quit()


def main():
    _application = start_qt()
    for size in ((1920, 1080), (3840, 2160)):
        measure(size)


if __name__ == "__main__":
    main()
