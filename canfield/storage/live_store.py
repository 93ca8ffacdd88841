"""The history of a running game: a copy in memory, and one thread that keeps the file in step."""

from collections.abc import Callable, Hashable
from contextlib import closing, suppress
from datetime import date
from enum import Enum, auto
from pathlib import Path
from sqlite3 import Connection
from threading import Condition, Thread
from time import perf_counter
from typing import NamedTuple, TypeVar

from canfield.storage import backups, database, recovery
from canfield.storage.database import FAILURES
from canfield.storage.games import Store

Result = TypeVar("Result")
Write = Callable[[Store], object]

_WATCH_SECONDS = 0.5
_REST_PER_SECOND_OF_TRYING = 10
_REST_PER_SECOND_OF_BACKUP = 100
_LONGEST_REST_SECONDS = 30
_LONGEST_WAIT_SECONDS = 10


class Trouble(Enum):
    """Why games are not reaching the file."""

    NEWER_VERSION = auto()
    CANNOT_MIGRATE = auto()
    DISK_FULL = auto()
    LOCKED = auto()
    CANNOT_WRITE = auto()


class News(Enum):
    TROUBLE = auto()
    """`trouble` has changed."""
    RELOADED = auto()
    """The history may have games that no write brought, and lack some that one did."""
    REPLACED = auto()
    """Another file took the database's place. The games that it lacks are in the backup named."""
    RESTORED = auto()
    """The file was missing at launch, and is now the latest backup."""
    SALVAGED = auto()
    """The file was damaged, and is kept under the name given."""


class _Marks(NamedTuple):
    """In the file. A window changes the first with each transaction, and an import the second."""

    saved: int
    imported: int

    @classmethod
    def of(cls, connection: Connection) -> "_Marks":
        row = connection.execute("SELECT saved, imported FROM marks").fetchone()
        return cls(*row or (0, 0))


class _Backup(NamedTuple):
    at: float
    games: int
    seconds_taken: float


class _Queued(NamedTuple):
    subject: Hashable
    write: Write


class LiveStore(Thread):
    """Reads and writes never raise, and never wait for the disk. The thread is the writer."""

    seconds_of_ordinary_lock = 3.0
    seconds_between_parts_of_a_copy = 1.5
    """A file that looks damaged, and has changed since, may be one that is being copied in."""
    seconds_between_backups = 300.0

    def __init__(self, folder: Path | None, tell: Callable[[News, Path | None], None]) -> None:
        """Without a folder there is only the copy in memory. `tell` is called from any thread."""
        super().__init__(daemon=True)
        self.path = folder / database.FILE_NAME if folder else None
        self.trouble: Trouble | None = None
        self._tell = tell
        self._guard = Condition()
        """Guards the copy in memory, the queue and the counts of tries."""
        self._queue: list[_Queued] = []
        self._tries_begun = self._tries_ended = self._tries_wanted = 0
        self._closed = self._has_changes = False
        # The rest is the writer's own.
        self._marks: _Marks | None = None
        """As the file had them when it was last the same as the copy in memory."""
        self._file_state: tuple[int, ...] | None = None
        self._unchanged_since = perf_counter()
        self._failing_since: float | None = None
        self._last_backup: _Backup | None = None
        self._memory = self._open(self.path) if self.path else database.in_memory()
        if self.path:
            self.start()

    @property
    def unsaved(self) -> set[Hashable]:
        """The subjects of the writes that the file lacks."""
        with self._guard:
            return {queued.subject for queued in self._queue}

    def read(self, query: Callable[[Store], Result]) -> Result:
        with self._guard:
            return query(Store(self._memory))

    def write(self, subject: Hashable, write: Write) -> None:
        """`write` is called now, and again by the writer: it must hold values that never change.

        It takes the place of the write just before it, if that waits and has the same subject.
        """
        with self._guard:
            write(Store(self._memory))
            if self.path and not self._closed:
                if self._queue and self._queue[-1].subject == subject:
                    self._queue.pop()
                self._queue.append(_Queued(subject, write))
                self._has_changes = True
                self._guard.notify_all()

    def snapshot(self) -> Connection:
        return self.read(lambda store: database.copy_of(store.connection))

    def catch_up(self) -> None:
        """Wait for one more try at bringing the file and the copy in memory into step."""
        with self._guard:
            if self.is_alive() and not self._closed:
                self._tries_wanted = wanted = self._tries_begun + 1
                self._guard.notify_all()
                self._guard.wait_for(lambda: self._tries_ended >= wanted, _LONGEST_WAIT_SECONDS)

    def close(self) -> None:
        """Save what can be saved, and make a backup. Later writes stay in memory."""
        self.catch_up()
        with self._guard:
            self._closed = True
            self._guard.notify_all()
        if self.is_alive():
            self.join(_LONGEST_WAIT_SECONDS)

    def _open(self, path: Path) -> Connection:
        with suppress(*FAILURES):  # the writer meets the same trouble, and tells it
            opened = recovery.open_history(path)
            self._marks = _Marks.of(opened.history)
            if opened.damaged or opened.restored:
                self._tell(News.SALVAGED if opened.damaged else News.RESTORED, opened.damaged)
            return opened.history
        with suppress(*FAILURES):
            return recovery.read_history(path).history
        return backups.latest(path) or database.in_memory()

    # The writer's thread

    def run(self) -> None:
        assert self.path
        path, rest = self.path, _WATCH_SECONDS
        while True:
            with self._guard:
                self._guard.wait_for(self._is_called, rest)
                if self._closed:
                    break
                is_wanted = self._tries_wanted > self._tries_begun
                self._tries_begun += 1
            began = perf_counter()
            if self._has_file_changed(path) or is_wanted or self._queue or self._failing_since:
                self._try_to_save(path)
            with self._guard:
                self._tries_ended += 1
                self._guard.notify_all()
            rest = self._rest_after(perf_counter() - began)
        if self._has_changes:
            self._back_up(path)

    def _is_called(self) -> bool:
        has_work = bool(self._queue) and not self._failing_since
        return has_work or self._closed or self._tries_wanted > self._tries_begun

    def _rest_after(self, seconds: float) -> float:
        if not self._failing_since:
            return _WATCH_SECONDS
        if self.trouble in (None, Trouble.LOCKED):  # SQLite did the waiting
            return _WATCH_SECONDS / 10
        return min(_WATCH_SECONDS + _REST_PER_SECOND_OF_TRYING * seconds, _LONGEST_REST_SECONDS)

    def _has_file_changed(self, path: Path) -> bool:
        before, self._file_state = self._file_state, None
        with suppress(OSError):
            status = path.stat()
            self._file_state = status.st_size, status.st_mtime_ns, status.st_ino
        if before != self._file_state:
            self._unchanged_since = perf_counter()
        return before != self._file_state

    def _try_to_save(self, path: Path) -> None:
        try:
            if not self._write_queue(path):
                self._reload(path)
                if self._queue:
                    self._write_queue(path)
        except FAILURES as error:
            self._failing_since = self._failing_since or perf_counter()
            trouble = _trouble_of(error)
            is_lasting = perf_counter() - self._failing_since >= self.seconds_of_ordinary_lock
            if trouble is not Trouble.LOCKED or (is_lasting and self._queue):
                self._set_trouble(trouble)
            return
        self._failing_since = None
        self._set_trouble(None)
        if self._is_backup_due(path):
            self._back_up(path)

    def _write_queue(self, path: Path) -> bool:
        """Says whether the file is still the same as the copy in memory."""
        with self._guard:
            batch = list(self._queue)
        try:
            with database.transaction(path) as file:
                found = _Marks.of(file)
                if not self._marks or found.saved != self._marks.saved:
                    return False
                for queued in batch:
                    queued.write(Store(file))
                if batch:
                    file.execute("UPDATE marks SET saved = random()")
                saved = _Marks.of(file).saved
        except FAILURES as error:
            if database.is_damage(error) or not path.exists():
                return False
            raise
        self._marks = self._marks._replace(saved=saved)
        with self._guard:
            written = set(map(id, batch))
            self._queue = [queued for queued in self._queue if id(queued) not in written]
        return found.imported == self._marks.imported

    def _reload(self, path: Path) -> None:
        """The file is the history from now on, with the writes that it lacks."""
        is_settled = perf_counter() - self._unchanged_since >= self.seconds_between_parts_of_a_copy
        if not is_settled and self._file_state and not self._file_state[0]:
            raise database.DamagedError
        history, restored, damaged = recovery.open_history(path, self.snapshot, rebuild=is_settled)
        marks, backup = _Marks.of(history), None
        if self._marks and self._marks.saved != marks.saved and not (restored or damaged):
            with closing(self.snapshot()) as replaced:
                backup = backups.back_up(replaced, path)
        with self._guard:
            for queued in self._queue:
                queued.write(Store(history))
            self._memory.close()
            self._memory, self._marks = history, marks
        self._tell(News.RELOADED, None)
        if damaged:
            self._tell(News.SALVAGED, damaged)
        elif backup:
            with closing(self.snapshot()) as now:
                if backups.holds_more(backup, now):
                    self._tell(News.REPLACED, backup)

    def _is_backup_due(self, path: Path) -> bool:
        """After each game, if that is quick: a logout leaves no time to make one."""
        games = self.read(Store.count)
        if not self._last_backup:
            self._last_backup = _Backup(perf_counter(), games, 0)
            return not backups.has_one_of(path, date.today())
        rest = self.seconds_between_backups
        if games != self._last_backup.games:
            rest = min(rest, _REST_PER_SECOND_OF_BACKUP * self._last_backup.seconds_taken)
        return self._has_changes and perf_counter() - self._last_backup.at >= rest

    def _back_up(self, path: Path) -> None:
        began, games, self._has_changes = perf_counter(), self.read(Store.count), False
        with suppress(*FAILURES), closing(self.snapshot()) as history:
            backups.back_up(history, path)
        self._last_backup = _Backup(began, games, perf_counter() - began)

    def _set_trouble(self, trouble: Trouble | None) -> None:
        if trouble is not self.trouble:
            self.trouble = trouble
            self._tell(News.TROUBLE, None)


def _trouble_of(error: Exception) -> Trouble:
    if isinstance(error, database.NewerVersionError):
        return Trouble.NEWER_VERSION
    if isinstance(error, database.MigrationError):
        return Trouble.CANNOT_MIGRATE
    if database.is_full_disk(error):
        return Trouble.DISK_FULL
    # Damage only comes this far while the file may still be being copied in.
    is_busy = database.is_lock(error) or database.is_damage(error)
    return Trouble.LOCKED if is_busy else Trouble.CANNOT_WRITE
