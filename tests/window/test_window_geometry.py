import re
import shutil
import subprocess
import sys
import time

import pytest
from PySide6.QtWidgets import QMainWindow

from canfield.paths import PACKAGE
from canfield.window.settings import Settings
from canfield.window.window_geometry import WindowGeometry
from tests.desktop import running, x_server
from tests.player import wait, wait_until

PLACED_WINDOW = """
import pathlib, sys
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QApplication, QMainWindow
from canfield.window.window_geometry import WindowGeometry
from canfield.window.settings import Settings
application, window = QApplication([]), QMainWindow(windowTitle="Placed")
placement = WindowGeometry(window, Settings(pathlib.Path(sys.argv[1])))
QShortcut("F11", window).activated.connect(placement.toggle_full_screen)
QShortcut("F10", window).activated.connect(
    lambda: window.showNormal() if window.isMaximized() else window.showMaximized()
)
window.show()
application.exec()
"""


@pytest.fixture
def open_window(qtbot, folder):
    def open_window():
        window = QMainWindow()
        qtbot.addWidget(window)
        window.window_geometry = WindowGeometry(window, Settings(folder))
        window.show()
        return window

    return open_window


def test_the_size_is_stored_without_closing(open_window, folder):
    window = open_window()
    window.resize(620, 510)
    wait_until(lambda: Settings(folder).window_place)
    assert open_window().size() == window.size()


def test_closing_stores_at_once(open_window):
    window = open_window()
    window.resize(620, 510)
    window.window_geometry.toggle_full_screen()
    window.close()
    again = open_window()
    assert again.isFullScreen()
    again.window_geometry.toggle_full_screen()
    wait(10)
    assert again.size().toTuple() == (620, 510)


@pytest.mark.parametrize("maximised", [False, True])
def test_the_place_that_version_1_stored_opens(open_window, qtbot, folder, maximised):
    old = QMainWindow()
    qtbot.addWidget(old)
    old.resize(620, 510)
    old.show()
    if maximised:
        old.showMaximized()
    Settings(folder).window_place = old.saveGeometry()
    window = open_window()
    assert (window.isMaximized(), window.normalGeometry().width()) == (maximised, 620)


@pytest.mark.skipif(
    not all(map(shutil.which, ("Xvfb", "xdotool", "openbox"))), reason="needs a window manager"
)
def test_a_killed_window_comes_back_through_each_of_its_states(qapp, folder):
    with x_server(1400, 900) as environment:

        def xdotool(words):
            command = ["xdotool", *words.split()]
            return subprocess.check_output(command, env=environment, encoding="utf-8", timeout=60)

        def wait_for(is_right):
            def size():
                return tuple(
                    map(int, re.findall(r"\d+", xdotool(f"getwindowgeometry {handle}"))[-2:])
                )

            wait_until(lambda: is_right(*size()), seconds=20)
            time.sleep(0.5)

        command = [sys.executable, "-c", PLACED_WINDOW, str(folder)]
        find = "search --sync --onlyvisible --name ^Placed$ windowactivate --sync getactivewindow"
        with running(["openbox"], env=environment, stderr=subprocess.DEVNULL):
            with running(command, env=environment, cwd=PACKAGE.parent):
                handle = xdotool(find)
                xdotool(f"windowsize {handle} 700 500")
                wait_for(lambda *size: size == (700, 500))
                xdotool("key F10")
                wait_for(lambda width, _: width == 1400)
                xdotool("key F11")
                wait_for(lambda *size: size == (1400, 900))
            with running(command, env=environment, cwd=PACKAGE.parent):
                handle = xdotool(find)
                wait_for(lambda *size: size == (1400, 900))
                xdotool("key F11")
                wait_for(lambda width, height: width == 1400 and height < 900)
                xdotool("key F10")
                wait_for(lambda *size: size == (700, 500))
