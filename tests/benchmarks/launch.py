"""From starting the process to its window, then to its cards in the X server's frame buffer.

python -m tests.benchmarks.launch [INSTALLED_PROGRAM]
"""

import mmap
import os
import select
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

from tests.desktop import running, x_server
from tests.histories import store_real_games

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
WATCH_WINDOWS = ["stdbuf", "-oL", "xev", "-root", "-event", "substructure"]


def row(screen, y):
    start = len(screen) - 4 * WIDTH * (HEIGHT - y)
    return screen[start : start + 4 * WIDTH]


def is_lit(screen):
    return any(row(screen, 200)[1::4])


def shows_cards(screen):
    reds, greens = row(screen, 200)[2::4], row(screen, 200)[1::4]
    return max(reds) > 220 and greens[2] > 1.5 * reds[2]  # a white card, and felt at the edge


def launch(command, environment, screen, is_painted):
    """Milliseconds until the window appears, and until it is painted."""
    with running(WATCH_WINDOWS, env=environment, stdout=subprocess.PIPE, bufsize=0) as watcher:
        time.sleep(0.1)
        start, appeared = time.perf_counter(), None
        with running(command, env=environment) as process:
            while not (appeared and is_painted(screen)):
                assert process.poll() is None and time.perf_counter() < start + 20
                has_news = select.select([watcher.stdout], [], [], 0.002)[0]
                if has_news and b"MapNotify" in watcher.stdout.read(65536):
                    appeared = appeared or time.perf_counter()
            painted = time.perf_counter()
            if is_painted is shows_cards:
                quit_game(process, environment)
    time.sleep(0.4)  # the workers leave, and the server clears the screen
    assert not is_lit(screen)
    return 1000 * (appeared - start), 1000 * (painted - start)


def quit_game(process, environment):
    """As a player does: that is when the painted cards are kept for the next launch."""
    words = "search --onlyvisible --name Partie windowfocus --sync sleep 0.3 key ctrl+q"
    subprocess.run(["xdotool", *words.split()], env=environment, stderr=subprocess.DEVNULL)
    process.wait(20)


def main(*game):
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    game = game or (sys.executable, "run.py")
    with tempfile.TemporaryDirectory() as scratch, x_server(WIDTH, HEIGHT, "-fbdir", scratch) as x:
        scratch = Path(scratch)
        store_real_games(scratch / "few", 1)
        store_real_games(scratch / "many", 10_000)
        with (scratch / "Xvfb_screen0").open("rb") as file:
            screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        empty, times = [], defaultdict(list)
        for turn in range(ROUNDS):
            empty.append(launch([sys.executable, "-c", EMPTY_WINDOW], x, screen, is_lit))
            folders = {"First start": f"new{turn}", "1 game": "few", "10,000 games": "many"}
            for name, folder in folders.items():
                environment = x | {"CANFIELD_DATA_DIR": str(scratch / folder)}
                times[name].append(launch(game, environment, screen, shows_cards))
    baseline = [*map(median, zip(*empty, strict=True))]
    for name, samples in {"Empty PySide6 window": empty, **times}.items():
        appears, painted = map(median, zip(*samples, strict=True))
        print(
            f"{name}: appears in {appears:.0f} ms ({appears / baseline[0]:.2f} ×),",
            f"painted in {painted:.0f} ms ({painted / baseline[1]:.2f} ×)",
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
