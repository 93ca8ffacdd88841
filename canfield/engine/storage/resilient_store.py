"""A store that always answers at once, whatever the disk does."""

import errno
import sqlite3
from collections.abc import Callable, Hashable
from contextlib import closing, suppress
from enum import Enum, auto
from pathlib import Path
from time import monotonic
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from canfield.engine.storage import database, spare, stamp
from canfield.engine.storage.database import FAILURES, MigrationError, NewerVersionError
from canfield.engine.storage.open_file import (
    FileState,
    OpenFile,
    Write,
    state_of,
    wait_for_whole_file,
)
from canfield.engine.storage.store import Store

Result = TypeVar("Result")

_RETRY_MS = 500
_WATCH_MS = 1000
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
    merged = Signal()
    """The file was changed from outside, and may have brought games that no write did."""

    def __init__(self, folder: Path | None, parent: QObject) -> None:
        """Without a folder there is only the copy in memory. The file is opened on first use."""
        super().__init__(parent)
        self.path = folder / database.FILE_NAME if folder else None
        self.trouble: Trouble | None = None
        self.unsaved: dict[Hashable, Write] = {}
        """The writes that the file lacks, in order."""
        self._file: OpenFile | None = None
        self._copy: Store | None = None
        """In memory, while there is no `_file`."""
        self._copied_state: FileState | None = None
        """Of the file, when `_copy` was made of it. Another file may lack our games."""
        self.expects_lock = False
        """While this program's own import runs, a lock is no trouble."""
        self._failing_since: float | None = None
        self._next_try = 0.0
        self._retry = QTimer(self, interval=_RETRY_MS)
        self._retry.timeout.connect(self._retry_if_rested)
        self._watch = QTimer(self, interval=_WATCH_MS)
        self._watch.timeout.connect(self.look_for_changes)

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
            if self._file:
                self._file.write(write)
            else:
                with store.transaction():
                    write(store)
        except FAILURES as error:
            self._recover_from(error)
        if self._file:
            self.unsaved.clear()
        else:
            self._retry_if_rested()

    def catch_up(self) -> None:
        """Try now to bring the file up to date, and go back to it."""
        if self._file and not self._file.is_in_place():
            self._leave_file(self._file)
        if not self.path or self._file:
            return
        start = monotonic()
        try:
            self._go_back_to(self.path)
        except FAILURES as error:
            self._recover_from(error)
            rest = _REST_PER_SECOND_OF_TRYING * (monotonic() - start)
            self._next_try = monotonic() + min(rest, _LONGEST_REST_SECONDS)

    def look_for_changes(self) -> None:
        """Emit `merged` if another program, such as an import, has written to the file."""
        if self._file:
            self.catch_up()
        try:
            changed = self._file is not None and self._file.take_outside_changes()
        except FAILURES:  # the next read or write deals with it
            return
        if changed:
            self.merged.emit()

    def close(self) -> None:
        self.catch_up()
        self._retry.stop()
        self._watch.stop()
        self.path = None
        if self._file:
            self._file.close()
        self._file = None
        self._work_on(database.in_memory(), {})

    def _current(self) -> Store:
        if not self._copy:
            self.catch_up()
        if self._file:
            return self._file.store
        self._copy = self._copy or Store(database.in_memory())
        return self._copy

    def _retry_if_rested(self) -> None:
        if monotonic() >= self._next_try:
            self.catch_up()

    def _go_back_to(self, path: Path) -> None:
        if spare.is_orphan(path):
            if not self._copy:
                self._work_on(spare.read_all_games(path), self.unsaved)
            stamp.drop_stale_log(path, stamp.of_file(spare.path_of(path)))
        if not path.exists():
            database.write_file((self._copy or Store(database.in_memory())).connection, path)
            self._copied_state = state_of(path)
        was_away = self._copy is not None
        ours = None if self._is_the_copied_file(path) else self._copy
        if ours:
            stamp.drop_stale_log(path, stamp.of_connection(ours.connection))
            wait_for_whole_file(path)

        def bring_up_to_date(file: Store) -> None:
            if ours:
                _merge_both_ways(ours, file)
            for write in self.unsaved.values():
                write(file)

        self._file = OpenFile(path, bring_up_to_date)
        if self._copy:
            self._copy.close()
        self._copy = self._copied_state = self._failing_since = None
        self.unsaved.clear()
        self._retry.stop()
        self._watch.start()
        self._set_trouble(None)
        if was_away:
            self.merged.emit()

    def _is_the_copied_file(self, path: Path) -> bool:
        """Another program may have added to it, but it holds all that `_copy` was made of."""
        state, copied = state_of(path), self._copied_state
        if state == copied:
            return True
        ours = self._copy and stamp.of_connection(self._copy.connection)
        same_inode = state and copied and state.inode == copied.inode
        return bool(same_inode and ours and ours == stamp.of_file(path))

    def _recover_from(self, error: Exception) -> None:
        path = self.path
        if not path:
            raise error
        if self._file and not self._file.is_in_place():  # the error says nothing of the new file
            self.catch_up()
            return
        if database.is_damage(error):
            try:
                self._replace_damaged(path)
                return
            except FAILURES as second_error:
                error = second_error
        if self._file:
            # On a full disk, the games need the room that the spare takes.
            self._leave_file(self._file, keep_spare=_trouble_of(error) is Trouble.LOCKED)
        elif not self._copy:
            self._copied_state = state_of(path)
            self._work_on(_or_empty(lambda: spare.read_all_games(path)), self.unsaved)
        self._retry.start()
        self._note_failure(error)

    def _leave_file(self, file: OpenFile, *, keep_spare: bool = True) -> None:
        in_place = file.is_in_place()
        self._work_on(_or_empty(file.copy_into_memory), self.unsaved)
        file.close(keep_spare=keep_spare)
        self._file = None
        self._copied_state = state_of(file.path) if in_place else None

    def _replace_damaged(self, path: Path) -> None:
        from canfield.engine.storage.salvage import replace_damaged, salvage

        saved = salvage(path)
        is_ours = not self._copy or state_of(path) == self._copied_state
        if self._file:
            self._file.close()
            self._file = None
        if is_ours:
            self._work_on(saved, self.unsaved)
            self._copied_state = state_of(path)
        aside = replace_damaged(path, saved)
        if is_ours:
            self._copied_state = state_of(path)
        self.salvaged.emit(str(aside))
        self._go_back_to(path)

    def _work_on(self, connection: sqlite3.Connection, writes: dict[Hashable, Write]) -> None:
        copy = Store(connection)
        try:
            _write_all(copy, writes)
        except sqlite3.Error:  # what made the file refuse them was copied with it
            copy = Store(database.in_memory())
            _write_all(copy, writes)
        if self._copy:
            self._copy.close()
        self._copy = copy

    def _note_failure(self, error: Exception) -> None:
        self._failing_since = self._failing_since or monotonic()
        trouble = _trouble_of(error)
        lasting = monotonic() - self._failing_since > _SECONDS_OF_ORDINARY_LOCK
        if (lasting and not self.expects_lock) or trouble is not Trouble.LOCKED:
            self._set_trouble(trouble)

    def _set_trouble(self, trouble: Trouble | None) -> None:
        if trouble is not self.trouble:
            self.trouble = trouble
            self.trouble_changed.emit()


def _or_empty(read: Callable[[], sqlite3.Connection]) -> sqlite3.Connection:
    with suppress(*FAILURES):
        return read()
    return database.in_memory()


def _merge_both_ways(ours: Store, file: Store) -> None:
    """Into ours first, so that the ids that this run has handed out keep their meaning."""
    from canfield.engine.storage.merge import merge
    from canfield.engine.storage.salvage import sound_copy

    # Damage in our copy must not be taken for damage in the file.
    with closing(sound_copy(ours.connection)) as both:
        with both:
            both.execute("BEGIN")
            merge(file.connection, both)
        database.copy_rows(both, file.connection)


def _write_all(store: Store, writes: dict[Hashable, Write]) -> None:
    with store.transaction():
        for write in writes.values():
            write(store)


def _trouble_of(error: Exception) -> Trouble:
    if isinstance(error, NewerVersionError):
        return Trouble.NEWER_VERSION
    if isinstance(error, MigrationError):
        return Trouble.CANNOT_MIGRATE
    if isinstance(error, BlockingIOError):
        return Trouble.LOCKED
    if isinstance(error, OSError) and error.errno == errno.ENOSPC:
        return Trouble.DISK_FULL
    by_code = {sqlite3.SQLITE_FULL: Trouble.DISK_FULL, sqlite3.SQLITE_BUSY: Trouble.LOCKED}
    return by_code.get(database.error_code(error), Trouble.CANNOT_WRITE)
