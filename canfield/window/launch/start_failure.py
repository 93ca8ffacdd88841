"""Tells the player why there is no window. It does without Qt, which may be what failed."""

import os
import re
import sys
from collections.abc import Sequence

from canfield.language import tr

_OLDEST_WINDOWS_BUILD = 17763
_MAC_ALERT = "on run argv\ndisplay alert (item 1 of argv) as critical\nend run"
_BOXES = (
    ("osascript", "-e", _MAC_ALERT),
    ("zenity", "--error", "--no-markup", "--title", "Canfield", "--text"),
    ("kdialog", "--title", "Canfield", "--error"),
    ("notify-send", "Canfield"),
    ("xmessage", "-center"),
)


def report(cause: str) -> None:
    message = tr("The game cannot start. {cause}").format(cause=cause)
    if sys.stderr:
        print(f"canfield: {message}", file=sys.stderr, flush=True)
    # A Windows program that has a standard error stream was started from a console or a script.
    if not sys.stderr or (sys.platform != "win32" and not sys.stderr.isatty()):
        show_in_a_box(message)


def show_in_a_box(message: str) -> None:
    """For a game that was started from its icon, where nobody reads what it prints."""
    if sys.platform == "win32":
        import ctypes

        error_icon = 0x10
        ctypes.windll.user32.MessageBoxW(None, message, "Canfield", error_icon)
        return
    import shutil
    import subprocess

    if box := next((box for box in _BOXES if shutil.which(box[0])), None):
        subprocess.Popen([*box, message], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def cause_of_import_error(error: ImportError) -> str:
    if sys.platform == "win32" and sys.getwindowsversion().build < _OLDEST_WINDOWS_BUILD:
        return tr("It needs Windows 10 version 1809 or newer.")
    return tr("One of its parts, or a system library, cannot be loaded: {error}").format(
        error=error
    )


def cause_in_qt_log(log: Sequence[str]) -> str:
    """`log` is what Qt said while it looked for a screen, up to its fatal message."""
    display = os.environ.get("WAYLAND_DISPLAY") or os.environ.get("DISPLAY")
    if unloadable := re.findall(" cannot load: (.*)", "\n".join(log)):
        return cause_of_import_error(ImportError(unloadable[-1]))
    if not any(re.search("connect to display|create wl_display", line) for line in log):
        return " ".join(log[0].split())
    if display:
        return tr("The display {name} does not answer.").format(name=display)
    return tr("There is no display for the window: DISPLAY and WAYLAND_DISPLAY are not set.")
