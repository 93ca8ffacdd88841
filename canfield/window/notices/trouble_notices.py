"""Tells the player about trouble with their stored games, and about unexpected errors."""

from pathlib import Path

from PySide6.QtCore import QObject

from canfield.engine.history import GameHistory
from canfield.language import tr
from canfield.storage.live_store import News, Trouble
from canfield.window.notices.board import Notice, NoticeBoard, Topic


class TroubleNotices(QObject):
    def __init__(self, history: GameHistory, board: NoticeBoard) -> None:
        super().__init__(board)
        self._history, self._storage, self._board = history, history.storage, board
        history.file_changed.connect(self._tell_news)
        history.skipped.connect(self._tell_skipped)

    def tell_upgrade(self) -> None:
        def write() -> Notice:
            text = tr(
                "The bank, the records and accuracy are now counted more fairly: "
                "some figures may have changed."
            )
            return Notice(tr("All your games are here"), text)

        if self._history.take_upgrade():
            self._board.show(Topic.UPGRADE, write)

    def tell_error(self, log: Path | None) -> None:
        def write() -> Notice:
            text = (
                tr("You can go on playing. The details are in {path}").format(path=log)
                if log
                else tr("You can go on playing. The details could not be written to a file.")
            )
            return Notice(tr("An unexpected error occurred"), text)

        if Topic.ERROR not in self._board.notices:
            self._board.show(Topic.ERROR, write)

    def _tell_trouble(self) -> None:
        trouble, path = self._storage.trouble, self._storage.path
        if trouble and path:
            self._board.show(
                Topic.SAVING,
                lambda: Notice(tr("Your games are not being saved"), explain(trouble, path)),
            )
        else:
            self._board.hide(Topic.SAVING)

    def _tell_news(self, news: News, path: Path | None) -> None:
        def write() -> Notice:
            title, text = {
                News.SALVAGED: (
                    tr("The file of your games was damaged"),
                    tr("Every game that could be read is back. The old file is kept as {path}"),
                ),
                News.RESTORED: (
                    tr("The file of your games was missing"),
                    tr("Your games have been taken from the latest backup."),
                ),
                News.REPLACED: (
                    tr("The file of your games has been replaced"),
                    tr("To get the earlier games back, import {path}"),
                ),
            }[news]
            return Notice(title, text.format(path=path))

        if news is News.TROUBLE:
            self._tell_trouble()
        else:
            self._board.show(Topic.DAMAGE, write)

    def _tell_skipped(self, count: int) -> None:
        def write() -> Notice:
            title = tr("%n stored game(s) cannot be read", "", count)
            return Notice(title, tr("Your other games are not affected."))

        self._board.show(Topic.DAMAGE, write)


def tell_solver_failure(board: NoticeBoard) -> None:
    def write() -> Notice:
        text = tr(
            "The part of the game that looks for moves does not start. Try again; "
            "if it still fails, restart the game or check your antivirus."
        )
        return Notice(tr("The search could not be made"), text)

    board.say("")
    board.show(Topic.POSITION, write)


def explain(trouble: Trouble, file: Path) -> str:
    text = {
        Trouble.NEWER_VERSION: tr(
            "A newer version of Canfield wrote this file, which is left untouched: {path}"
        ),
        Trouble.CANNOT_MIGRATE: tr(
            "This file could not be updated for this version, and is left as it was: {path}"
        ),
        Trouble.DISK_FULL: tr(
            "The disk is full. Play on: saving resumes once there is room in {path}"
        ),
        Trouble.LOCKED: tr("Play on: saving resumes once another program lets go of {path}"),
        Trouble.CANNOT_WRITE: tr("You can go on playing, but Canfield cannot write to {path}"),
    }[trouble]
    about_folder = trouble in (Trouble.DISK_FULL, Trouble.CANNOT_WRITE)
    return text.format(path=file.parent if about_folder else file)
