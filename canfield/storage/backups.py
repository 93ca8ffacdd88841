"""Dated copies of the database, in a folder beside it."""

from contextlib import suppress
from datetime import date, datetime
from pathlib import Path
from sqlite3 import Connection

from canfield.storage import database

_DAYS_KEPT = 5
_LENGTH_UP_TO_THE_DAY = len("games-2026-12-24")
_GAMES_LACKING = """SELECT 1 FROM old.games AS was WHERE played AND NOT EXISTS (
    SELECT 1 FROM main.games WHERE ifnull(first_id, id) = ifnull(was.first_id, was.id)
    AND +deal = was.deal AND played_at >= was.played_at AND won >= was.won
)"""


def backups_of(path: Path) -> list[Path]:
    """The newest first."""
    with suppress(OSError):
        return sorted(path.with_name("backups").glob("games-*.sqlite3"), reverse=True)
    return []


def has_one_of(path: Path, day: date) -> bool:
    return any(file.name.startswith(f"games-{day}") for file in backups_of(path))


def latest(path: Path) -> Connection | None:
    """The newest that can be read, in memory."""
    for file in backups_of(path):
        with suppress(*database.FAILURES):
            return database.load(file, database.FILE_ALONE)
    return None


def back_up(history: Connection, path: Path) -> Path | None:
    """Write a backup, unless there is nothing to keep, and delete those that it makes needless.

    The last one of each of a few days stays, and so does any that holds what this lacks.
    """
    sources = "games WHERE length > 0", *database.PROGRESS_KEYS
    if not _finds_any(history, *(f"SELECT 1 FROM {it}" for it in sources)):
        return None
    new = path.with_name("backups") / f"games-{datetime.now():%Y-%m-%d-%H%M%S-%f}.sqlite3"
    database.write_file(history, new)
    files = backups_of(path)
    last_of_each_day = {file.name[:_LENGTH_UP_TO_THE_DAY]: file for file in reversed(files)}
    for old in set(files) - {new, *sorted(last_of_each_day.values())[-_DAYS_KEPT:]}:
        with suppress(*database.FAILURES):
            if not holds_more(old, history):
                old.unlink()
    return new


def holds_more(old: Path, history: Connection) -> bool:
    """Whether a backup has a game, moves, a win or progress that a history lacks."""
    progress = (
        f"SELECT {key} FROM old.{table} EXCEPT SELECT {key} FROM main.{table}"
        for table, key in database.PROGRESS_KEYS.items()
    )
    history.execute("ATTACH ? AS old", [database.address_of(old, database.FILE_ALONE)])
    try:
        return _finds_any(history, _GAMES_LACKING, *progress)
    finally:
        history.execute("DETACH old")


def _finds_any(history: Connection, *queries: str) -> bool:
    return any(history.execute(f"{query} LIMIT 1").fetchall() for query in queries)
