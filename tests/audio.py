"""A private PulseAudio server whose only output is a recording."""

import os
import subprocess
import tempfile
from array import array
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from tests.desktop import running
from tests.player import wait_until

RATE = 32_000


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
        command += ["-L", f"module-native-protocol-unix socket={socket} auth-anonymous=1"]
        with running(command, env=environment, stderr=subprocess.DEVNULL):
            ask = partial(subprocess.run, ["pactl", "info"], env=environment, capture_output=True)
            wait_until(lambda: ask().returncode == 0, seconds=20)
            yield environment


@contextmanager
def recording(environment):
    """Yields an array, which holds the samples once the block ends. They may exceed 1."""
    samples = array("f")
    command = ["parec", "-d", "null.monitor", "--format=float32le", "--channels=1"]
    command += [f"--rate={RATE}", "--latency-msec=10"]
    with tempfile.TemporaryFile() as file:
        with running(command, env=environment, stdout=file):
            wait_until(lambda: os.fstat(file.fileno()).st_size, seconds=20)
            yield samples
        file.seek(0)
        data = file.read()
    samples.frombytes(data[: len(data) // 4 * 4])
