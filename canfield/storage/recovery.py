"""Gets the history out of its file, be that missing, old, damaged or out of reach."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, suppress
from datetime import datetime
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple

from canfield.storage import backups, database
from canfield.storage.database import FAILURES, FILE_ALONE, part_of
from canfield.storage.migrations import VERSION, migrate, version_of

_PARTS = ("", "-journal", "-wal", "-shm")
_SPARE = ".spare"
"""Release 3 kept a second copy of the database while it ran, and a kill left it there."""
# A damaged page ends a scan, so each table and index is read from both of its ends.
_SOURCES_OF_IDS = (
    "SELECT id FROM games ORDER BY id",
    "SELECT id FROM games ORDER BY recency",
    "SELECT id FROM games ORDER BY deal",
)
_UNREADABLE = (sqlite3.Error, UnicodeDecodeError)

Known = Callable[[], Connection | None]
"""Gives what else is known of the history: a backup, or what a window holds."""


class Opened(NamedTuple):
    history: Connection
    """In memory."""
    restored: bool = False
    """Whether the file was missing, and is now what else was known."""
    damaged: Path | None = None
    """The new name of the file, if it had to be rebuilt."""


def open_history(path: Path, known: Known | None = None, *, rebuild: bool = True) -> Opened:
    """Leave at `path` a sound file of today's version, or raise one of `database.FAILURES`."""
    known = known or (lambda: backups.latest(path))
    if _has_log_of_another_file(path):
        _delete(path, ("-wal", "-shm"))
    restored, aside = False, None
    try:
        restored = _create_or_upgrade(path, known)
        history = database.load(path)
    except FAILURES as error:
        if not (rebuild and database.is_damage(error)):
            raise
        history = _with_games_of(known(), salvage(path))
        aside = _replace_damaged(path, history)
    if spare := _read_spare(path):
        with database.transaction(path) as file:
            _with_games_of(spare, file)
        _delete(part_of(path, _SPARE), _PARTS)
        history = database.load(path)
    return Opened(history, restored, aside)


def read_history(path: Path) -> Opened:
    """As `open_history`, but nothing is written: a damaged file keeps its name."""
    damaged = None
    try:
        if not (path.exists() and path.stat().st_size):
            history = backups.latest(path) or database.in_memory()
        elif _has_log_of_another_file(path):
            history = database.load(path, FILE_ALONE)
        else:
            history = database.load_as_it_is(path)
    except FAILURES as error:
        if not database.is_damage(error):
            raise
        history, damaged = _with_games_of(backups.latest(path), salvage(path)), path
    return Opened(_with_games_of(_read_spare(path), history), damaged=damaged)


def _create_or_upgrade(path: Path, known: Known) -> bool:
    """Says whether a missing file was restored. An older one is first copied beside it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(database.connect(path, "mode=rwc")) as file:
        if version_of(file) >= VERSION:
            return False
        file.execute("PRAGMA locking_mode = EXCLUSIVE")  # the lock now lasts until it is closed
        file.executescript("BEGIN EXCLUSIVE; ROLLBACK")
        version = version_of(file)
        if not (version or database.columns_of(file)):
            restored = known()
            (restored or database.in_memory()).backup(file)
            return restored is not None
        if version < VERSION:
            upgraded = database.brought_up_to_date(database.copy_of(file))
            database.write_file(file, path.with_stem(f"{path.stem}-version-{version}"))
            file.execute("PRAGMA journal_mode = DELETE")
            upgraded.backup(file)
    return False


def _with_games_of(source: Connection | None, target: Connection) -> Connection:
    if source:
        from canfield.storage.merge import merge  # rarely needed at launch

        merge(source, target)
    return target


def _replace_damaged(path: Path, history: Connection) -> Path:
    aside = path.with_stem(f"{path.stem}-damaged-{datetime.now():%Y-%m-%d-%H%M%S-%f}")
    sound = part_of(path, ".salvaged")
    database.write_file(history, sound)  # first, so that a full disk renames nothing
    for ending in _PARTS:
        if part_of(path, ending).exists():
            part_of(path, ending).rename(part_of(aside, ending))
    sound.rename(path)
    return aside


def _delete(path: Path, endings: tuple[str, ...]) -> None:
    for ending in endings:
        part_of(path, ending).unlink(missing_ok=True)


# What release 3 left


def _read_spare(path: Path) -> Connection | None:
    return salvage(part_of(path, _SPARE)) if part_of(path, _SPARE).exists() else None


def _has_log_of_another_file(path: Path) -> bool:
    """A spare has the stamp of the file that it copied, and all that was in that file's log."""
    spare = part_of(path, _SPARE)
    return spare.exists() and _stamp(spare) not in (None, _stamp(path))


def _stamp(path: Path) -> object:
    with suppress(*_UNREADABLE), closing(database.connect(path, FILE_ALONE)) as file:
        file.execute("PRAGMA writable_schema = ON")  # lets SQLite read a file cut short
        return file.execute("PRAGMA application_id").fetchone()
    return None


# Salvage


def salvage(path: Path) -> Connection:
    """A database in memory, with every row that can be read of a file."""
    import shutil
    import tempfile

    with suppress(*_UNREADABLE), ExitStack() as stack:
        with suppress(OSError):  # with no room for a copy, the file is read as it is
            copy = Path(stack.enter_context(tempfile.TemporaryDirectory()), path.name)
            for ending in ("", "-wal"):
                if part_of(path, ending).exists():
                    shutil.copyfile(part_of(path, ending), part_of(copy, ending))
            with copy.open("r+b") as file:  # without its first words, SQLite would not even try
                file.write(database.FIRST_WORDS)
            path = copy
        source = stack.enter_context(closing(database.open_as_it_is(path)))
        source.execute("PRAGMA writable_schema = ON")
        version = max(1, min(version_of(source), VERSION))
        saved = database.in_memory(version)
        _copy_readable_rows(source, saved, database.schema(version))
        migrate(saved)
        return saved
    return database.in_memory()


def _copy_readable_rows(
    source: Connection, saved: Connection, schema: dict[str, list[str]]
) -> None:
    def copy(table: str, clause: str, *values: object) -> None:
        """By place, since a column's name can be what is damaged."""
        size, rows = len(schema[table]), _rows(source, f"SELECT * FROM {table} {clause}", *values)
        statement = f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * size)})"
        saved.executemany(statement, (row for row in rows if len(row) == size))

    scans = (f"{query} {order}" for query in _SOURCES_OF_IDS for order in ("ASC", "DESC"))
    ids = {found for scan in scans for (found,) in _rows(source, scan) if isinstance(found, int)}
    for game_id in sorted(ids):
        copy("games", "WHERE id = ?", game_id)
        if "moves" in schema:
            copy("moves", "WHERE game = ?", game_id)
    if "moves" in schema:
        saved.execute(
            "DELETE FROM games WHERE length != (SELECT count(*) FROM moves WHERE game = id)"
        )
    for table in schema.keys() - {"games", "moves", "marks"}:
        copy(table, "ORDER BY 1")
        copy(table, "ORDER BY 1 DESC")


def _rows(source: Connection, query: str, *values: object) -> Iterator[Any]:
    """The rows that come before any error."""
    with suppress(*_UNREADABLE):
        yield from source.execute(query, values)
