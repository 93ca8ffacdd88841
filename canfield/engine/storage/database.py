"""The database file: its schema, its version, and what can be wrong with it."""

import sqlite3
from datetime import datetime
from pathlib import Path

FILE_NAME = "games.sqlite3"
VERSION = 1

_SCHEMA = (
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        deal INTEGER NOT NULL,
        rules TEXT NOT NULL,
        length INTEGER NOT NULL DEFAULT 0,
        cursor INTEGER NOT NULL DEFAULT 0,
        elapsed_ms INTEGER NOT NULL DEFAULT 0,
        help INTEGER NOT NULL DEFAULT 0,
        played INTEGER NOT NULL DEFAULT 0,
        won INTEGER NOT NULL DEFAULT 0,
        abandoned INTEGER NOT NULL DEFAULT 0,
        counted INTEGER NOT NULL DEFAULT 1,
        played_at REAL NOT NULL,
        recency INTEGER NOT NULL DEFAULT 0,
        revision INTEGER NOT NULL DEFAULT 0
    )""",
    """CREATE TABLE moves (
        game INTEGER NOT NULL,
        ply INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (game, ply)
    ) WITHOUT ROWID""",
    "CREATE INDEX games_by_recency ON games (recency)",
    "CREATE INDEX games_by_deal ON games (deal)",
    "CREATE INDEX games_without_moves ON games (id) WHERE length = 0",
    f"PRAGMA user_version = {VERSION}",
)


class NewerVersionError(Exception):
    """The database was written by a later release."""


class DamagedError(Exception):
    """The file reads, but does not hold what this program writes."""


def connect(path: Path | None) -> sqlite3.Connection:
    """Open or create the database; without a path, one that lives in memory."""
    if path:
        path.parent.mkdir(parents=True, exist_ok=True)
    connection = sqlite3.connect(path or ":memory:", timeout=1, isolation_level=None)
    connection.text_factory = lambda raw: raw.decode(errors="replace")  # damage is judged later
    try:
        _prepare(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def is_damage(error: Exception) -> bool:
    """Tell a file that is ruined from one that only cannot be used just now."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    # SQLITE_ERROR is what a missing table or column gives.
    ruined = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    return isinstance(error, DamagedError) or code in ruined


def set_aside(path: Path) -> Path:
    """Rename a damaged database, with its journal, and return its new name."""
    aside = path.with_stem(f"{path.stem}-damaged-{datetime.now():%Y-%m-%d-%H%M%S-%f}")
    for suffix in ("", "-wal", "-shm"):
        part = path.with_name(path.name + suffix)
        if part.exists():
            part.rename(aside.with_name(aside.name + suffix))
    return aside


def _prepare(connection: sqlite3.Connection) -> None:
    if _version(connection) > VERSION:
        raise NewerVersionError
    # A commit then survives any end of the program without waiting for the disk.
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = NORMAL")
    if _version(connection) < VERSION:
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            if _version(connection) < VERSION:  # another window may have got there first
                for statement in _SCHEMA:
                    connection.execute(statement)


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])
