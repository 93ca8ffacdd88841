"""The text of an export: a header, a JSON object for each row, and a line that counts them."""

import json
import sqlite3
from collections.abc import Generator, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple, TextIO

from canfield.storage import database
from canfield.storage.games import READABLE
from canfield.storage.migrations import VERSION, migrate
from canfield.storage.transfer_errors import MAX_GAMES, TransferError, TransferFailure

_FORMAT = "canfield-export"
_FIRST_VERSION = 3
_LONGEST_LINE = 2**23
_MOST_LINES = 20_000_000
_BAD_ROW = (sqlite3.IntegrityError, sqlite3.ProgrammingError, OverflowError, ValueError)
_LEFT_OUT_COLUMNS = ("recency", "revision", "reported", "bad_moves")
"""Of `games`. They are about one file; the order of the lines stands for `recency`."""
_WHOLE = f"{READABLE} AND length = 1 + length(moves) - length(replace(moves, ',', ''))"

_encode = json.JSONEncoder(separators=(",", ":")).encode


class Counts(NamedTuple):
    games: int
    rows: int
    """Of the other tables."""


def count_rows(history: Connection) -> Counts:
    def count(rows: str) -> int:
        return int(history.execute(f"SELECT count(*) FROM {rows}").fetchone()[0])

    return Counts(count("games WHERE length != 0"), sum(map(count, database.shared_tables())))


def write(history: Connection, file: TextIO) -> Generator[float, None, Counts]:
    """Yields the share that is done, and returns how many rows could be written."""
    total, games, rows = sum(count_rows(history)), 0, 0
    file.write(_encode({"format": _FORMAT, "version": VERSION}) + "\n")
    for table in ("games", *database.shared_tables()):
        columns = [name for name in database.schema()[table] if name not in _LEFT_OUT_COLUMNS]
        only = f"WHERE {_WHOLE} AND moves != '' ORDER BY recency" if table == "games" else ""
        query = f"SELECT '{table}', {', '.join(columns)} FROM {table} {only}"
        for values in history.execute(query):
            with suppress(TypeError):  # a value that is neither a number nor a text
                file.write(_encode(dict(zip(("table", *columns), values, strict=True))) + "\n")
                games, rows = (games + 1, rows) if table == "games" else (games, rows + 1)
            yield (games + rows) / total
    file.write(_encode({"end": True, "games": games, "rows": rows}) + "\n")
    return Counts(games, rows)


def version_of_export(path: Path) -> int | None:
    """None if the file does not begin as an export does."""
    lines = filter(str.strip, _lines(path))
    header = _fields(next(lines, ""))
    version = header.get("version")
    return version if header.get("format") == _FORMAT and isinstance(version, int) else None


def read(path: Path) -> Generator[float, None, tuple[Connection, Counts]]:
    """The rows that fit their tables, in a database in memory, and how many did not."""
    version = version_of_export(path)
    if version is None or version < _FIRST_VERSION:
        raise TransferError(TransferFailure.FOREIGN, path)
    if version > VERSION:
        raise TransferError(TransferFailure.NEWER, path)
    games, rows = counts = _counts_if_whole(path)
    connection = database.in_memory(version)
    with connection:
        connection.execute("BEGIN")
        for place, line in enumerate(filter(str.strip, _lines(path))):
            with suppress(*_BAD_ROW):
                table = _insert(connection, version, _fields(line), place)
                games, rows = (games - 1, rows) if table == "games" else (games, rows - 1)
            yield min(1, place / (sum(counts) + 1))
    migrate(connection)
    return connection, Counts(max(0, games), max(0, rows))


def _lines(path: Path) -> Iterator[str]:
    with path.open("rb") as file:
        encoding = json.detect_encoding(file.read(4))
    with path.open(encoding=encoding, errors="replace") as text:
        yield from iter(partial(text.readline, _LONGEST_LINE), "")


def _fields(line: str) -> dict[str, Any]:
    """Empty unless the line is a JSON object."""
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError):
        return {}
    return fields if isinstance(fields, dict) else {}


def _counts_if_whole(path: Path) -> Counts:
    """A quick pass, so that a cut or a vast file is refused before any long work."""
    filled, last = 0, ""
    for number, line in enumerate(_lines(path)):
        if number > _MOST_LINES:
            raise TransferError(TransferFailure.TOO_LARGE, path)
        if not line.isspace():
            filled, last = filled + 1, line
    end, found = _fields(last), filled - 2
    games, rows = end.get("games"), end.get("rows")
    if not (end.get("end") and isinstance(games, int) and isinstance(rows, int)):
        raise TransferError(TransferFailure.CUT, path)
    if games > MAX_GAMES:
        raise TransferError(TransferFailure.TOO_LARGE, path)
    if min(games, rows) < 0 or found < games + rows:
        raise TransferError(TransferFailure.CUT, path)
    return Counts(found - rows, rows)  # a line that was added is taken for a game


def _insert(connection: Connection, version: int, fields: dict[str, Any], place: int) -> str:
    """Returns the table. Raises one of `_BAD_ROW`."""
    table = str(fields.pop("table", None))
    columns = database.schema(version).get(table)
    if not columns or table in ("moves", "marks", "upgrades"):
        raise ValueError(table)
    row = {column: fields[column] for column in columns if column in fields}
    if table != "games":
        database.insert(connection, table, {column: row.get(column) for column in columns})
        return table
    if not (isinstance(row.get("id"), int) and isinstance(fields.get("moves"), str)):
        raise ValueError(table)
    database.insert(connection, table, row | {"recency": place})
    if version == 3:  # its moves have a table, whose rows the migration joins with commas
        connection.execute("INSERT INTO moves VALUES (?, 0, ?)", (row["id"], fields["moves"]))
    return table
