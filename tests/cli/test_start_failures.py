"""A game that cannot start says why."""

import ctypes
import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QLibraryInfo

from canfield.paths import PACKAGE

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="is about Linux's displays")


@pytest.fixture
def _x11_libraries():
    plugins = QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)
    try:
        ctypes.CDLL(f"{plugins}/platforms/libqxcb.so")
    except OSError as error:
        pytest.skip(f"Qt's X11 plugin does not load on this system: {error}")


@pytest.fixture
def start():
    """Starts the game, and gives the one line that it prints."""

    def start(program=("-m", "canfield"), **variables):
        unset = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE")
        environment = {name: value for name, value in os.environ.items() if name not in unset}
        result = subprocess.run(
            [sys.executable, *program, "--lang", "en"],
            cwd=PACKAGE.parent,
            env=environment | {"PYTHONUTF8": "1"} | variables,
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )
        assert (result.returncode, result.stderr.count("\n")) == (1, 1), result.stderr
        return result.stderr

    return start


@pytest.mark.usefixtures("_x11_libraries")
def test_no_display(start):
    assert "DISPLAY and WAYLAND_DISPLAY are not set" in start()


@pytest.mark.parametrize("variable", ["DISPLAY", "WAYLAND_DISPLAY"])
@pytest.mark.usefixtures("_x11_libraries")
def test_a_display_that_is_not_there(start, variable):
    assert "The display gone does not answer." in start(**{variable: "gone"})


@pytest.mark.parametrize("library", ["libxcb-icccm.so.4", "libEGL.so.1"], ids=["plugin", "Qt"])
@pytest.mark.usefixtures("_x11_libraries")
def test_a_broken_library_is_named_and_the_display_is_not_blamed(start, tmp_path, library):
    (tmp_path / library).write_text("damaged")
    message = start(LD_LIBRARY_PATH=str(tmp_path))
    assert (library in message, "DISPLAY" in message) == (True, False)


def test_a_missing_plugin_is_named(start):
    assert '"bogus"' in start(QT_QPA_PLATFORM="bogus")


def test_a_fault_before_the_window_shows_is_told_and_logged(start, folder):
    damaged = (
        "import sys, canfield.cli, canfield.window.commands.new_games as module;"
        "del module.NewGames.begin; sys.exit(canfield.cli.main())"
    )
    assert "no attribute 'begin'" in start(("-c", damaged), QT_QPA_PLATFORM="offscreen")
    assert "Traceback" in (folder / "errors.log").read_text("utf-8")
