"""Unexpected exceptions go to a file, and play goes on."""

import sys
import time
import traceback
from collections.abc import Callable
from pathlib import Path

from canfield import __version__

_LARGEST_LOG = 1_000_000


def install(folder: Path, tell: Callable[[Path | None], None]) -> None:
    """`tell` gets the log's path, or None if it could not be written."""
    sys.excepthook = lambda _kind, error, _trace: tell(write(folder, error))


def write(folder: Path, error: BaseException) -> Path | None:
    log = folder / "errors.log"
    heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')} Canfield {__version__} on {sys.platform}\n"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if log.exists() and log.stat().st_size > _LARGEST_LOG:
            log.replace(log.with_suffix(".old.log"))
        with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.writelines([heading, *traceback.format_exception(error), "\n"])
    except OSError:
        sys.__excepthook__(type(error), error, error.__traceback__)
        return None
    return log
