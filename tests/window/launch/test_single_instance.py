"""Launches in processes of their own, which print what happens to them."""

import shutil
import subprocess
import sys
from contextlib import ExitStack

import pytest

from canfield.paths import PACKAGE
from tests.desktop import running

LAUNCH = """
import pathlib, sys
from PySide6.QtCore import QCoreApplication
from canfield.window.launch import single_instance
if sys.argv[2] == "impatient":
    single_instance._SECONDS_TO_ANSWER = single_instance._SECONDS_TO_START = 0.3
application = QCoreApplication([])
instance = single_instance.SingleInstance(pathlib.Path(sys.argv[1]))
if not instance.hand_over(sys.argv[2].encode):
    instance.received.connect(lambda message: print(message.decode(), flush=True))
    instance.replaced.connect(application.quit)
    if sys.argv[2] != "never listens":
        instance.listen()
    print("window", flush=True)
    if sys.argv[2] == "hangs":
        sys.stdin.readline()
    application.exec()
"""


@pytest.fixture
def start(folder):
    with ExitStack() as stack:

        def start(message="", data_folder=folder):
            command = [sys.executable, "-c", LAUNCH, str(data_folder), message]
            options = {
                "stdin": subprocess.PIPE,
                "stdout": subprocess.PIPE,
                "stderr": subprocess.STDOUT,
                "text": True,
            }
            return stack.enter_context(running(command, cwd=PACKAGE.parent, **options))

        yield start


def said(process):
    return process.stdout.readline().strip()


def hands_over(launch):
    return (said(launch), launch.wait(60)) == ("", 0)


def test_six_launches_at_once_give_one_window_that_hears_the_others(start, folder):
    launches = {str(number): start(str(number)) for number in range(6)}
    (first,) = [name for name, launch in launches.items() if said(launch) == "window"]
    window = launches.pop(first)
    assert [launch.wait(60) for launch in launches.values()] == [0] * 5
    assert {said(window) for _ in launches} == set(launches)
    assert not folder.exists()


def test_a_folder_has_one_window_however_it_is_written_and_even_once_deleted(start, folder):
    folder.mkdir()
    window = start()
    assert said(window) == said(start(data_folder=folder / "another")) == "window"
    shutil.rmtree(folder)
    assert hands_over(start("hello", folder / ".." / folder.name))
    assert said(window) == "hello"


def test_a_killed_window_blocks_nothing(start):
    window = start()
    said(window)
    window.kill()
    assert said(start()) == "window"
    assert hands_over(start())


def test_a_window_that_hangs_as_it_starts_is_replaced(start):
    said(start("never listens"))
    assert said(start("impatient")) == "window"


def test_a_hung_window_is_replaced_and_leaves_when_it_wakes(start):
    hung = start("hangs")
    said(hung)
    window = start("impatient")
    assert said(window) == "window"
    print(file=hung.stdin, flush=True)
    assert (said(hung), hung.wait(60)) == ("", 0)
    assert hands_over(start("hello"))
    assert said(window) == "hello"
