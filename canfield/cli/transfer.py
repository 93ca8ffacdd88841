"""`canfield export` and `canfield import`."""

import errno
import sys
from argparse import Namespace
from contextlib import closing
from pathlib import Path

from tqdm import tqdm

from canfield.engine.history import data_folder
from canfield.language import tr
from canfield.rules import MalformedError
from canfield.storage import database
from canfield.storage.transfer import (
    Exported,
    Imported,
    Steps,
    export_file,
    import_file,
    read_own_history,
)
from canfield.storage.transfer_errors import TransferError, TransferFailure
from canfield.wording.transfer_wording import report_words


def run(arguments: Namespace) -> int:
    if not arguments.FILE:
        raise MalformedError(tr("The name of a file is missing. See canfield --help."))
    path, own_file = Path(arguments.FILE), data_folder() / database.FILE_NAME
    try:
        if arguments.command == "export":
            history, _, damaged = read_own_history(own_file)
            if damaged:
                raise TransferError(TransferFailure.DAMAGED_HISTORY, own_file)
            report = _follow(export_file(history, path))
        else:
            report = _follow(import_file(path, own_file))
    except TransferError as error:
        if error.failure is TransferFailure.DISK_FULL:  # not bad input
            raise OSError(errno.ENOSPC, str(error)) from None
        raise
    print(report_words(report))
    return 0


def _follow(steps: Steps) -> Exported | Imported:
    """Take every step, with a bar on a terminal."""
    hidden = not (sys.stderr and sys.stderr.isatty())
    look = "{percentage:3.0f}%|{bar}| {elapsed}"
    with closing(steps), tqdm(total=1, bar_format=look, disable=hidden, leave=False) as bar:
        while isinstance(step := next(steps), float):
            bar.update(step - bar.n)
    return step
