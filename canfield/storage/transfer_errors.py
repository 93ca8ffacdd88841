"""Why an export or an import was not done."""

from enum import Enum, auto
from pathlib import Path

from canfield.language import tr
from canfield.rules import CanfieldError
from canfield.rules.errors import grouped
from canfield.storage import database

MAX_MEGABYTES = 1000
MAX_GAMES = 500_000


class TransferFailure(Enum):
    MISSING = auto()
    UNREADABLE = auto()
    FOREIGN = auto()
    CUT = auto()
    NEWER = auto()
    TOO_LARGE = auto()
    NOT_AN_EXPORT = auto()
    HOLDS_MORE = auto()
    UNWRITABLE = auto()
    DISK_FULL = auto()
    LOCKED = auto()
    DAMAGED_HISTORY = auto()
    INTERRUPTED = auto()


class TransferError(CanfieldError):
    """It is only worded when shown, so any process may raise it."""

    def __init__(self, failure: TransferFailure, path: Path) -> None:
        super().__init__(failure, path)
        self.failure, self.path = failure, path

    def __str__(self) -> str:
        failures = TransferFailure
        text = {
            failures.MISSING: tr("This file does not exist: {path}"),
            failures.UNREADABLE: tr("This file cannot be opened: {path}"),
            failures.FOREIGN: tr("This file is neither an export nor a Canfield database: {path}"),
            failures.CUT: tr("This file is incomplete or damaged. Please copy it again: {path}"),
            failures.NEWER: tr(
                "A newer version of Canfield wrote this file, which is left untouched: {path}"
            ),
            failures.TOO_LARGE: tr(
                "This file is past the limit of {megabytes} MB or {games} games: {path}"
            ),
            failures.NOT_AN_EXPORT: tr(
                "Only an earlier export can be replaced. Please choose another name than {path}"
            ),
            failures.HOLDS_MORE: tr(
                "This export holds games or progress that you do not have here. "
                "Import it first, or choose another name than {path}"
            ),
            failures.UNWRITABLE: tr("This file cannot be written: {path}"),
            failures.DISK_FULL: tr("The disk is full, so this file cannot be written: {path}"),
            failures.LOCKED: tr("Another program is using this file. Please try again: {path}"),
            failures.DAMAGED_HISTORY: tr(
                "The file of your games is damaged. Open the game to recover them: {path}"
            ),
            failures.INTERRUPTED: tr(
                "The work was interrupted. Please try again with this file: {path}"
            ),
        }[self.failure]
        limits = {"megabytes": grouped(MAX_MEGABYTES), "games": grouped(MAX_GAMES)}
        return text.format(path=self.path, **limits)


def writing_error(error: Exception, path: Path) -> TransferError:
    """For one of `database.FAILURES` on the player's own database, or on an export."""
    failure = TransferFailure.UNWRITABLE
    if isinstance(error, database.NewerVersionError):
        failure = TransferFailure.NEWER
    elif database.is_damage(error):
        failure = TransferFailure.DAMAGED_HISTORY
    elif database.is_full_disk(error):
        failure = TransferFailure.DISK_FULL
    elif database.is_lock(error):
        failure = TransferFailure.LOCKED
    return TransferError(failure, path)
