"""A store that always answers at once, whatever the disk does."""

import os
import sqlite3
from collections.abc import Callable, Hashable
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from time import monotonic
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from canfield.engine.storage import database
from canfield.engine.storage.database import FAILURES, MigrationError, NewerVersionError
from canfield.engine.storage.store import Store

Result = TypeVar("Result")
Write = Callable[[Store], None]

_RETRY_MS = 500
_REST_PER_SECOND_OF_TRYING = 20  # keeps the window fluid when a failure is slow to come
_LONGEST_REST_SECONDS = 30  # a try can seem to last as long as the program was suspended
_SECONDS_OF_ORDINARY_LOCK = 2


class Trouble(Enum):
    """Why games are not reaching the file."""

    NEWER_VERSION = auto()
    CANNOT_MIGRATE = auto()
    DISK_FULL = auto()
    LOCKED = auto()
    CANNOT_WRITE = auto()


class ResilientStore(QObject):
    """When the file fails, work goes on in a copy in memory, and the file catches up later."""

    trouble_changed = Signal()
    salvaged = Signal(str)
    """The file was damaged, and is kept under this name. Its readable games are in a new one."""

    def __init__(self, folder: Path | None, parent: QObject) -> None:
        """Without a folder there is only the copy in memory. The file is opened on first use."""
        super().__init__(parent)
        self.path = folder / database.FILE_NAME if folder else None
        self.trouble: Trouble | None = None
        self.unsaved: dict[Hashable, Write] = {}
        """The writes that the file lacks, in order."""
        self._store: Store | None = None
        self._open_file: os.stat_result | None = None
        """The file that `_store` is on; None while it is in memory."""
        self._failing_since: float | None = None
        self._next_try = 0.0
        self._retry = QTimer(self, interval=_RETRY_MS)
        self._retry.timeout.connect(self._retry_if_rested)

    def read(self, query: Callable[[Store], Result]) -> Result:
        for _ in range(2):  # the copy of a damaged file is damaged too
            try:
                return query(self._current())
            except FAILURES as error:
                self._recover_from(error)
        return query(Store(database.in_memory()))

    def write(self, subject: Hashable, write: Write) -> None:
        """A write that has to wait replaces any earlier one on the same subject."""
        store = self._current()
        if self.path:
            self.unsaved.pop(subject, None)
            self.unsaved[subject] = write
        try:
            self._check_file_is_in_place()
            with store.transaction():
                write(store)
        except FAILURES as error:
            self._recover_from(error)
        if self._open_file:
            self.unsaved.clear()
        else:
            self._retry_if_rested()

    def catch_up(self) -> None:
        """Try now to bring the file up to date, and go back to it."""
        if not self.path or self._open_file:
            return
        start = monotonic()
        try:
            self._go_back_to(self.path)
        except FAILURES as error:
            self._recover_from(error)
            rest = _REST_PER_SECOND_OF_TRYING * (monotonic() - start)
            self._next_try = monotonic() + min(rest, _LONGEST_REST_SECONDS)

    def close(self) -> None:
        self.catch_up()
        self._retry.stop()
        self.path = None
        self._use(Store(database.in_memory()))

    def _current(self) -> Store:
        if self._store is None:
            self.catch_up()
        self._store = self._store or Store(database.in_memory())
        return self._store

    def _retry_if_rested(self) -> None:
        if monotonic() >= self._next_try:
            self.catch_up()

    def _check_file_is_in_place(self) -> None:
        """Writing to a deleted file succeeds, and is lost."""
        if (
            self.path
            and self._open_file
            and not os.path.samestat(self._open_file, self.path.stat())
        ):
            raise FileNotFoundError(self.path)

    def _go_back_to(self, path: Path) -> None:
        if not path.exists():
            database.write_file(
                self._store.connection if self._store else database.in_memory(), path
            )
        store = Store(database.open_for_writing(path))
        try:
            open_file = path.stat()
            _write_all(store, self.unsaved)
        except FAILURES:
            store.close()
            raise
        self._use(store)
        self._open_file, self._failing_since = open_file, None
        self.unsaved.clear()
        self._retry.stop()
        self._set_trouble(None)

    def _recover_from(self, error: Exception) -> None:
        if not self.path:
            raise error
        if database.is_damage(error):
            try:
                self._replace_damaged(self.path)
                return
            except FAILURES as second_error:
                error = second_error
        elif self._open_file or self._store is None:
            self._work_on(self._copy_of(self.path))
        self._retry.start()
        if isinstance(error, FileNotFoundError) and self._failing_since is None:
            self._failing_since = monotonic()  # a deleted file is written anew without a word
        else:
            self._note_failure(error)

    def _copy_of(self, path: Path) -> sqlite3.Connection:
        with suppress(*FAILURES):
            if self._store:
                return database.copy_into_memory(self._store.connection)
            return database.read_into_memory(path)
        return database.in_memory()

    def _replace_damaged(self, path: Path) -> None:
        from canfield.engine.storage.salvage import replace_damaged, salvage

        saved = salvage(path)
        self._work_on(saved)
        aside = replace_damaged(path, saved)
        self.salvaged.emit(str(aside))
        self._go_back_to(path)

    def _work_on(self, copy: sqlite3.Connection) -> None:
        store = Store(copy)
        try:
            _write_all(store, self.unsaved)
        except sqlite3.Error:  # what made the file refuse them was copied with it
            store = Store(database.in_memory())
            _write_all(store, self.unsaved)
        self._use(store)

    def _use(self, store: Store) -> None:
        if self._store:
            self._store.close()
        self._store, self._open_file = store, None

    def _note_failure(self, error: Exception) -> None:
        self._failing_since = self._failing_since or monotonic()
        trouble = _trouble_of(error)
        lasting = monotonic() - self._failing_since > _SECONDS_OF_ORDINARY_LOCK
        if lasting or trouble is not Trouble.LOCKED:
            self._set_trouble(trouble)

    def _set_trouble(self, trouble: Trouble | None) -> None:
        if trouble is not self.trouble:
            self.trouble = trouble
            self.trouble_changed.emit()


def _write_all(store: Store, writes: dict[Hashable, Write]) -> None:
    with store.transaction():
        for write in writes.values():
            write(store)


def _trouble_of(error: Exception) -> Trouble:
    if isinstance(error, NewerVersionError):
        return Trouble.NEWER_VERSION
    if isinstance(error, MigrationError):
        return Trouble.CANNOT_MIGRATE
    by_code = {sqlite3.SQLITE_FULL: Trouble.DISK_FULL, sqlite3.SQLITE_BUSY: Trouble.LOCKED}
    return by_code.get(database.error_code(error), Trouble.CANNOT_WRITE)
