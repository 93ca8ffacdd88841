"""The database as another program sees it, and files made for tests and benchmarks."""

import sqlite3
from contextlib import closing, contextmanager

from canfield.engine.storage import database
from canfield.engine.storage.database import FILE_NAME
from canfield.engine.storage.store import Store
from tests.cases import WIN


def summaries(history):
    """Every readable game that a running program has, the most recently played first."""
    return history.storage.read(Store.summaries)


def sql(folder, statement):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection, connection:
        return connection.execute(statement).fetchall()


@contextmanager
def locked(folder):
    with closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def on_disk(folder):
    with closing(Store(database.connect(folder / FILE_NAME))) as store:
        store.connection.execute("PRAGMA busy_timeout = 5000")
        store.connection.execute("BEGIN")
        yield store


def latest_on_disk(folder):
    with on_disk(folder) as store:
        return store.load(store.latest())


def links_on_disk(folder):
    with on_disk(folder) as store:
        return [store.load(game.id).link for game in store.summaries()]


def write_version_1(folder, games, moves=WIN.moves[:60]):
    """A file as release 1.0 left it, with that many abandoned games."""
    with closing(database.in_memory(1)) as connection:
        connection.execute("BEGIN")
        connection.executemany(
            """INSERT INTO games (id, deal, rules, length, cursor, played, abandoned, played_at,
            recency) VALUES (?, ?, 'standard', ?, ?, 1, 1, ?, ?)""",
            ((n, WIN.deal, len(moves), len(moves), 1.7e9 + n, n) for n in range(1, games + 1)),
        )
        words = list(enumerate(map(str, moves)))
        connection.executemany(
            "INSERT INTO moves VALUES (?, ?, ?)",
            ((n, *word) for n in range(1, games + 1) for word in words),
        )
        connection.execute("COMMIT")
        database.write_file(connection, folder / FILE_NAME)
    sql(folder, "PRAGMA journal_mode = WAL")
