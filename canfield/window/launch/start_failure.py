"""Tells the player why there is no window. It does without Qt, which may be what failed."""

import os
import re
import sys
from collections.abc import Sequence
from contextlib import suppress

from canfield.language import tr

_OLDEST_WINDOWS_BUILD = 17763


def complain(message: str) -> None:
    """To standard error. Windows gives a program that is started from its icon a box instead."""
    if sys.platform == "win32" and sys.stderr is None:
        import ctypes

        error_icon = 0x10
        ctypes.windll.user32.MessageBoxW(None, message, "Canfield", error_icon)
    else:
        with suppress(OSError):
            print(f"canfield: {message}", file=sys.stderr, flush=True)


def report(cause: str) -> None:
    complain(tr("The game cannot start. {cause}").format(cause=cause))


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
