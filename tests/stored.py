"""The database as another program sees it, and files made for tests and benchmarks."""

import shutil
import sqlite3
import threading
from contextlib import closing, contextmanager

from canfield.storage import database
from canfield.storage.database import FILE_NAME
from canfield.storage.games import Store
from canfield.storage.live_store import LiveStore
from tests.cases import DATA, WIN

RELEASED = {"1": 3, "2": 4, "3": 4, "4": 5, "1-killed": 5, "2-killed": 6, "3-killed": 6}
"""How many games each fixture has. A killed one is all that its release left in the folder."""


def put_released(name, folder):
    folder.mkdir(exist_ok=True)
    if str(name).endswith("killed"):
        shutil.unpack_archive(DATA / f"version-{name}.zip", folder)
    else:
        shutil.copyfile(DATA / f"version-{name}.sqlite3", folder / FILE_NAME)
    return RELEASED[str(name)]


def summaries(history):
    """Every readable game that a running program has, the most recently played first."""
    return history.storage.read(lambda store: [it.summary for it in store.records()])


def wait_for_writers():
    """Each game that runs in this process gets one more try at saving."""
    for thread in threading.enumerate():
        if isinstance(thread, LiveStore):
            thread.catch_up()


def sql(folder, statement):
    wait_for_writers()
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection, connection:
        return connection.execute(statement).fetchall()


@contextmanager
def locked(folder, kind="IMMEDIATE"):
    wait_for_writers()
    with closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None)) as connection:
        connection.execute(f"BEGIN {kind}")
        yield


@contextmanager
def on_disk(folder):
    wait_for_writers()
    with closing(database.connect(folder / FILE_NAME, patience=5)) as connection:
        yield Store(database.copy_of(connection))


def latest_on_disk(folder):
    with on_disk(folder) as store:
        return store.load(store.latest())


def links_on_disk(folder):
    with on_disk(folder) as store:
        return [record.link for record in store.records()]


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
