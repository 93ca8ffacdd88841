"""Commands whose output or workers are taken away."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from canfield.paths import PACKAGE
from tests.desktop import running
from tests.player import wait_until
from tests.test_end_to_end import is_alive

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and /proc")


def canfield(words, stdout):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    command = [sys.executable, "-m", "canfield", *words.split(), "--lang", "en"]
    return running(
        command,
        cwd=PACKAGE.parent,
        env=environment,
        stdout=stdout,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    )


@pytest.mark.parametrize("words", ["show 1", "--help"])
def test_a_closed_pipe_ends_a_command_quietly(words):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe, canfield(words, pipe) as process:
        assert (process.communicate(timeout=60)[1], process.returncode) == ("", 141)


@pytest.mark.parametrize("words", ["show 1", "--version", "solve 1-9 --jobs 2"])
def test_a_full_disk_is_named(words):
    with Path("/dev/full").open("w") as disk, canfield(words, disk) as process:
        errors = process.communicate(timeout=60)[1]
    assert errors.endswith("canfield: The command could not finish. The disk is full.\n")
    assert (process.returncode, "Traceback" in errors) == (1, False)


def workers_of(process):
    process.stdout.readline()
    children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text()
    return [int(pid) for pid in children.split()]


@pytest.mark.skipif(sys.version_info >= (3, 14), reason="the workers are no longer its children")
def test_solve_says_where_it_stopped_when_a_worker_dies():
    with canfield("solve 1-100000 --jobs 2", subprocess.PIPE) as process:
        os.kill(workers_of(process)[-1], signal.SIGKILL)
        printed = 1 + len(process.stdout.readlines())
        errors = process.stderr.read()
        assert process.wait(60) == 1
    assert errors.endswith(f"at deal {printed + 1}.\n")
    assert errors.count("\n") == 2


def test_a_worker_that_dies_between_two_answers_is_blamed_on_the_second():
    script = """
from multiprocessing import active_children
from canfield.cli.solve import in_order

answers = in_order(abs, range(1, 100_000), jobs=2)
next(answers)
active_children()[0].kill()
while active_children():  # the pool ends the other worker once it knows
    pass
next(answers)
"""
    command = [sys.executable, "-c", script]
    run = subprocess.run(command, cwd=PACKAGE.parent, capture_output=True, text=True, timeout=60)
    assert run.stderr.endswith("at deal 2.\n")


def test_the_workers_do_not_outlive_solve(qapp):
    with canfield("solve 1-100000 --jobs 2", subprocess.PIPE) as process:
        workers = workers_of(process)
    assert len(workers) >= 2
    wait_until(lambda: not any(map(is_alive, workers)), seconds=20)
