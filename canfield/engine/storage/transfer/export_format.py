"""The text of an export: a header, a JSON object for each row, and a line that counts them."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple

from canfield.engine.storage import database, game_rows
from canfield.engine.storage.copies import Row
from canfield.engine.storage.migrations import VERSION, migrate
from canfield.engine.storage.transfer.errors import MAX_GAMES, Cause, TransferError
from canfield.engine.storage.transfer.reports import Steps

_FORMAT = "canfield-export"
_FIRST_VERSION = 3
_LONGEST_LINE = 2**23
_MOST_LINES = 20_000_000
_BAD_ROW = (sqlite3.IntegrityError, sqlite3.ProgrammingError, OverflowError, ValueError)

LEFT_OUT_TABLES = ("upgrades",)
LEFT_OUT_COLUMNS = ("recency", "revision", "reported", "bad_moves")
"""Of `games`. They are about one file; the order of the lines stands for `recency`."""


class Counts(NamedTuple):
    games: int
    rows: int
    """Of the other tables."""


def header_line() -> str:
    return _line({"format": _FORMAT, "version": VERSION})


def row_line(table: str, row: Row) -> str:
    """Raises TypeError for a value that is neither a number nor a text."""
    return _line({"table": table, **row})


def game_line(row: Row, moves: list[str]) -> str:
    kept = {column: value for column, value in row.items() if column not in LEFT_OUT_COLUMNS}
    return row_line("games", kept | {"moves": ",".join(moves)})


def last_line(counts: Counts) -> str:
    return _line({"end": True, **counts._asdict()})


def version_of_export(path: Path) -> int | None:
    """None if the file does not begin as an export does."""
    lines = filter(str.strip, _lines(path))
    header = _fields(next(lines, ""))
    version = header.get("version")
    return version if header.get("format") == _FORMAT and isinstance(version, int) else None


def read(path: Path) -> Steps[tuple[Connection, Counts]]:
    """The rows that fit their tables, in a database in memory, and how many there should be."""
    version = version_of_export(path)
    if version is None or version < _FIRST_VERSION:
        raise TransferError(Cause.FOREIGN, path)
    if version > VERSION:
        raise TransferError(Cause.NEWER, path)
    counts = _counts_if_whole(path)
    connection = database.in_memory(version)
    columns = database.columns_of(connection)
    with connection:
        connection.execute("BEGIN")
        for place, line in enumerate(filter(str.strip, _lines(path))):
            with suppress(*_BAD_ROW):
                _insert(connection, columns, _fields(line), place)
            yield min(1, place / (sum(counts) + 1))
    migrate(connection)
    return connection, counts


def _line(fields: Row) -> str:
    return json.dumps(fields, separators=(",", ":")) + "\n"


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
            raise TransferError(Cause.TOO_LARGE, path)
        if not line.isspace():
            filled, last = filled + 1, line
    end, found = _fields(last), filled - 2
    games, rows = end.get("games"), end.get("rows")
    if not (end.get("end") and isinstance(games, int) and isinstance(rows, int)):
        raise TransferError(Cause.CUT, path)
    if games > MAX_GAMES:
        raise TransferError(Cause.TOO_LARGE, path)
    if min(games, rows) < 0 or found < games + rows:
        raise TransferError(Cause.CUT, path)
    return Counts(found - rows, rows)  # a line that was added is taken for a game


def _insert(connection: Connection, columns: dict[str, list[str]], fields: Row, place: int) -> None:
    table = str(fields.get("table"))
    if table not in columns or table in ("moves", *LEFT_OUT_TABLES):
        return
    row = {column: fields[column] for column in columns[table] if column in fields}
    if table == "games":
        game_id, moves = row.get("id"), fields.get("moves")
        if isinstance(game_id, int) and isinstance(moves, str) and moves.isascii():
            taken = connection.execute("SELECT 1 FROM games WHERE id = ?", [game_id]).fetchone()
            if not taken:
                game_rows.write(connection, row | {"recency": place}, moves.split(","))
    elif len(row) == len(columns[table]):
        marks = ", ".join("?" * len(row))
        connection.execute(f"INSERT INTO {table} VALUES ({marks})", [*row.values()])
