"""Tells the rows that this program could have written from those that it could not."""

from contextlib import closing
from functools import cache
from sqlite3 import Connection

from canfield.rules import MAX_DEAL, RULE_SETS
from canfield.solver.verdict import Verdict
from canfield.storage import database
from canfield.storage.games import READABLE
from canfield.storage.record import Disclosure

_DAY = "({0} = date({0}, '+0 days') AND {0} >= '0001')"
_DEAL = f"deal BETWEEN 1 AND {MAX_DEAL} AND rules IN {tuple(RULE_SETS)}"
_ATTEMPT = f"at_ms BETWEEN 0 AND 1e14 AND {_DAY.format('day')} AND solved IN (0, 1)"
_VALID_WHEN = {
    "games": f"""{READABLE} AND length > 0
        AND id BETWEEN 1 AND 1e18 AND ifnull(first_id, 1) BETWEEN 1 AND 1e18
        AND ifnull(accuracy, 0) BETWEEN 0 AND 100 AND hints < 1e9
        AND (begun_on IS NULL OR {_DAY.format("begun_on")})""",
    "verdicts": f"{_DEAL} AND verdict IN {tuple(map(str, Verdict))}",
    "disclosures": f"deal BETWEEN 1 AND {MAX_DEAL} AND kind IN {tuple(map(str, Disclosure))}",
    "coach_games": f"{_DEAL} AND won IN (0, 1) AND length >= 0",
    "puzzle_attempts": f"{_ATTEMPT} AND rating BETWEEN 0 AND 10000",
    "puzzle_states": "at_ms BETWEEN 0 AND 1e14 AND cursor >= 0 AND hints BETWEEN 0 AND 1e9",
    "faults": f"{_DEAL} AND {_DAY.format('found_on')}",
    "fault_attempts": f"{_DEAL} AND {_ATTEMPT}",
}
"""What a table's rows must meet, besides the types of its columns."""


@cache
def valid_when(table: str) -> str:
    """A condition in SQL. It does not look into moves."""
    query = 'SELECT name, lower(type), "notnull" OR pk FROM pragma_table_info(?)'
    with closing(database.in_memory()) as model:
        types = [
            f"typeof({column}) IN ('{kind}', '{kind if required else 'null'}')"
            for column, kind, required in model.execute(query, [table])
        ]
    return f"ifnull({' AND '.join(types)} AND {_VALID_WHEN.get(table, '1')}, 0)"


def delete_invalid_rows(connection: Connection, table: str) -> int:
    """Returns how many there were."""
    return connection.execute(f"DELETE FROM {table} WHERE NOT {valid_when(table)}").rowcount
