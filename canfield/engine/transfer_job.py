"""An export or an import that runs while the player plays."""

from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from canfield.engine.jobs.runner import Job, Jobs
from canfield.solver.budget import Interrupted
from canfield.storage import database
from canfield.storage.live_store import LiveStore
from canfield.storage.transfer import Exported, Imported, export_file, import_file
from canfield.storage.transfer_errors import TransferError, TransferFailure

Ending = Exported | Imported | TransferError


class TransferJob(QObject):
    """One at a time. An export holds even the moves that could not be saved."""

    advanced = Signal(float)
    """The share that is done."""
    ended = Signal(object)
    """With an `Ending`."""

    def __init__(self, storage: LiveStore, jobs: Jobs, parent: QObject) -> None:
        super().__init__(parent)
        self._storage, self._jobs = storage, jobs
        self._job: Job | None = None

    @property
    def busy(self) -> bool:
        return bool(self._job and self._job.pending)

    def start_export(self, path: Path) -> None:
        history = self._storage.read(lambda store: store.connection.serialize())
        self._start(partial(_export, history, path.absolute()), path)

    def start_import(self, path: Path) -> None:
        assert self._storage.path  # only a screenshot has no file, and it takes no command
        self._start(partial(_import, path.absolute(), self._storage.path), path)

    def stop(self) -> None:
        """An import keeps the games that it has already written."""
        if self._job:
            self._job.cancel()

    def _start(self, task: partial[Iterator[float | Ending]], path: Path) -> None:
        died = TransferError(TransferFailure.INTERRUPTED, path)
        self._job = self._jobs.start(task, lambda _: self._hear(died), on_item=self._hear)

    def _hear(self, news: float | Ending) -> None:
        if isinstance(news, float):
            self.advanced.emit(news)
        else:
            self.stop()
            self.ended.emit(news)


def _export(history: bytes, path: Path, interrupted: Interrupted) -> Iterator[float | Ending]:
    with closing(database.connect(None)) as connection:
        connection.deserialize(history)
        try:
            yield from export_file(connection, path)
        except TransferError as error:
            yield error


def _import(path: Path, own_file: Path, interrupted: Interrupted) -> Iterator[float | Ending]:
    try:
        yield from import_file(path, own_file)
    except TransferError as error:
        yield error
