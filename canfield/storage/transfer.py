"""Export and import: taking the games and the progress to another computer.

Both yield the share of the work that is done, then a report. They raise TransferError.
"""

import os
import sqlite3
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple, TypeVar

from canfield.rules import RULE_SETS, Link, MalformedError, parse_moves
from canfield.rules.quick_check import is_a_win, is_legal
from canfield.storage import database, export_format, merge, recovery
from canfield.storage.database import PROGRESS_KEYS
from canfield.storage.export_format import Counts
from canfield.storage.merge_rules import Copy
from canfield.storage.transfer_errors import (
    MAX_GAMES,
    MAX_MEGABYTES,
    TransferError,
    TransferFailure,
    writing_error,
)
from canfield.storage.validation import delete_invalid_rows

Result = TypeVar("Result")
Item = TypeVar("Item")

_PATIENCE_SECONDS = 30
_GAMES_AT_A_TIME = 1000
_ROWS_AT_A_TIME = 10_000
_PAUSE_SECONDS = 0.06  # longer than SQLite leaves between the tries of a window that waits


class Exported(NamedTuple):
    games: int
    skipped_games: int


class Imported(NamedTuple):
    new_games: int
    further_games: int
    skipped_games: int
    skipped_rows: int
    """Of the other tables."""


Steps = Generator[float | Exported | Imported, None, None]


def check_importable(path: Path) -> None:
    """Only by how the file begins, whatever its name."""
    try:
        path.stat()
        # A pipe could be waited on for ever.
        is_ours = path.is_file() and (_is_database(path) or export_format.version_of_export(path))
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise TransferError(TransferFailure.MISSING, path) from None
    except OSError:
        raise TransferError(TransferFailure.UNREADABLE, path) from None
    if not is_ours:
        raise TransferError(TransferFailure.FOREIGN, path)


def read_own_history(own_file: Path) -> recovery.Opened:
    """For a program that has no window. The file is never written to."""
    try:
        return recovery.read_history(own_file)
    except database.NewerVersionError:
        raise TransferError(TransferFailure.NEWER, own_file) from None
    except database.FAILURES:
        raise TransferError(TransferFailure.UNREADABLE, own_file) from None


def export_file(history: Connection, path: Path) -> Steps:
    """The file appears whole or not at all."""
    try:
        target = Path(os.path.realpath(path))
        if os.path.lexists(target):
            yield from _between(0, 0.5, _check_replaceable(history, path))
        draft = target.with_name(f".canfield-{os.getpid()}.part")
        try:
            with draft.open("w", encoding="utf-8", newline="\n") as file:
                written = yield from _between(0.5, 1, export_format.write(history, file))
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise writing_error(error, path) from None
    yield Exported(written.games, export_format.count_rows(history).games - written.games)


def import_file(path: Path, own_file: Path) -> Steps:
    """All is checked first. It is then written in short transactions, so that play is saved too.

    Merging twice changes nothing, so an import that was cut short is completed by another.
    """
    source, skipped = yield from _between(0, 0.2, _read(path))
    try:
        with closing(source), closing(recovery.open_history(own_file, rebuild=False)[0]) as ours:
            rows, games = merge.difference(source, ours)
        games, illegal = yield from _between(0.2, 0.7, _keep_legal(games))
        merging = merge.Merge(games)
        writes: list[Callable[[Connection], None]] = [
            partial(merge.add_rows, table=table, rows=part)
            for table, values in rows.items()
            for part in _parts(values, _ROWS_AT_A_TIME)
        ]
        writes += [partial(merging.add_games, games=it) for it in _parts(games, _GAMES_AT_A_TIME)]
        yield from _between(0.7, 1, _write(own_file, writes))
    except database.FAILURES as error:
        raise writing_error(error, own_file) from None
    yield Imported(merging.new_games, merging.further_games, skipped.games + illegal, skipped.rows)


def _check_replaceable(history: Connection, path: Path) -> Generator[float, None, None]:
    """Only an earlier export is, and only if importing it would bring nothing."""
    try:
        if not path.is_file() or _is_database(path):
            raise TransferError(TransferFailure.FOREIGN, path)
        earlier, _ = yield from _read(path)
    except TransferError:
        raise TransferError(TransferFailure.NOT_AN_EXPORT, path) from None
    with closing(earlier), closing(database.copy_of(history)) as both:
        rows, games = merge.difference(earlier, both)
        games = [legal for copies in games if (legal := list(filter(_is_legal, copies)))]
        merging, before = merge.Merge(games), _count_progress(both)
        for table, values in rows.items():
            merge.add_rows(both, table, values)
        merging.add_games(both, games)
        if merging.new_games or merging.further_games or _count_progress(both) != before:
            raise TransferError(TransferFailure.HOLDS_MORE, path)


def _count_progress(history: Connection) -> list[object]:
    return [history.execute(f"SELECT count(*) FROM {it}").fetchone() for it in PROGRESS_KEYS]


def _read(path: Path) -> Generator[float, None, tuple[Connection, Counts]]:
    """A file's valid rows, in memory and in today's version, and how many others it had."""
    check_importable(path)
    try:
        size = path.stat().st_size
        if size > MAX_MEGABYTES * 10**6:
            raise TransferError(TransferFailure.TOO_LARGE, path)
        if _is_database(path):
            source, skipped = _read_database(path, size), Counts(0, 0)
        else:
            source, skipped = yield from export_format.read(path)
    except OSError:
        raise TransferError(TransferFailure.UNREADABLE, path) from None
    if export_format.count_rows(source).games > MAX_GAMES:
        raise TransferError(TransferFailure.TOO_LARGE, path)
    source.execute("DELETE FROM games WHERE length = 0 AND moves = ''")
    games = delete_invalid_rows(source, "games")
    rows = sum(delete_invalid_rows(source, table) for table in database.shared_tables())
    return source, Counts(skipped.games + games, skipped.rows + rows)


def _is_database(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(database.FIRST_WORDS)) == database.FIRST_WORDS


def _read_database(path: Path, size: int) -> Connection:
    log = database.part_of(path.resolve(), "-wal")
    if log.exists() and log.stat().st_size > MAX_MEGABYTES * 10**6:
        raise TransferError(TransferFailure.TOO_LARGE, log)
    try:
        if size % 512:  # no page is smaller, and SQLite would fill the last one with zeros
            raise database.DamagedError
        return database.load_as_it_is(path.resolve())
    except database.NewerVersionError:
        raise TransferError(TransferFailure.NEWER, path) from None
    except database.ForeignError:
        raise TransferError(TransferFailure.FOREIGN, path) from None
    except (sqlite3.Error, UnicodeDecodeError, database.DamagedError, database.MigrationError):
        raise TransferError(TransferFailure.CUT, path) from None


def _keep_legal(games: list[list[Copy]]) -> Generator[float, None, tuple[list[list[Copy]], int]]:
    """Also returns how many were not."""
    kept, illegal = [], 0
    for done, copies in enumerate(games, start=1):
        if legal := list(filter(_is_legal, copies)):
            kept.append(legal)
        illegal += len(copies) - len(legal)
        yield done / len(games)
    return kept, illegal


def _is_legal(game: Copy) -> bool:
    row = game.row
    if not (game.readable and all(map(str.isalnum, game.moves))):
        return False
    try:
        link = Link(row["deal"], RULE_SETS[row["rules"]], parse_moves(row["moves"]))
    except MalformedError:
        return False
    return is_a_win(link) if row["won"] else is_legal(link)


def _write(
    path: Path, writes: Sequence[Callable[[Connection], None]]
) -> Generator[float, None, None]:
    for done, write in enumerate(writes, start=1):
        began = time.perf_counter()
        with database.transaction(path, _PATIENCE_SECONDS) as file:
            write(file)
            if file.total_changes:
                file.execute("UPDATE marks SET imported = random()")
        time.sleep(min(_PAUSE_SECONDS, time.perf_counter() - began))
        yield done / len(writes)


def _parts(items: list[Item], size: int) -> Iterator[list[Item]]:
    return (items[start : start + size] for start in range(0, len(items), size))


def _between(
    start: float, end: float, steps: Generator[float, None, Result]
) -> Generator[float, None, Result]:
    """Steps that are one part of a longer work. It only yields when a hundredth is gained."""
    told = start
    while True:
        try:
            share = start + (end - start) * next(steps)
        except StopIteration as stop:
            result: Result = stop.value
            return result
        if share - told >= 0.01:
            yield (told := share)
