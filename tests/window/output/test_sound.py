import os
import shutil
import subprocess
import sys
import wave
from array import array
from importlib.util import find_spec
from itertools import pairwise

import pytest

from canfield.paths import PACKAGE
from canfield.rules import Pile
from canfield.rules.moves import DRAW
from canfield.table.scene import Cue
from canfield.window.output.sound import FOLDER, TAKES, RateLimit, Sounds, file_name
from canfield.window.output.speaker import SILENT_END_MS
from tests.audio import RATE, audio_server, mute_system_sounds, recording
from tests.cases import WIN, link

NAMES = [file_name(sound, take) for sound in Cue for take in range(1, TAKES[sound] + 1)]
# Every kind of sound, many times over, in a process that stops at Qt's first complaint.
PLAYING = """
import itertools, os, sys
from PySide6.QtCore import QCoreApplication, QTimer, qInstallMessageHandler
from canfield.window.output.sound import Cue, Sounds
sys.modules.update(dict.fromkeys(sys.argv[2:]))
application = QCoreApplication([])
qInstallMessageHandler(lambda _, __, text: (print(text, flush=True), os._exit(1)))
sounds, kinds = Sounds(), itertools.cycle(Cue)
sounds.load()
timer = QTimer(interval=10)
timer.timeout.connect(lambda: sounds.play(next(kinds), 5))
timer.start()
QTimer.singleShot(int(sys.argv[1]), application.quit)
application.exec()
"""


def samples_of(name):
    with wave.open(str(FOLDER / name)) as file:
        assert file.getparams()[:3] == (1, 2, RATE)
        return array("h", file.readframes(file.getnframes()))


def play_in_a_process(environment, milliseconds, *missing_modules):
    command = [sys.executable, "-c", PLAYING, str(milliseconds), *missing_modules]
    result = subprocess.run(
        command, cwd=PACKAGE.parent, env=environment, capture_output=True, timeout=60
    )
    assert (result.returncode, result.stdout, result.stderr) == (0, b"", b"")


@pytest.fixture
def sounds(qapp, monkeypatch):
    """Sounds on a clock that moves a second at each reading, with what they played."""
    seconds = iter(range(1000))
    monkeypatch.setattr("canfield.window.output.sound.perf_counter", lambda: next(seconds))
    sounds = Sounds()
    sounds.heard = []
    sounds.played.connect(lambda name, volume: sounds.heard.append((name, volume)))
    return sounds


def test_each_file_starts_at_once_stays_soft_and_ends_in_silence():
    assert sorted(file.name for file in FOLDER.iterdir()) == sorted(NAMES)
    for name in NAMES:
        samples = samples_of(name)
        peak = max(map(abs, samples))
        assert 0.03 < peak / 32768 < 0.45, name
        assert abs(samples[0]) < 0.01 * peak < 0.1 * max(map(abs, samples[: RATE // 100])), name
        assert not any(samples[-RATE * SILENT_END_MS // 1000 :]), name


def test_the_note_rises_with_the_pile(sounds):
    for step in range(1, 14):
        sounds.play(Cue.FOUNDATION, step)
    notes = [samples_of(name)[RATE // 10 : RATE // 5] for name, _ in sounds.heard]
    crossings = [sum(a < 0 <= b for a, b in pairwise(note)) for note in notes]
    assert crossings == sorted(set(crossings))
    assert len(crossings) == 13


def test_a_sound_is_never_the_same_twice_running(sounds):
    for _ in range(30):
        sounds.play(Cue.DRAW)
    assert all(first[0] != second[0] for first, second in pairwise(sounds.heard))
    assert {name for name, _ in sounds.heard} <= set(NAMES)


def test_volume_and_mute(sounds):
    for percent, muted in ((100, False), (100, True), (0, False), (50, False)):
        sounds.set_volume(percent)
        sounds.set_muted(muted)
        sounds.play(Cue.LAND)
    (_, full), (_, half) = sounds.heard
    assert 0.2 < half <= 0.25 < 0.8 < full <= 1


def test_a_fast_run_is_thinned_and_softened_but_the_win_is_whole():
    limit = RateLimit()
    gains = [limit.gain(Cue.FOUNDATION, tick / 100) for tick in range(200)]
    assert gains[0] == 1
    assert 30 <= sum(map(bool, gains)) <= 40
    assert sum(gain**2 for gain in gains[100:]) < 4.5  # the power of four lone notes a second
    assert limit.gain(Cue.WIN, 2) == limit.gain(Cue.FOUNDATION, 3) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="only there can the devices be hidden")
@pytest.mark.parametrize("missing_modules", [[], ["PySide6.QtMultimedia"]])
def test_without_a_device_or_the_library_nothing_complains(tmp_path, missing_modules):
    nowhere = {"PULSE_SERVER": f"unix:{tmp_path}/none", "PIPEWIRE_RUNTIME_DIR": str(tmp_path)}
    play_in_a_process(os.environ | nowhere | {"CANFIELD_SILENT": ""}, 400, *missing_modules)


@pytest.mark.skipif(
    not (shutil.which("pulseaudio") and find_spec("PySide6.QtMultimedia")),
    reason="needs PulseAudio and Qt Multimedia",
)
def test_every_sound_at_once_is_heard_though_system_sounds_are_muted_and_does_not_clip():
    with audio_server() as environment, recording(environment) as heard:
        mute_system_sounds(environment)
        play_in_a_process(environment, 3000)
    assert 0.05 < max(map(abs, heard.samples)) < 0.9


def test_a_card_sounds_as_it_arrives_whatever_else_moves(launch):
    player, heard = launch(link(WIN.deal)), []
    player.table.cued.connect(lambda cue, _: heard.append(Cue(cue)))
    for move in WIN.moves[:40]:
        if move == DRAW:
            player.draw()
        else:
            target = player.game.position.landing(move)
            after = player.game.position.stages(move)[0]
            place = player.table.geometry.placements(after, target)[-move.size].corner
            way = place - player.outline(move.source, move.size).topLeft()
            start = player.point(move.source, move.size)
            player.drag(start, start + way.toPoint())
            assert heard[-1] in (Cue.LAND, Cue.FOUNDATION), "dropped on its very place"
        player.settle()


def test_a_tapped_card_is_silent_until_it_has_flown(launch):
    player, heard = launch(link(1), animation="slow"), []
    player.table.cued.connect(lambda cue, _: heard.append(Cue(cue)))
    player.click(Pile.RESERVE)
    assert heard == []
    player.settle()
    assert heard == [Cue.LAND]
