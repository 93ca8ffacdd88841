"""A second copy of the database, kept while the game runs, in case the first is replaced.

It has the stamp of the file that it copies. Beside any other file it is an orphan: its games are
then nowhere else, and it stays until they have been merged.
"""

from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection

from canfield.engine.storage import database, stamp


def path_of(path: Path) -> Path:
    return database.part_of(path, ".spare")


def create(source: Connection, path: Path) -> Connection:
    database.write_file(source, path_of(path), durable=False)
    connection = database.connect(path_of(path))
    try:
        connection.execute("PRAGMA synchronous = OFF")
        connection.execute("PRAGMA journal_mode = WAL")
    except BaseException:
        connection.close()
        raise
    return connection


def remove(path: Path) -> None:
    for ending in database.PARTS:
        database.part_of(path_of(path), ending).unlink(missing_ok=True)


def is_orphan(path: Path) -> bool:
    return stamp.of_file(path_of(path)) not in (None, stamp.of_file(path))


def read_all_games(path: Path) -> Connection:
    """As `database.read_into_memory`, with the games of an orphan too."""
    if not is_orphan(path):
        return database.read_into_memory(path)
    from canfield.engine.storage.merge import merge
    from canfield.engine.storage.salvage import salvage

    games = salvage(path_of(path))  # it has any damage that the file had
    stale = stamp.is_in_log(path, stamp.of_file(path_of(path)))
    with (
        suppress(*database.FAILURES),  # what is wrong with the newcomer is told on opening it
        closing(database.read_into_memory(path, with_log=not stale)) as newcomer,
        games,
    ):
        games.execute("BEGIN")
        merge(newcomer, games)
    return games
