"""From starting the process to its pixels in the X server's frame buffer."""

import mmap
import os
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.benchmarks.storing import fill
from tests.desktop import running, x_server

ROUNDS = 15
WIDTH, HEIGHT = 1400, 900
EMPTY_WINDOW = """
from PySide6.QtWidgets import QApplication, QMainWindow
application = QApplication([])
window = QMainWindow()
window.resize(1280, 800)
window.show()
application.exec()
"""


def row(screen, y):
    start = len(screen) - 4 * WIDTH * (HEIGHT - y)
    return screen[start : start + 4 * WIDTH]


def is_lit(screen):
    return any(row(screen, 200)[1::4])


def shows_cards(screen):
    reds, greens = row(screen, 200)[2::4], row(screen, 200)[1::4]
    return max(reds) > 220 and greens[2] > 1.5 * reds[2]  # a white card, and felt at the edge


def launch(arguments, environment, screen, is_ready):
    start = time.perf_counter()
    with running([sys.executable, *arguments], env=environment) as process:
        while not is_ready(screen):
            assert process.poll() is None and time.perf_counter() < start + 20
            time.sleep(0.002)
        elapsed = time.perf_counter() - start
    time.sleep(0.4)  # the solver's process leaves, and the server clears the screen
    assert not is_lit(screen)
    return 1000 * elapsed


def main():
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as scratch, x_server(WIDTH, HEIGHT, "-fbdir", scratch) as x:
        scratch = Path(scratch)
        fill(scratch / "few", 1)
        fill(scratch / "many", 10_000)
        with (scratch / "Xvfb_screen0").open("rb") as file:
            screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        times = {}
        for turn in range(ROUNDS):
            empty = launch(["-c", EMPTY_WINDOW], x, screen, is_lit)
            times.setdefault("Empty PySide6 window", []).append(empty)
            folders = {
                "First start": f"new{turn}",
                "1 stored game": "few",
                "10,000 stored games": "many",
            }
            for name, folder in folders.items():
                environment = x | {"CANFIELD_DATA_DIR": str(scratch / folder)}
                times.setdefault(name, []).append(
                    launch(["run.py"], environment, screen, shows_cards)
                )
    baseline = median(times["Empty PySide6 window"])
    for name, samples in times.items():
        print(f"{name}: median {median(samples):.0f} ms, {median(samples) / baseline:.2f} ×")


if __name__ == "__main__":
    main()
