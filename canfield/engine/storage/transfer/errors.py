"""Why an export or an import was not done."""

import errno
import sqlite3
from enum import Enum, auto
from pathlib import Path

from canfield.engine.storage import database
from canfield.language import tr
from canfield.rules import CanfieldError
from canfield.rules.errors import grouped

MAX_MEGABYTES = 1000
MAX_GAMES = 500_000


class Cause(Enum):
    MISSING = auto()
    UNREADABLE = auto()
    FOREIGN = auto()
    CUT = auto()
    NEWER = auto()
    TOO_LARGE = auto()
    NOT_AN_EXPORT = auto()
    UNWRITABLE = auto()
    DISK_FULL = auto()
    LOCKED = auto()
    DAMAGED_HISTORY = auto()
    INTERRUPTED = auto()


class TransferError(CanfieldError):
    """Nothing has been changed. It is only worded when shown, so any process may raise it."""

    def __init__(self, cause: Cause, path: Path) -> None:
        super().__init__(cause, path)
        self.cause, self.path = cause, path

    def __str__(self) -> str:
        text = {
            Cause.MISSING: tr("This file does not exist: {path}"),
            Cause.UNREADABLE: tr("This file cannot be opened: {path}"),
            Cause.FOREIGN: tr("This file is neither an export nor a Canfield database: {path}"),
            Cause.CUT: tr("This file is incomplete or damaged. Please copy it again: {path}"),
            Cause.NEWER: tr(
                "A newer version of Canfield wrote this file, which is left untouched: {path}"
            ),
            Cause.TOO_LARGE: tr(
                "This file is past the limit of {megabytes} MB or {games} games: {path}"
            ),
            Cause.NOT_AN_EXPORT: tr(
                "Only an earlier export can be replaced. Please choose another name than {path}"
            ),
            Cause.UNWRITABLE: tr("This file cannot be written: {path}"),
            Cause.DISK_FULL: tr("The disk is full, so this file cannot be written: {path}"),
            Cause.LOCKED: tr("Another program is using this file. Please try again: {path}"),
            Cause.DAMAGED_HISTORY: tr(
                "The file of your games is damaged. Open the game to recover them: {path}"
            ),
            Cause.INTERRUPTED: tr("The import was interrupted. Please try this file again: {path}"),
        }[self.cause]
        limits = {"megabytes": grouped(MAX_MEGABYTES), "games": grouped(MAX_GAMES)}
        return text.format(path=self.path, **limits)


def own_file_error(error: Exception, path: Path) -> TransferError:
    """For one of `database.FAILURES` on the player's own database."""
    code = database.error_code(error)
    if isinstance(error, database.NewerVersionError):
        return TransferError(Cause.NEWER, path)
    if database.is_damage(error):
        return TransferError(Cause.DAMAGED_HISTORY, path)
    if code == sqlite3.SQLITE_FULL or getattr(error, "errno", None) == errno.ENOSPC:
        return TransferError(Cause.DISK_FULL, path)
    return TransferError(Cause.LOCKED if code == sqlite3.SQLITE_BUSY else Cause.UNWRITABLE, path)
