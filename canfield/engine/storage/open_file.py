"""The database file while games are being saved to it."""

import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from canfield.engine.storage import database, spare, stamp
from canfield.engine.storage.database import FAILURES
from canfield.engine.storage.store import Store

Write = Callable[[Store], None]

_SECONDS_BETWEEN_PARTS_OF_A_COPY = 2


class FileState(NamedTuple):
    """It changes whenever a file is written to or replaced."""

    inode: int
    size: int
    modified_ns: int


def state_of(path: Path) -> FileState | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return FileState(status.st_ino, status.st_size, status.st_mtime_ns)


def wait_for_whole_file(path: Path) -> None:
    """Raise while a copy seems to be under way: half a file would be taken for a damaged one."""
    status = path.stat()
    if 0 <= time.time() - status.st_mtime < _SECONDS_BETWEEN_PARTS_OF_A_COPY:
        with closing(database.connect(path, database.FILE_ALONE)) as connection:
            try:
                whole = connection.execute("PRAGMA page_count").fetchone() != (0,)
            except FAILURES as error:
                whole = database.error_code(error) != sqlite3.SQLITE_CORRUPT
        if not whole:
            raise BlockingIOError(path)


class OpenFile:
    """Each write also goes to the spare, in case another file takes this one's place."""

    def __init__(self, path: Path, first_write: Write) -> None:
        """The first write must bring in the games of an orphaned spare, which is then removed."""
        self.path = path
        self.state = state_of(path)
        self.store = Store(database.open_for_writing(path))
        self._spare: Store | None = None
        self._stamp: int | None = None
        try:
            with self.store.transaction():
                first_write(self.store)
                self._data_version = self._read_data_version()
            spare.remove(path)
        except BaseException:
            self.store.close()
            raise
        with suppress(*FAILURES):  # games are saved without a spare too
            self._stamp = stamp.renew(self.store.connection)
            if self._stamp:
                self._spare = Store(self._create_spare())

    def is_in_place(self) -> bool:
        state = state_of(self.path)
        if state != self.state:
            if not self._has_same_inode() or self._is_overwritten():
                return False
            self.state = state
        return True

    def write(self, write: Write) -> None:
        with self.store.transaction():
            stamp.repeat(self.store.connection)
            write(self.store)
        if self._spare:
            with suppress(*FAILURES), self._spare.transaction():
                write(self._spare)

    def take_outside_changes(self) -> bool:
        """Whether another program has written since the last call. The spare then catches up."""
        before, self._data_version = self._data_version, self._read_data_version()
        if before == self._data_version:
            return False
        if self._spare and stamp.of_file(spare.path_of(self.path)) in (None, self._stamp):
            self._spare.close()
            self._spare = None
            with suppress(*FAILURES):
                self._spare = Store(self._create_spare())
        return True

    def copy_into_memory(self) -> Connection:
        overwritten = self._has_same_inode() and self._is_overwritten()
        source = self._spare if overwritten and self._spare else self.store
        return database.copy_into_memory(source.connection)

    def close(self, *, keep_spare: bool = False) -> None:
        """The spare of a file that has been replaced is always kept."""
        if self._spare:
            self._spare.close()
        with suppress(OSError):
            if not self.is_in_place():
                self._close_without_writing()
            elif not keep_spare and stamp.of_file(spare.path_of(self.path)) == self._stamp:
                spare.remove(self.path)
        self.store.close()

    def _read_data_version(self) -> int:
        return int(self.store.execute("PRAGMA data_version").fetchone()[0])

    def _create_spare(self) -> Connection:
        try:
            return spare.create(self.store.connection, self.path)
        except FAILURES:  # in memory it still serves, short of a kill
            spare.remove(self.path)
            return database.copy_into_memory(self.store.connection)

    def _has_same_inode(self) -> bool:
        state = state_of(self.path)
        return bool(state and self.state and state.inode == self.state.inode)

    def _is_overwritten(self) -> bool:
        """The stamp of the folder's spare is that of a later window on the same file."""
        known = {self._stamp, stamp.of_file(spare.path_of(self.path))} - {None}
        return bool(self._stamp) and stamp.of_file(self.path) not in known

    def _close_without_writing(self) -> None:
        """On closing, SQLite empties its log into the file, unless the file has moved."""
        if not self._has_same_inode():
            self.store.close()
            return
        aside = self.path.with_stem(f"{self.path.stem}-incoming-{os.getpid()}")
        self.path.rename(aside)
        self.store.close()
        aside.rename(self.path)
