"""An export or an import that runs while the player plays."""

from functools import partial
from pathlib import Path
from time import monotonic

from PySide6.QtCore import QObject, QTimer, Signal

from canfield.engine.jobs.runner import Job, Jobs
from canfield.engine.storage import database
from canfield.engine.storage.resilient_store import ResilientStore
from canfield.engine.storage.transfer.errors import Cause, TransferError, own_file_error
from canfield.engine.storage.transfer.exporting import export
from canfield.engine.storage.transfer.importing import import_task
from canfield.engine.storage.transfer.reports import Exported, Imported, Steps

Ending = Exported | Imported | TransferError

_SECONDS_AT_A_TIME = 0.005


class TransferJob(QObject):
    """One at a time.

    An export reads a copy of what this program holds, unsaved moves included, a little between
    frames. An import has long steps that cannot be cut, and so has a process of its own.
    """

    advanced = Signal(float)
    """The share that is done."""
    ended = Signal(object)
    """With an `Ending`."""

    def __init__(self, storage: ResilientStore, jobs: Jobs, parent: QObject) -> None:
        super().__init__(parent)
        self._storage = storage
        self._export: Steps[Exported] | None = None
        self._soon = QTimer(self, interval=0)
        self._soon.timeout.connect(self._export_a_little)
        self._jobs = jobs
        self._import: Job | None = None

    @property
    def busy(self) -> bool:
        return self._export is not None or bool(self._import and self._import.pending)

    def start_export(self, path: Path) -> None:
        history = self._storage.read(lambda store: database.copy_into_memory(store.connection))
        self._export = export(history, path, self._storage.path)
        self._soon.start()

    def start_import(self, path: Path) -> None:
        own_file = self._storage.path
        assert own_file
        self._storage.expects_lock = True
        task, died = (
            partial(import_task, path.absolute(), own_file),
            TransferError(Cause.INTERRUPTED, path),
        )
        self._import = self._jobs.start(task, lambda _: self._end(died), on_item=self._hear)

    def stop(self) -> None:
        """What is stopped has changed nothing, unless it had just ended."""
        self._soon.stop()
        if self._export:
            self._export.close()
            self._export = None
        if self._import:
            self._import.cancel()
        self._storage.expects_lock = False
        self._storage.catch_up()
        self._storage.look_for_changes()

    def _export_a_little(self) -> None:
        assert self._export
        deadline = monotonic() + _SECONDS_AT_A_TIME
        try:
            share = next(self._export)
            while monotonic() < deadline:
                share = next(self._export)
        except StopIteration as stop:
            self._end(stop.value)
        except TransferError as error:
            self._end(error)
        except database.FAILURES as error:
            self._end(own_file_error(error, self._storage.path or Path()))
        else:
            self.advanced.emit(share)

    def _hear(self, news: float | Ending) -> None:
        if isinstance(news, float):
            self.advanced.emit(news)
        else:
            self._end(news)

    def _end(self, ending: Ending) -> None:
        self.stop()
        self.ended.emit(ending)
