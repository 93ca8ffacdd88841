"""A private PulseAudio server whose only output is a recording."""

import os
import subprocess
import tempfile
import time
from array import array
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from tests.desktop import running

RATE = 32_000


def sleep_until(condition):
    """Needs no Qt application: the server must be there before one is."""
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)


@contextmanager
def audio_server():
    """Yields the environment in which the game plays into that server, and nowhere else."""
    with tempfile.TemporaryDirectory() as folder:
        socket = Path(folder, "socket")
        places = ("XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "PIPEWIRE_RUNTIME_DIR")
        environment = os.environ | dict.fromkeys(places, folder)
        environment |= {"PULSE_SERVER": f"unix:{socket}", "CANFIELD_SILENT": ""}
        command = ["pulseaudio", "-n", "--exit-idle-time=-1", "--disable-shm", "--use-pid-file=no"]
        command += ["-L", f"module-null-sink rate={RATE} channels=1 format=float32le"]
        command += ["-L", "module-stream-restore"]  # as on a desktop
        command += ["-L", f"module-native-protocol-unix socket={socket} auth-anonymous=1"]
        with running(command, env=environment, stderr=subprocess.DEVNULL):
            ask = partial(subprocess.run, ["pactl", "info"], env=environment, capture_output=True)
            sleep_until(lambda: ask().returncode == 0)
            yield environment


def mute_system_sounds(environment):
    """As a desktop's settings do: the server then mutes every stream in the role of an event."""
    pactl = partial(subprocess.run, env=environment, capture_output=True, text=True, check=True)
    event = ["pacat", "--property=media.role=event", "/dev/zero"]
    with running(event, env=environment):
        sleep_until(lambda: pactl(["pactl", "list", "short", "sink-inputs"]).stdout)
        stream = pactl(["pactl", "list", "short", "sink-inputs"]).stdout.split()[0]
        pactl(["pactl", "set-sink-input-mute", stream, "1"])


class Recording:
    """Its samples are there once it has ended. They may exceed 1."""

    def __init__(self, file):
        self.file, self.samples = file, array("f")

    def seconds(self):
        """How much has been recorded so far."""
        return os.fstat(self.file.fileno()).st_size / self.samples.itemsize / RATE


@contextmanager
def recording(environment):
    command = ["parec", "-d", "null.monitor", "--format=float32le", "--channels=1"]
    command += [f"--rate={RATE}", "--latency-msec=10"]
    with tempfile.TemporaryFile() as file:
        result = Recording(file)
        with running(command, env=environment, stdout=file):
            sleep_until(result.seconds)
            yield result
        file.seek(0)
        data = file.read()
    result.samples.frombytes(data[: len(data) // 4 * 4])
