"""Merges a file into the player's database, in one transaction."""

from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection

from canfield.engine.storage import database, spare, stamp
from canfield.engine.storage.merge import Merge
from canfield.engine.storage.transfer import incoming
from canfield.engine.storage.transfer.errors import TransferError, own_file_error
from canfield.engine.storage.transfer.reports import Imported, Steps, between

_PATIENCE_MS = 30_000  # another import may be writing
_SHARE_OF_READING = 0.7


def import_file(path: Path, own_file: Path) -> Steps[Imported]:
    """Raises TransferError. The database is only opened, and locked, once all has been read."""
    games, skipped = yield from between(0, _SHARE_OF_READING, incoming.read(path))
    try:
        with closing(games), closing(_open(own_file)) as target, target:
            target.execute("BEGIN IMMEDIATE")
            merge = Merge(games, target)
            yield from between(_SHARE_OF_READING, 1, merge.steps())
    except database.FAILURES as error:
        raise own_file_error(error, own_file) from None
    return Imported(merge.new_games, merge.further_games, skipped.games, skipped.rows)


def import_task(
    path: Path, own_file: Path, interrupted: Callable[[], bool]
) -> Iterator[float | Imported | TransferError]:
    """For the window, which runs it in another process and stops it by ending that."""
    try:
        yield (yield from import_file(path, own_file))
    except TransferError as error:
        yield error


def _open(own_file: Path) -> Connection:
    if spare.is_orphan(own_file):  # the window will merge it, but its log would ruin this file
        stamp.drop_stale_log(own_file, stamp.of_file(spare.path_of(own_file)))
    if not own_file.exists():
        with closing(database.in_memory()) as empty:
            database.write_file(empty, own_file)
    return database.open_for_writing(own_file, patience_ms=_PATIENCE_MS)
