"""The real program in a real window, played by xdotool."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint

from canfield.paths import PACKAGE
from canfield.rules.moves import DRAW
from tests.cases import WIN, link
from tests.desktop import running, x_server
from tests.player import wait_until
from tests.stored import latest_on_disk

pytestmark = pytest.mark.skipif(
    not ((shutil.which("Xvfb") and shutil.which("xdotool")) or os.environ.get("REQUIRE_XVFB")),
    reason="needs Xvfb and xdotool",
)

OTHER_PROGRAM = """
from PySide6.QtWidgets import QApplication, QLineEdit
application, field = QApplication([]), QLineEdit(windowTitle="Mail")
field.showMaximized()
application.exec()
"""


def gestures(twin):
    """xdotool's words for the winning line, with places taken from a window of the same size."""
    for move in WIN.moves:
        middle = QPoint(twin.table.geometry.card.toSize().width() // 3, 4)
        start = twin.point(move.source, move.size) + middle
        if move == DRAW:
            start += QPoint(0, 50)
        end = start if move == DRAW else twin.point(twin.game.position.landing(move)) + middle
        grab = f"mousemove {start.x()} {start.y()} mousedown 1"
        yield f"{grab} mousemove {end.x()} {end.y()} mouseup 1"
        twin.session.play(move)


def is_alive(pid):
    stat = Path(f"/proc/{pid}/stat")
    try:
        return stat.read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def test_a_deal_is_won_by_mouse_and_survives_a_kill_that_the_solver_does_not(launch, tmp_path):
    folder = tmp_path / "real"
    twin = launch(link(WIN.deal), size=(1000, 700), animation="none")

    def stored():
        return latest_on_disk(folder).link

    with x_server() as environment:
        environment["CANFIELD_DATA_DIR"] = str(folder)

        def xdotool(words):
            command = ["xdotool", *words.split()]
            return subprocess.check_output(command, env=environment, encoding="utf-8", timeout=60)

        command = [sys.executable, "run.py", f"?deal={WIN.deal}"]
        with running(command, env=environment, cwd=PACKAGE.parent) as game:
            window = xdotool(f"search --sync --onlyvisible --name Partie.n.*{WIN.deal}").strip()
            xdotool(f"windowmove {window} 0 0 windowsize --sync {window} 1000 700")
            children = Path(f"/proc/{game.pid}/task/{game.pid}/children")
            xdotool(f"windowfocus --sync {window} key h")  # so that there is a worker
            wait_until(children.read_text)
            xdotool("key Escape")
            (solver,) = children.read_text().split()
            for gesture in gestures(twin):
                xdotool(gesture)
            wait_until(lambda: stored() == WIN, seconds=20)
            assert is_alive(solver)
        wait_until(lambda: not is_alive(solver), seconds=10)
    assert stored() == WIN
    assert not (folder / "errors.log").exists()


@pytest.mark.skipif(
    not shutil.which("metacity"), reason="needs a window manager that guards the focus"
)
def test_a_link_brings_the_window_to_the_front(qapp):
    with x_server() as environment:
        environment |= {"GSETTINGS_BACKEND": "memory", "DBUS_SESSION_BUS_ADDRESS": "disabled:"}

        def ask(*command):
            return subprocess.check_output(command, env=environment, encoding="utf-8", timeout=60)

        def window_named(name):
            return ask("xdotool", "search", "--sync", "--onlyvisible", "--name", name).strip()

        game, options = [sys.executable, "run.py"], {"env": environment, "cwd": PACKAGE.parent}
        with (
            running(
                ["metacity", "--sm-disable", "--compositor=none"],
                stderr=subprocess.DEVNULL,
                **options,
            ),
            running(game, **options),
        ):
            window = window_named("Partie.n")
            with running([sys.executable, "-c", OTHER_PROGRAM], **options):
                ask("xdotool", "windowactivate", "--sync", window_named("^Mail$"), "type", "hello")
                subprocess.run([*game, "--handle-link", "canfield://42"], check=True, **options)
                wait_until(lambda: ask("xdotool", "getactivewindow").strip() == window, seconds=10)
