"""A private X server, for the tests and benchmarks that need a real window."""

import os
import subprocess
from contextlib import contextmanager


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def x_server(width=1400, height=900, *options):
    """Yields the environment in which programs use the server."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{width}x{height}x24"]
    command += options
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            display = f":{int(server.stdout.readline())}"
            yield {
                **os.environ,
                "DISPLAY": display,
                "QT_QPA_PLATFORM": "xcb",
                "QT_SCALE_FACTOR": "1",
            }
        finally:
            server.terminate()
