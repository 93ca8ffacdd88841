"""A game as its row and the words of its moves, whatever they hold."""

from collections.abc import Sequence
from itertools import count, repeat
from sqlite3 import Connection

from canfield.engine.storage.copies import Copy, Row
from canfield.engine.storage.store import READABLE

_GAME = f"""SELECT *, {READABLE}, (
    SELECT group_concat(move) FROM (SELECT move FROM moves WHERE game = :id ORDER BY ply)
) FROM games WHERE id = :id"""


def read(connection: Connection, game_id: int) -> Copy:
    found = connection.execute(_GAME, {"id": game_id})
    *values, readable, text = found.fetchone()
    row = {column[0]: value for column, value in zip(found.description, values, strict=False)}
    moves = str(text).split(",") if text else []
    return Copy(row, moves, bool(readable) and len(moves) == row["length"])


def write(connection: Connection, row: Row, moves: Sequence[str]) -> None:
    """In place of any game with that id."""
    marks = ", ".join("?" * len(row))
    connection.execute(f"REPLACE INTO games ({', '.join(row)}) VALUES ({marks})", [*row.values()])
    connection.execute("DELETE FROM moves WHERE game = ?", [row["id"]])
    connection.executemany(
        "INSERT INTO moves VALUES (?, ?, ?)", zip(repeat(row["id"]), count(), moves)
    )
