"""Takes out of a database from elsewhere whatever this program would not have written."""

from collections.abc import Iterator
from sqlite3 import Connection

from canfield.engine.storage import database, game_rows
from canfield.engine.storage.transfer.reports import Steps
from canfield.rules import MAX_DEAL, RULE_SETS, Link, MalformedError, parse_moves
from canfield.rules.quick_check import is_a_win, is_legal
from canfield.solver.verdict import Verdict

_DAY = "({0} = date({0}, '+0 days') AND {0} >= '0001')"
_DEAL = f"deal BETWEEN 1 AND {MAX_DEAL} AND rules IN {tuple(RULE_SETS)}"
_VALID_WHEN = {
    "games": f"""id BETWEEN 1 AND 1e18 AND ifnull(first_id, 1) BETWEEN 1 AND 1e18
        AND ifnull(accuracy, 0) BETWEEN 0 AND 100
        AND (begun_on IS NULL OR {_DAY.format("begun_on")})""",
    "deals": f"{_DEAL} AND (verdict IS NULL OR verdict IN {tuple(map(str, Verdict))})",
    "coach_games": f"{_DEAL} AND won IN (0, 1) AND length >= 0",
    "own_puzzles": f"{_DEAL} AND rating BETWEEN -1e5 AND 1e5",
    "puzzle_attempts": f"""at_ms BETWEEN 0 AND 1e14 AND {_DAY.format("day")}
        AND rating BETWEEN -1e5 AND 1e5 AND solved IN (0, 1)""",
}
"""What a table's rows must meet, besides the types of its columns."""


def sift(connection: Connection) -> Steps[None]:
    """Every game is played through."""
    for table in database.columns_of(connection).keys() - {"moves"}:
        valid = " AND ".join([*_type_checks(connection, table), _VALID_WHEN.get(table, "1")])
        connection.execute(f"DELETE FROM {table} WHERE NOT ifnull({valid}, 0)")
    ids = connection.execute("SELECT id FROM games").fetchall()
    for done, (game_id,) in enumerate(ids, start=1):
        if not _is_sound_game(connection, game_id):
            connection.execute("DELETE FROM games WHERE id = ?", [game_id])
        yield done / len(ids)


def _type_checks(connection: Connection, table: str) -> Iterator[str]:
    query = 'SELECT name, lower(type), "notnull" OR pk FROM pragma_table_info(?)'
    for column, kind, required in connection.execute(query, [table]):
        yield f"typeof({column}) IN ('{kind}', '{kind if required else 'null'}')"


def _is_sound_game(connection: Connection, game_id: int) -> bool:
    row, moves, readable = game_rows.read(connection, game_id)
    if not (readable and moves and all(map(str.isalnum, moves))):
        return False
    try:
        link = Link(row["deal"], RULE_SETS[row["rules"]], parse_moves(",".join(moves)))
    except MalformedError:
        return False
    return is_a_win(link) if row["won"] else is_legal(link)
