"""Carries what can still be read out of a damaged database."""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from canfield.engine.storage import database
from canfield.engine.storage.migrations import VERSION, migrate, version_of

# A damaged page ends a scan, so each table and index is read from both of its ends.
_SOURCES_OF_IDS = (
    "SELECT id FROM games ORDER BY id",
    "SELECT id FROM games ORDER BY recency",
    "SELECT id FROM games ORDER BY deal",
    "SELECT DISTINCT game FROM moves ORDER BY game",
)
# An error message can quote the damaged bytes, which Python then fails to decode.
_UNREADABLE = (sqlite3.Error, UnicodeDecodeError)


def salvage(path: Path) -> Connection:
    """A database in memory, with each game whose row and moves can all be read."""
    with suppress(*_UNREADABLE), _opened(path) as source:
        source.execute("PRAGMA writable_schema = ON")  # lets SQLite read a file cut short
        return _readable_part(source)
    return database.in_memory()


def sound_copy(source: Connection) -> Connection:
    """A copy in memory of an open database, less anything that is damaged."""
    if list(_rows(source, "PRAGMA quick_check")) == [("ok",)]:
        return database.copy_into_memory(source)
    return _readable_part(source)


def _readable_part(source: Connection) -> Connection:
    saved = database.in_memory(max(1, min(version_of(source), VERSION)))
    with saved:
        saved.execute("BEGIN")
        _copy(source, saved)
    migrate(saved)
    return saved


def replace_damaged(path: Path, saved: Connection) -> Path:
    """Put a sound database in the file's place, and return the damaged one's new name."""
    aside = path.with_stem(f"{path.stem}-damaged-{datetime.now():%Y-%m-%d-%H%M%S-%f}")
    sound = database.part_of(path, ".salvaged")
    database.write_file(saved, sound)  # first, so that a full disk renames nothing
    for ending in database.PARTS:
        if database.part_of(path, ending).exists():
            database.part_of(path, ending).rename(database.part_of(aside, ending))
    sound.rename(path)
    return aside


@contextmanager
def _opened(path: Path) -> Iterator[Connection]:
    """A copy with its first words mended or, with no room for one, the file as it is."""
    with ExitStack() as stack:
        try:
            scratch = stack.enter_context(tempfile.TemporaryDirectory())
            copy = database.copy_files(path, Path(scratch))
            with copy.open("r+b") as file:  # without its first words, SQLite would not even try
                file.write(database.FIRST_WORDS)
        except OSError:
            copy = path
        yield stack.enter_context(closing(database.open_for_reading(copy)))


def _copy(source: Connection, saved: Connection) -> None:
    columns = database.columns_of(saved)

    def read(table: str, clause: str, *values: object) -> list[Any]:
        """By place, since a column's name can be what is damaged."""
        rows = _rows(source, f"SELECT * FROM {table} {clause}", values)
        return [row for row in rows if len(row) == len(columns[table])]

    def write(table: str, rows: list[Any]) -> None:
        marks = ", ".join("?" * len(columns[table]))
        saved.executemany(f"INSERT OR IGNORE INTO {table} VALUES ({marks})", rows)

    scans = (f"{query} {order}" for query in _SOURCES_OF_IDS for order in ("ASC", "DESC"))
    ids = {found for scan in scans for (found,) in _rows(source, scan) if isinstance(found, int)}
    for game_id in sorted(ids):
        games, moves = (
            read("games", "WHERE id = ?", game_id),
            read("moves", "WHERE game = ?", game_id),
        )
        if games and games[0][columns["games"].index("length")] == len(moves):
            write("games", games)
            write("moves", moves)
    for table in columns.keys() - {"games", "moves"}:
        write(
            table, list(dict.fromkeys(read(table, "ORDER BY 1") + read(table, "ORDER BY 1 DESC")))
        )
    if "deals" in columns and not _reads_whole(source, "deals"):
        # The best guess left, though a game's help may only have been a link's moves.
        saved.execute(
            "INSERT OR IGNORE INTO deals SELECT deal, rules, 1, NULL FROM games WHERE help"
        )


def _reads_whole(source: Connection, table: str) -> bool:
    try:
        source.execute(f"SELECT * FROM {table}").fetchall()
    except _UNREADABLE:
        return False
    return True


def _rows(source: Connection, query: str, values: tuple[object, ...] = ()) -> Iterator[Any]:
    """The rows that come before any error."""
    with suppress(*_UNREADABLE):
        yield from source.execute(query, values)
