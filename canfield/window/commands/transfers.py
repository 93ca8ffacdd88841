"""Export and Import in the window: asks for a file or offers one, then tells how the work goes."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths, QTemporaryDir
from PySide6.QtWidgets import QDialog, QFileDialog, QWidget

from canfield.engine.session import Session
from canfield.engine.transfer_job import Ending, TransferJob
from canfield.language import tr
from canfield.storage.named_files import EXPORT_SUFFIX, SUFFIXES, with_export_suffix
from canfield.storage.transfer import Exported, check_importable
from canfield.storage.transfer_errors import TransferError, TransferFailure
from canfield.window.notices.board import Notice, NoticeBoard, Topic
from canfield.window.widgets.buttons import ButtonSpec
from canfield.wording.transfer_wording import report_words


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
        self._scratch: QTemporaryDir | None = None

    def ask_export(self) -> None:
        dialog = self._file_dialog(tr("Export your games"), EXPORT_SUFFIX)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(EXPORT_SUFFIX)
        dialog.selectFile(tr("games-{date}").format(date=date.today()) + EXPORT_SUFFIX)
        self._ask(dialog, exporting=True)

    def ask_import(self) -> None:
        dialog = self._file_dialog(tr("Import games"), *SUFFIXES)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        self._ask(dialog, exporting=False)

    def offer_file(self, path: Path) -> None:
        """For a file that was dropped, pasted or opened with the game."""
        try:
            check_importable(path)
        except TransferError as error:
            refusal = Notice(tr("This file cannot be imported"), str(error))
            self._board.show(Topic.INPUT, lambda: refusal)
            return
        text = tr("The games and progress of “{name}” will be added to yours. Nothing is removed.")
        self._offer(text.format(name=path.name), partial(self._start, path, False))

    def offer_text(self, export: str) -> None:
        """For the contents of an export that were pasted."""

        def accept() -> None:
            self._scratch = self._scratch or QTemporaryDir()
            path = Path(self._scratch.filePath(f"pasted{EXPORT_SUFFIX}"))
            if not self.job.busy:
                path.write_text(export, "utf-8", "replace")
            self._start(path, False)

        self._offer(
            tr(
                "The games and progress that you pasted will be added to yours. Nothing is removed."
            ),
            accept,
        )

    def stop(self) -> None:
        self.job.stop()
        self._board.hide(Topic.TRANSFER)

    def _offer(self, text: str, accept: Callable[[], None]) -> None:
        offer = Notice(tr("Import these games?"), text, [ButtonSpec(tr("Import"), accept)])
        self._board.show(Topic.INPUT, lambda: offer)

    def _file_dialog(self, title: str, *suffixes: str) -> QFileDialog:
        patterns = " ".join(f"*{suffix}" for suffix in suffixes)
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
        """While another is under way, an offer waits behind its notice."""
        if not self.job.busy:
            path = with_export_suffix(path) if exporting else path
            self._path, self._exporting, self._percent = path, exporting, 0
            (self.job.start_export if exporting else self.job.start_import)(path)
            self._board.hide(Topic.INPUT)
        self._board.show(Topic.TRANSFER, self._progress_notice)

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
                offers = [
                    ButtonSpec(tr("Import it"), partial(self._start, path, False)),
                    ButtonSpec(tr("Choose another name"), self.ask_export),
                ]
                holds_more = ending.failure is TransferFailure.HOLDS_MORE
                return Notice(title, str(ending), offers if holds_more else (), takes_enter=False)
            if isinstance(ending, Exported):
                where = tr("The file is {path}").format(path=path)
                return Notice(tr("Export finished"), f"{report_words(ending)} {where}", brief=True)
            whole = not (ending.skipped_games or ending.skipped_rows)
            return Notice(tr("Import finished"), report_words(ending), brief=whole)

        self._board.show(Topic.TRANSFER, write)
