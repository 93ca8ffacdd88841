"""Tells the file that a run opened from another one that is put in its place.

SQLite cannot: it would apply the log of the first to the second, and ruin it. So each run writes a
random number, its stamp, in the header of the file, and repeats it in the log.
"""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection

from canfield.engine.storage import database

# From https://sqlite.org/fileformat.html
_LOG_HEADER, _FRAME_HEADER = 32, 24
_PAGE_SIZE_IN_LOG, _STAMP_IN_PAGE = slice(8, 12), slice(68, 72)


def renew(connection: Connection) -> int | None:
    """Give the file a new stamp. None if a reader keeps it from getting past the log."""
    if not _empty_log(connection):
        return None
    stamp = 1 + int.from_bytes(os.urandom(4)) // 4
    (synchronous,) = connection.execute("PRAGMA synchronous").fetchone()
    connection.execute("PRAGMA synchronous = OFF")  # only the stamp is at stake, and a launch waits
    try:
        connection.execute(f"PRAGMA application_id = {stamp}")
        in_file = _empty_log(connection)
    finally:
        connection.execute(f"PRAGMA synchronous = {synchronous}")
    repeat(connection)
    return stamp if in_file else None


def repeat(connection: Connection) -> None:
    """Put the header in the log, which may have been emptied since the last write."""
    connection.execute(f"PRAGMA application_id = {of_connection(connection)}")


def of_connection(connection: Connection) -> int:
    """0 for a database that has never been stamped."""
    return int(connection.execute("PRAGMA application_id").fetchone()[0])


def of_file(path: Path) -> int | None:
    """The stamp in the file itself, whatever its log says. None if it is no database."""
    with (
        suppress(sqlite3.Error),
        closing(database.connect(path, database.FILE_ALONE)) as connection,
    ):
        connection.execute("PRAGMA writable_schema = ON")  # a kill can leave it cut short
        return of_connection(connection)
    return None


def is_in_log(path: Path, stamp: int | None) -> bool:
    """Whether the log beside a file was written under that stamp."""
    try:
        log = database.part_of(path, "-wal").read_bytes()
    except FileNotFoundError:
        return False
    size = _FRAME_HEADER + int.from_bytes(log[_PAGE_SIZE_IN_LOG])
    frames = (log[start : start + size] for start in range(_LOG_HEADER, len(log), size))
    headers = (frame[_FRAME_HEADER:] for frame in frames if int.from_bytes(frame[:4]) == 1)
    return any(int.from_bytes(page[_STAMP_IN_PAGE]) == stamp for page in headers)


def drop_stale_log(path: Path, old_stamp: int | None) -> None:
    """Remove the log of a file that is gone. One that came with the new file is left."""
    if old_stamp and old_stamp != of_file(path) and is_in_log(path, old_stamp):
        for ending in database.PARTS[1:]:
            database.part_of(path, ending).unlink(missing_ok=True)


def _empty_log(connection: Connection) -> bool:
    (busy, _, _) = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    return not busy
