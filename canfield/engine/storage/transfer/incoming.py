"""Reads a file that is to be imported, an export or a database, and leaves it as it is."""

import sqlite3
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from canfield.engine.storage import database
from canfield.engine.storage.migrations import version_of
from canfield.engine.storage.transfer import export_format
from canfield.engine.storage.transfer.errors import MAX_GAMES, MAX_MEGABYTES, Cause, TransferError
from canfield.engine.storage.transfer.export_format import LEFT_OUT_TABLES, Counts
from canfield.engine.storage.transfer.reports import Steps, between
from canfield.engine.storage.transfer.sifting import sift

_SHARE_OF_LOADING = 0.4


class Incoming(NamedTuple):
    connection: Connection
    """In memory, and of today's version."""
    skipped: Counts


def read(path: Path) -> Steps[Incoming]:
    """Raises TransferError."""
    try:
        if _is_database(path):
            connection = _read_database(path)
            expected = _counts(connection)
        else:
            connection, expected = yield from between(
                0, _SHARE_OF_LOADING, export_format.read(path)
            )
    except (FileNotFoundError, NotADirectoryError):
        raise TransferError(Cause.MISSING, path) from None
    except OSError:
        raise TransferError(Cause.UNREADABLE, path) from None
    if database.row_count(connection, "games") > MAX_GAMES:
        raise TransferError(Cause.TOO_LARGE, path)
    for table in LEFT_OUT_TABLES:
        connection.execute(f"DELETE FROM {table}")
    yield from between(_SHARE_OF_LOADING, 1, sift(connection))
    kept = _counts(connection)
    skipped = Counts(max(0, expected.games - kept.games), max(0, expected.rows - kept.rows))
    return Incoming(connection, skipped)


def _is_database(path: Path) -> bool:
    size = path.stat().st_size
    if not path.is_file():  # a pipe could be waited on for ever
        raise TransferError(Cause.FOREIGN, path)
    if size > MAX_MEGABYTES * 10**6:
        raise TransferError(Cause.TOO_LARGE, path)
    with path.open("rb") as file:
        return file.read(len(database.FIRST_WORDS)) == database.FIRST_WORDS


def _read_database(path: Path) -> Connection:
    log = database.part_of(path.resolve(), "-wal")
    if log.exists() and log.stat().st_size > MAX_MEGABYTES * 10**6:
        raise TransferError(Cause.TOO_LARGE, log)
    try:
        with closing(database.open_untouched(path.resolve())) as source:
            if cause := _fault_of(source, path.stat().st_size):
                raise TransferError(cause, path)
            copy = database.copy_into_memory(source)
        with closing(database.in_memory()) as model:
            if database.columns_of(copy) != database.columns_of(model):
                raise database.DamagedError
    except database.NewerVersionError:
        raise TransferError(Cause.NEWER, path) from None
    except database.DamagedError:
        raise TransferError(Cause.FOREIGN, path) from None
    except (sqlite3.Error, UnicodeDecodeError, database.MigrationError):
        raise TransferError(Cause.CUT, path) from None
    return copy


def _fault_of(source: Connection, size: int) -> Cause | None:
    (page_size,) = source.execute("PRAGMA page_size").fetchone()
    if size % page_size:  # SQLite would fill the last page with zeros
        return Cause.CUT
    if version_of(source) < 1 or not database.columns_of(source).keys() >= {"games", "moves"}:
        return Cause.FOREIGN
    if database.row_count(source, "games") > MAX_GAMES:
        return Cause.TOO_LARGE
    return None if source.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)] else Cause.CUT


def _counts(connection: Connection) -> Counts:
    (games,) = connection.execute("SELECT count(*) FROM games WHERE length != 0").fetchone()
    others = database.columns_of(connection).keys() - {"games", "moves", *LEFT_OUT_TABLES}
    return Counts(games, sum(database.row_count(connection, table) for table in others))
