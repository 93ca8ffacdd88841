"""A whole game at full volume, recorded from a null sink: timing, level, clipping and cost.

python -m tests.benchmarks.sound [RECORDING.wav]
"""

import os
import subprocess
import sys
import tempfile
import time
import wave
from array import array
from collections import Counter
from math import inf, log10, sqrt
from statistics import median

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtWidgets import QApplication

from canfield.rules import Pile
from canfield.rules.moves import DRAW
from tests.audio import RATE, audio_server, recording
from tests.benchmarks.footprint import cpu_seconds, resident_mib
from tests.cases import WIN, link
from tests.desktop import running, x_server
from tests.player import Player, wait

AUDIBLE = 0.004
ARRIVED = 0.1  # of a card's width from its place
IDLE_SECONDS = 20


class Listener:
    """Notes when each sound is asked for, and when the card that was played arrives."""

    def __init__(self, player, heard):
        self.player, self.heard = player, heard
        self.start = inf
        """When the recording began: its file is never ahead of the sound."""
        self.sounds, self.arrivals, self.flying = [], [], None
        player.window.sounds.played.connect(
            lambda name, _: self.sounds.append((time.monotonic(), name.rpartition("-")[0]))
        )
        self.timer = QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
        self.timer.timeout.connect(self._look)
        self.timer.start()

    def play(self, move, miss):
        """Drag a card, and drop it `miss` card widths beside its place."""
        player = self.player
        if move == DRAW:
            player.draw()
            return
        item, target = player.item(move.source, move.size), player.game.position.landing(move)
        player.lift(move.source, move.size)
        wait(250)
        after = player.game.position.stages(move)[0]
        home = player.table.geometry.placements(after, target)[-move.size].corner
        width = player.table.geometry.card.width()
        end = player.view.mapTo(player.window, home.toPoint())
        end += QPoint(round((0.15 + miss) * width), round(0.05 * width))
        player.move(end)
        player.release(end)
        self.flying = item, home, ARRIVED * width, miss

    def _look(self):
        self.start = min(self.start, time.monotonic() - self.heard.seconds())
        if self.flying:
            item, home, near, miss = self.flying
            if (item.pos() - home).manhattanLength() <= near:
                self.arrivals.append((time.monotonic(), miss))
                self.flying = None

    def onset(self, moment):
        """When a sound begins after that moment, if there was silence before it."""
        first, samples = round((moment - self.start) * RATE), self.heard.samples
        if max(map(abs, samples[first - RATE // 50 : first])) >= AUDIBLE:
            return None
        loud = (n for n in range(first, first + RATE // 3) if abs(samples[n]) >= AUDIBLE)
        return self.start + next(loud, inf) / RATE


def decibels(samples):
    """The peak, and the power of the loudest 400 ms."""
    span = RATE * 2 // 5
    starts = range(0, len(samples) - span, span // 4)
    power = max(sum(x * x for x in samples[start : start + span]) for start in starts) / span
    peak = max(map(abs, samples))
    return f"peak {20 * log10(peak):.1f} dBFS, loudest 400 ms {20 * log10(sqrt(power)):.1f} dBFS"


def report(name, seconds):
    low, middle, high = (1000 * pick(seconds) for pick in (min, median, max))
    print(f"{name}: median {middle:.0f} ms, from {low:.0f} to {high:.0f} ({len(seconds)})")


def record_a_game(environment):
    player = Player.at_new_window(None, link(1), size=(1280, 800), volume=100)
    with recording(environment) as heard:
        listener = Listener(player, heard)
        wait(1500)
        player.window.new_games.open(link(WIN.deal))
        wait(1500)
        player.click(Pile.FOUNDATION_1)
        for place, move in enumerate(WIN.moves):
            wait(600)
            listener.play(move, miss=(0.03, 0.45)[place % 2])
        wait(7000)
        calm = round(heard.seconds() * RATE)
        player.window.session.replay()
        for move in WIN.moves:
            wait(30)
            player.window.session.play(move)
        wait(7000)
    player.quit()
    return listener, calm


def report_game(listener, calm):
    samples = listener.heard.samples
    print(dict(Counter(name for _, name in listener.sounds)))
    delays = [onset - at for at, _ in listener.sounds if (onset := listener.onset(at))]
    print(f"Asked for in silence and not heard: {delays.count(inf)} of {len(delays)}")
    report("From play() to the sink", [delay for delay in delays if delay < inf])
    landings = [at for at, name in listener.sounds if name in ("land", "foundation")]
    lags = {}
    for arrival, miss in listener.arrivals:
        if onset := listener.onset(min(landings, key=lambda at: abs(at - arrival))):
            lags.setdefault(miss, []).append(onset - arrival)
    for miss, seconds in sorted(lags.items()):
        report(f"From arrival to the sink, dropped {miss} card widths away", seconds)
    print(f"A calm game: {decibels(samples[:calm])}")
    print(f"The same, a move every 30 ms: {decibels(samples[calm:])}")
    print(f"Clipped samples: {sum(abs(sample) >= 1 for sample in samples)}")


def report_cost(environment, name):
    with tempfile.TemporaryDirectory() as folder:
        environment = environment | {"CANFIELD_DATA_DIR": folder}
        with running([sys.executable, "-m", "canfield", "1"], env=environment) as game:
            words = "search --sync --onlyvisible --name Partie windowfocus --sync"
            subprocess.run(["xdotool", *words.split()], env=environment, check=True)
            words = "sleep 2 key --delay 300 d d d sleep 5"
            subprocess.run(["xdotool", *words.split()], env=environment, check=True)
            before = cpu_seconds(game.pid)
            time.sleep(IDLE_SECONDS)
            share = 100 * (cpu_seconds(game.pid) - before) / IDLE_SECONDS
            print(f"{name}: {resident_mib(game.pid):.1f} MiB, {share:.2f} % CPU at rest")


def main(path=None):
    with x_server() as display:
        os.environ.update(display)
        with audio_server() as environment:
            os.environ.update(environment)
            application = QApplication([])
            listener, calm = record_a_game(environment)
            application.shutdown()
            report_game(listener, calm)
            if path:
                with wave.open(path, "wb") as file:
                    file.setparams((1, 2, RATE, 0, "NONE", ""))
                    clipped = (min(max(sample, -1), 1) for sample in listener.heard.samples)
                    file.writeframes(array("h", (round(32767 * sample) for sample in clipped)))
            report_cost(environment, "With sound")
            report_cost(environment | {"CANFIELD_SILENT": "1"}, "Without")


if __name__ == "__main__":
    main(*sys.argv[1:])
