"""The database file: reading it into memory, writing to it, and what can be wrong with it.

No connection to a file outlives one read or one transaction, so the player may copy, replace or
delete it at any quiet moment.
"""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from operator import methodcaller
from pathlib import Path
from sqlite3 import Connection
from urllib.parse import quote

from canfield.storage.migrations import VERSION, migrate, version_of

FILE_NAME = "games.sqlite3"
FIRST_WORDS = b"SQLite format 3\0"
PROGRESS_KEYS = {
    "puzzle_attempts": "at_ms, puzzle",
    "faults": "deal, rules, moves",
    "fault_attempts": "deal, rules, moves, at_ms",
    "lessons_done": "lesson",
}
"""The tables besides `games` whose rows a player would miss."""
FILE_ALONE = "mode=ro&immutable=1"
"""Options for `connect` that heed neither a lock nor a log."""

_PATIENCE_SECONDS = 0.3


class NewerVersionError(Exception):
    """The database was written by a later release."""


class DamagedError(Exception):
    """SQLite can open the file, but finds a fault in it."""


class ForeignError(DamagedError):
    """Its tables are not those that this program writes."""


class MigrationError(Exception):
    """An older database could not be brought up to date, and is as it was."""


# SQLite's message can quote damaged bytes, which Python then fails to decode.
_DAMAGE = (DamagedError, UnicodeDecodeError)
FAILURES = (sqlite3.Error, OSError, NewerVersionError, MigrationError, *_DAMAGE)


def connect(
    path: Path | None, options: str = "mode=rw", patience: float = _PATIENCE_SECONDS
) -> Connection:
    """In memory without a path. `patience` is how many seconds it waits for a lock."""
    connection = sqlite3.connect(
        address_of(path, options) if path else ":memory:",
        timeout=patience,
        isolation_level=None,
        check_same_thread=False,
        uri=True,
    )
    connection.text_factory = methodcaller("decode", "utf-8", "replace")
    connection.execute("PRAGMA temp_store = MEMORY")  # sorting must work on a full disk
    connection.execute("PRAGMA fullfsync = ON")  # on macOS, less does not survive a power cut
    return connection


def address_of(path: Path, options: str) -> str:
    # Not as_uri: SQLite refuses the host that it gives to a Windows network folder.
    return f"file:{quote(os.fsencode(path))}?{options}"


def in_memory(version: int = VERSION) -> Connection:
    """An empty database."""
    connection = connect(None)
    migrate(connection, version)
    return connection


@contextmanager
def transaction(path: Path, patience: float = _PATIENCE_SECONDS) -> Iterator[Connection]:
    """On a file of today's version. An older one counts as foreign until it is upgraded."""
    with closing(connect(path, patience=patience)) as connection, connection:
        connection.execute("BEGIN IMMEDIATE")
        if (version := version_of(connection)) != VERSION:
            raise NewerVersionError if version > VERSION else ForeignError
        yield connection


def load(path: Path, options: str = "mode=rw") -> Connection:
    """A checked copy of a file, in memory and in today's version."""
    with closing(connect(path, options)) as source:
        copy = copy_of(source)
    return brought_up_to_date(copy)


def open_as_it_is(path: Path) -> Connection:
    """For reading whatever the locks, the rights and the room on the disk."""
    log = part_of(path, "-wal")  # left by a kill of releases 1 to 3
    if log.exists() and log.stat().st_size:
        # Told that it is alone, SQLite keeps the log's index in memory.
        alone = connect(path, f"mode=ro&vfs={'win32' if os.name == 'nt' else 'unix'}-none")
        alone.execute("PRAGMA locking_mode = EXCLUSIVE")
        return alone
    shared = connect(path)
    try:
        version_of(shared)
    except (sqlite3.Error, UnicodeDecodeError):
        shared.close()
        return connect(path, FILE_ALONE)
    return shared


def load_as_it_is(path: Path) -> Connection:
    with closing(open_as_it_is(path)) as source:
        copy = copy_of(source)
    return brought_up_to_date(copy)


def copy_of(source: Connection) -> Connection:
    """In memory."""
    copy = connect(None)
    with source:
        source.execute("BEGIN")
        version_of(source)  # a lock then fails here, where `backup` would wait for ever
        source.backup(copy)
    return copy


def brought_up_to_date(copy: Connection) -> Connection:
    """Check a database in memory, so that no later query on it can fail, and migrate it."""
    version = version_of(copy)
    if version > VERSION:
        raise NewerVersionError
    found = columns_of(copy)
    if version < 1 or any(found.get(table) != names for table, names in schema(version).items()):
        raise ForeignError
    # An older version has its indexes built anew below, so they need no check.
    check = "integrity_check" if version == VERSION else "quick_check"
    if copy.execute(f"PRAGMA {check}(1)").fetchall() != [("ok",)]:
        raise DamagedError
    if version < VERSION:
        try:
            migrate(copy)
            copy.execute("VACUUM")  # it also clears the header's mark of a write-ahead log
        except sqlite3.Error as error:
            raise (
                DamagedError if error_code(error) == sqlite3.SQLITE_CORRUPT else MigrationError
            ) from error
    return copy


def write_file(source: Connection, path: Path) -> None:
    """Copy a database to a file, which appears whole or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = part_of(path, ".new")
    try:
        draft.write_bytes(b"")
        with closing(connect(draft)) as copy:
            copy.execute("PRAGMA journal_mode = OFF")
            source.backup(copy)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def part_of(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


@cache
def schema(version: int = VERSION) -> dict[str, list[str]]:
    """The columns that each table should have."""
    with closing(in_memory(version)) as model:
        return columns_of(model)


def columns_of(connection: Connection) -> dict[str, list[str]]:
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    names = "SELECT name FROM pragma_table_info(?)"
    return {
        table: [column for (column,) in connection.execute(names, [table])]
        for (table,) in connection.execute(query).fetchall()
    }


def shared_tables() -> list[str]:
    """Those besides `games` that an export carries. The others are about one file."""
    return [table for table in schema() if table not in ("games", "marks", "upgrades")]


def insert(
    connection: Connection, table: str, row: dict[str, object], verb: str = "INSERT"
) -> None:
    marks = ", ".join("?" * len(row))
    connection.execute(f"{verb} INTO {table} ({', '.join(row)}) VALUES ({marks})", [*row.values()])


def error_code(error: BaseException) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def is_damage(error: Exception) -> bool:
    """Tell a file that is ruined from one that only cannot be used just now."""
    # SQLITE_ERROR is what a missing table or column gives.
    ruined = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    return isinstance(error, _DAMAGE) or error_code(error) in ruined


def is_lock(error: Exception) -> bool:
    return error_code(error) == sqlite3.SQLITE_BUSY


def is_full_disk(error: Exception) -> bool:
    return error_code(error) == sqlite3.SQLITE_FULL or getattr(error, "errno", 0) == errno.ENOSPC
