"""Export and Import in the menu: asks for a file, then tells in the panel how the work goes."""

from collections.abc import Callable
from datetime import date
from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths
from PySide6.QtWidgets import QDialog, QFileDialog, QWidget

from canfield.engine.session import Session
from canfield.engine.transfer_job import Ending, TransferJob
from canfield.language import tr
from canfield.storage.transfer import Exported
from canfield.storage.transfer_errors import TransferError
from canfield.window.notices.board import Notice, NoticeBoard, Topic
from canfield.window.widgets.buttons import ButtonSpec
from canfield.wording.transfer_wording import report_words

_SUFFIX = "canfield"


class Transfers(QObject):
    def __init__(
        self,
        window: QWidget,
        session: Session,
        board: NoticeBoard,
        open_dialog: Callable[[QDialog], None],
    ) -> None:
        super().__init__(window)
        self._window, self._board, self._open_dialog = window, board, open_dialog
        self.job = TransferJob(session.history.storage, session.jobs, self)
        self.job.advanced.connect(self._advance)
        self.job.ended.connect(self._tell_ending)
        documents = QStandardPaths.StandardLocation.DocumentsLocation
        self._path = Path(QStandardPaths.writableLocation(documents), "games")
        """The last file that was chosen, in whose folder the next choice begins."""
        self._exporting = False
        self._percent = 0

    def ask_export(self) -> None:
        dialog = self._file_dialog(tr("Export your games"), f"*.{_SUFFIX}")
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(_SUFFIX)
        dialog.selectFile(tr("games-{date}").format(date=date.today()) + f".{_SUFFIX}")
        self._ask(dialog, exporting=True)

    def ask_import(self) -> None:
        dialog = self._file_dialog(tr("Import games"), f"*.{_SUFFIX} *.sqlite3")
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        self._ask(dialog, exporting=False)

    def stop(self) -> None:
        self.job.stop()
        self._board.hide(Topic.TRANSFER)

    def _file_dialog(self, title: str, patterns: str) -> QFileDialog:
        dialog = QFileDialog(self._window, title, str(self._path.parent))
        dialog.setNameFilters([tr("Canfield games") + f" ({patterns})", tr("All files") + " (*)"])
        # Qt's own dialog, for desktops that have none, lacks these two in its French.
        dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("Folder:"))
        dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Type:"))
        return dialog

    def _ask(self, dialog: QFileDialog, *, exporting: bool) -> None:
        if self.job.busy:
            dialog.deleteLater()
            self._board.show(Topic.TRANSFER, self._progress_notice)
            return
        dialog.fileSelected.connect(lambda name: self._start(Path(name), exporting))
        self._open_dialog(dialog)

    def _start(self, path: Path, exporting: bool) -> None:
        self._path, self._exporting, self._percent = path, exporting, 0
        self._board.show(Topic.TRANSFER, self._progress_notice)
        (self.job.start_export if exporting else self.job.start_import)(path)

    def _advance(self, share: float) -> None:
        if self._percent != int(100 * share):
            self._percent = int(100 * share)
            self._board.rewrite(Topic.TRANSFER)

    def _progress_notice(self) -> Notice:
        title = tr("Exporting…") if self._exporting else tr("Importing…")
        text = tr("{percent}% done. You can go on playing.").format(percent=self._percent)
        return Notice(title, text, [ButtonSpec(tr("Stop"), self.stop)], takes_enter=False)

    def _tell_ending(self, ending: Ending) -> None:
        path, exporting = self._path, self._exporting

        def write() -> Notice:
            if isinstance(ending, TransferError):
                title = tr("Nothing was exported") if exporting else tr("The import failed")
                return Notice(title, str(ending))
            if isinstance(ending, Exported):
                where = tr("The file is {path}").format(path=path)
                return Notice(tr("Export finished"), f"{report_words(ending)} {where}")
            return Notice(tr("Import finished"), report_words(ending))

        self._board.show(Topic.TRANSFER, write)
