"""`canfield export` and `canfield import`."""

import errno
import sys
from argparse import Namespace
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection

from tqdm import tqdm

from canfield.engine.storage import database, spare
from canfield.engine.storage.folder import data_folder
from canfield.engine.storage.transfer.errors import Cause, TransferError, own_file_error
from canfield.engine.storage.transfer.exporting import export
from canfield.engine.storage.transfer.importing import import_file
from canfield.engine.storage.transfer.reports import Exported, Imported, Steps
from canfield.language import tr
from canfield.rules import MalformedError
from canfield.wording.transfer_wording import report_words


def run(arguments: Namespace) -> int:
    if not arguments.FILE:
        raise MalformedError(tr("The name of a file is missing. See canfield --help."))
    path, own_file = Path(arguments.FILE), data_folder() / database.FILE_NAME
    try:
        if arguments.command == "export":
            with closing(_read(own_file)) as history:
                report = _follow(export(history, path, own_file))
        else:
            report = _follow(import_file(path, own_file))
    except TransferError as error:
        if error.cause is Cause.DISK_FULL:  # not bad input
            raise OSError(errno.ENOSPC, str(error)) from None
        raise
    print(report_words(report))
    return 0


def _read(own_file: Path) -> Connection:
    try:
        if not (own_file.exists() or spare.is_orphan(own_file)):
            return database.in_memory()
        history = spare.read_all_games(own_file)
        if history.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
            raise database.DamagedError
    except database.FAILURES as error:
        failure = own_file_error(error, own_file)
        if failure.cause is Cause.UNWRITABLE:
            failure = TransferError(Cause.UNREADABLE, own_file)
        raise failure from None
    return history


def _follow(steps: Steps[Exported | Imported]) -> Exported | Imported:
    """Take every step, with a bar on a terminal."""
    hidden = not (sys.stderr and sys.stderr.isatty())
    look = "{percentage:3.0f}%|{bar}| {elapsed}"
    with closing(steps), tqdm(total=1, bar_format=look, disable=hidden, leave=False) as bar:
        while True:
            try:
                bar.update(next(steps) - bar.n)
            except StopIteration as stop:
                report: Exported | Imported = stop.value
                return report
