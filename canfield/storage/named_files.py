"""Tells a file from a deal, in what is typed, pasted, dropped or sent by the desktop."""

import re
from contextlib import suppress
from pathlib import Path

EXPORT_SUFFIX = ".canfield"
SUFFIXES = (EXPORT_SUFFIX, ".sqlite3")

_ADDRESS = re.compile(r"(?i)file:(//(localhost)?(?=/))?")


def named_file(text: str) -> Path | None:
    """The absolute path of a file that exists, or that is named as an export or a database is.

    Of a list of addresses, as when several files are dropped, it prefers one that is so named.
    """
    text = text.strip().strip("\"'")  # Windows copies a path with quotes
    if _ADDRESS.match(text):
        from urllib.request import url2pathname  # slow to import

        names = [url2pathname(_ADDRESS.sub("", line, 1)) for line in text.splitlines()]
        text = next(filter(_has_suffix, names), names[0])
    elif text.isdecimal() or "://" in text or "\n" in text:
        return None
    with suppress(OSError, RuntimeError, ValueError):  # any text may come, however long
        path = Path(text).expanduser()
        if _has_suffix(text) or path.is_file():
            return path.absolute()
    return None


def is_an_export(text: str) -> bool:
    """Whether a text is what an export holds, rather than its name."""
    return re.match(r'\ufeff?\s*\{\s*"format":\s*"canfield-export"', text) is not None


def with_export_suffix(path: Path) -> Path:
    """What follows a dot in a name, as in a date, is not taken for a suffix."""
    has_it = path.name.lower().endswith(EXPORT_SUFFIX)
    return path if has_it else path.with_name(path.name + EXPORT_SUFFIX)


def _has_suffix(name: str) -> bool:
    return name.lower().endswith(SUFFIXES)
