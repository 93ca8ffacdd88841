"""The database file: opening it, copying it, and what can be wrong with it."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection
from urllib.parse import quote

from canfield.engine.storage.migrations import VERSION, migrate, version_of

FILE_NAME = "games.sqlite3"
FIRST_WORDS = b"SQLite format 3\0"
PARTS = ("", "-wal", "-shm")
"""The endings of the files that make up one database."""
FILE_ALONE = "mode=ro&immutable=1"
"""Options for `connect` that neither read a log nor make one."""


class NewerVersionError(Exception):
    """The database was written by a later release."""


class DamagedError(Exception):
    """The file reads, but its tables are not those that this program writes."""


class MigrationError(Exception):
    """An older database could not be brought up to date, and is as it was."""


# SQLite's message can quote damaged bytes, which Python then fails to decode.
_DAMAGE = (DamagedError, UnicodeDecodeError)
FAILURES = (sqlite3.Error, OSError, NewerVersionError, MigrationError, *_DAMAGE)
# What SQLite says when it cannot write the index of a log.
_NO_INDEX = (
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_READONLY,
)


def connect(path: Path | None, options: str = "mode=rw") -> Connection:
    """A connection that never waits for a lock, and never creates a file."""
    # Not as_uri: SQLite refuses the host that it gives to a Windows network folder.
    address = f"file:{quote(os.fsencode(path))}?{options}" if path else ":memory:"
    connection = sqlite3.connect(address, timeout=0, isolation_level=None, uri=True)
    connection.text_factory = lambda raw: raw.decode(errors="replace")  # damage is judged later
    connection.execute("PRAGMA temp_store = MEMORY")  # sorting must work on a full disk
    return connection


def in_memory(version: int = VERSION) -> Connection:
    """An empty database."""
    connection = connect(None)
    migrate(connection, version)
    return connection


def open_for_writing(path: Path, *, patience_ms: int = 0) -> Connection:
    """Open a file that exists. An older version is backed up beside it, then migrated."""
    # SQLite would open it to read, and leave behind a log index that can never be written.
    if not os.access(path, os.W_OK):
        raise PermissionError(path)
    connection = connect(path)
    try:
        connection.execute(f"PRAGMA busy_timeout = {patience_ms}")
        version = _checked_version(connection)
        with connection:  # fails now, rather than after a long backup
            connection.execute("BEGIN IMMEDIATE")
        if version < VERSION:
            _upgrade(connection, path.with_stem(f"{path.stem}-version-{version}"))
        # A commit then survives any end of the program without waiting for the disk.
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = NORMAL")
    except BaseException:
        connection.close()
        raise
    return connection


def open_for_reading(path: Path, *, with_log: bool = True) -> Connection:
    """Needs no room on any disk, and no right to write."""
    log, index = (part_of(path, ending) for ending in PARTS[1:])
    if with_log and log.exists() and index.exists():  # a window may have the file open
        shared = connect(path, "mode=ro")
        try:
            version_of(shared)
        except sqlite3.Error as error:
            if error_code(error) not in _NO_INDEX:
                return shared  # the caller meets the same error
            shared.close()
        else:
            return shared
    return open_untouched(path) if with_log else connect(path, FILE_ALONE)


def open_untouched(path: Path) -> Connection:
    """Reads a file that nobody is writing to, and its log, without changing a byte beside it."""
    log = part_of(path, "-wal")
    if not (log.exists() and log.stat().st_size):
        return connect(path, FILE_ALONE)
    # Told that it is alone, SQLite keeps the log's index in memory.
    alone = connect(path, f"mode=ro&vfs={'win32' if os.name == 'nt' else 'unix'}-none")
    alone.execute("PRAGMA locking_mode = EXCLUSIVE")
    return alone


def read_into_memory(path: Path, *, with_log: bool = True) -> Connection:
    """A copy of the file in today's version. The file is not written to."""
    with closing(open_for_reading(path, with_log=with_log)) as source:
        return copy_into_memory(source)


def copy_into_memory(source: Connection) -> Connection:
    copy = connect(None)
    with source:
        source.execute("BEGIN")  # a lock then fails here, where `backup` would wait for ever
        version = _checked_version(source)
        source.backup(copy)
    if version < VERSION:
        _upgrade(copy, None)
    return copy


def write_file(source: Connection, path: Path, *, durable: bool = True) -> None:
    """Copy a database to a file, which appears whole or not at all.

    Unless it is `durable`, it does not wait for the disk, and a power cut may ruin it.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = part_of(path, ".new")
    try:
        draft.write_bytes(b"")
        with closing(connect(draft)) as copy:
            copy.execute("PRAGMA journal_mode = OFF")
            if not durable:
                copy.execute("PRAGMA synchronous = OFF")
            source.backup(copy)
        for ending in PARTS[1:]:  # what a deleted database left behind would ruin this one
            part_of(path, ending).unlink(missing_ok=True)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def copy_files(path: Path, folder: Path) -> Path:
    """Copy a database and its log, byte for byte, and return the copy's path."""
    from shutil import copyfile

    for ending in PARTS[:2]:
        if part_of(path, ending).exists():
            copyfile(part_of(path, ending), folder / (FILE_NAME + ending))
    return folder / FILE_NAME


def copy_rows(source: Connection, target: Connection) -> None:
    """Make the target's tables hold what the source's do, within the target's transaction."""
    for table, columns in columns_of(source).items():
        target.execute(f"DELETE FROM {table}")
        marks = ", ".join("?" * len(columns))
        rows = source.execute(f"SELECT * FROM {table}")
        target.executemany(f"INSERT INTO {table} VALUES ({marks})", rows)


def part_of(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


def columns_of(connection: Connection) -> dict[str, list[str]]:
    """The names of each table's columns."""
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    names = "SELECT name FROM pragma_table_info(?)"
    return {
        table: [column for (column,) in connection.execute(names, [table])]
        for (table,) in connection.execute(query).fetchall()
    }


def row_count(connection: Connection, table: str) -> int:
    return int(connection.execute(f"SELECT count(*) FROM {table}").fetchone()[0])


def error_code(error: BaseException) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def is_damage(error: Exception) -> bool:
    """Tell a file that is ruined from one that only cannot be used just now."""
    # SQLITE_ERROR is what a missing table or column gives.
    ruined = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    return isinstance(error, _DAMAGE) or error_code(error) in ruined


def _checked_version(connection: Connection) -> int:
    version = version_of(connection)
    if version > VERSION:
        raise NewerVersionError
    found = columns_of(connection)
    if version < 1 and (found or version):
        raise DamagedError
    if 1 <= version < VERSION:
        with closing(in_memory(version)) as model:
            if any(found.get(table) != names for table, names in columns_of(model).items()):
                raise DamagedError
    return version


def _upgrade(connection: Connection, backup: Path | None) -> None:
    try:
        if backup and version_of(connection):
            write_file(connection, backup)
        migrate(connection)
    except (sqlite3.Error, OSError) as error:
        if error_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_BUSY):
            raise
        raise MigrationError from error
