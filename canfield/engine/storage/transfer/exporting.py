"""Writes all the games and the progress to a file, which appears whole or not at all."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection

from PySide6.QtCore import QSaveFile

from canfield.engine.storage import database, game_rows
from canfield.engine.storage.transfer import export_format
from canfield.engine.storage.transfer.errors import Cause, TransferError
from canfield.engine.storage.transfer.export_format import LEFT_OUT_TABLES, Counts
from canfield.engine.storage.transfer.reports import Exported, Steps


def export(history: Connection, path: Path, own_file: Path | None) -> Steps[Exported]:
    """`history` must not change meanwhile. `own_file` is where the games are kept."""
    _refuse_to_replace_another_file(path, own_file)
    file = QSaveFile(str(path))
    if not file.open(QSaveFile.OpenModeFlag.WriteOnly):
        raise _failure(file, path)
    try:
        report = yield from _write(history, lambda line: file.write(line.encode()))
        _refuse_to_replace_another_file(path, own_file)
    except BaseException:
        file.cancelWriting()
        raise
    finally:
        saved = file.commit()  # if it was cancelled or a write failed, this removes the draft
    if not saved:
        raise _failure(file, path)
    return report


def _write(history: Connection, write: Callable[[str], object]) -> Steps[Exported]:
    tables = database.columns_of(history)
    others = [table for table in tables if table not in ("games", "moves", *LEFT_OUT_TABLES)]
    ids = history.execute("SELECT id FROM games WHERE length != 0 ORDER BY recency").fetchall()
    total = len(ids) + sum(database.row_count(history, table) for table in others)
    games = rows = 0
    write(export_format.header_line())
    for (game_id,) in ids:
        game = game_rows.read(history, game_id)
        if game.readable:
            with suppress(TypeError):
                write(export_format.game_line(game.row, game.moves))
                games += 1
        yield games / total
    for table in others:
        for values in history.execute(f"SELECT * FROM {table}"):
            with suppress(TypeError):
                write(export_format.row_line(table, dict(zip(tables[table], values, strict=True))))
                rows += 1
            yield (games + rows) / total
    write(export_format.last_line(Counts(games, rows)))
    return Exported(games, len(ids) - games)


def _refuse_to_replace_another_file(path: Path, own_file: Path | None) -> None:
    try:
        # Not even opened: closing one of the database's files would drop this program's locks.
        if own_file and str(path.resolve()).startswith(str(own_file.resolve())):
            raise TransferError(Cause.NOT_AN_EXPORT, path)
        if path.exists() and not (path.is_file() and export_format.version_of_export(path)):
            raise TransferError(Cause.NOT_AN_EXPORT, path)
    except (OSError, RuntimeError):  # the second is for a loop of links
        raise TransferError(Cause.UNWRITABLE, path) from None


def _failure(file: QSaveFile, path: Path) -> TransferError:
    full = file.error() == QSaveFile.FileError.ResourceError
    return TransferError(Cause.DISK_FULL if full else Cause.UNWRITABLE, path)
