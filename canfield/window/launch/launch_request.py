"""What a launch asks for, and how an open window carries it out."""

import os
import sys
from typing import TYPE_CHECKING, NamedTuple, Self

from PySide6.QtCore import Qt, QTimer

from canfield.rules import RULE_SETS, Link, RuleSet, parse_link

if TYPE_CHECKING:
    from canfield.window.main_window import MainWindow

# A Wayland compositor only raises a window that shows the token of a recent launch.
_TOKEN = "XDG_ACTIVATION_TOKEN"
_ANY_PROCESS = -1
_SECOND_REQUEST_MS = 150


class LaunchRequest(NamedTuple):
    link: Link | None = None
    rules: RuleSet | None = None
    language: str | None = None
    text: str | None = None
    """A link from the system, not yet read: its faults are explained in the window."""
    activation_token: str | None = None

    def encode(self) -> bytes:
        import json  # not at the top: a first launch has no use for it

        plain = {"link": self.link and str(self.link), "rules": self.rules and self.rules.name}
        return json.dumps(self._asdict() | plain).encode()

    @classmethod
    def decode(cls, message: bytes) -> Self:
        import json

        link, rules, *others = map(json.loads(message).get, cls._fields)
        return cls(link and parse_link(link), RULE_SETS.get(rules), *others)


def take_activation_token() -> None:
    """Launchers built on older GLib give the token only under its X11 name."""
    if token := os.environ.get("DESKTOP_STARTUP_ID"):
        os.environ.setdefault(_TOKEN, token)


def message_for_open_window(request: LaunchRequest) -> bytes:
    """Also passes on this launch's right to come to the front."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
    return request._replace(activation_token=os.environ.get(_TOKEN)).encode()


def answer_launch(window: "MainWindow", message: bytes) -> None:
    """Do what a second launch asked for, and come to the front."""
    request = LaunchRequest.decode(message)
    if request.language:
        window.settings.change(language=request.language, remember=False)
    if request.link or request.rules or request.text:
        window.handlers.dialogs.close()  # it would hide the deal, or the reason for refusing it
    window.new_games.open_request(request.link, request.rules)
    if request.text:
        window.new_games.open_text(request.text)
    if request.activation_token:
        os.environ[_TOKEN] = request.activation_token
    if window.isMinimized():
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.raise_()
    window.activateWindow()
    # X11 refuses a request dated from the window's last event, which may be long ago. The refusal
    # marks the window as wanting attention, and so gives a second request a recent date.
    QTimer.singleShot(_SECOND_REQUEST_MS, window, window.activateWindow)
