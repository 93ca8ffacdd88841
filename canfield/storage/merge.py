"""Brings the games and the progress of one database into another."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from functools import cache
from itertools import count
from operator import itemgetter
from sqlite3 import Connection
from typing import Any, NamedTuple

from canfield.rules import RULE_SETS, Link, MalformedError, parse_moves
from canfield.storage import database, played_lines
from canfield.storage.games import READABLE, Store
from canfield.storage.merge_rules import OF_ONE_FILE, Copy, combine, pair_up
from canfield.storage.record import Record

_FIRST_ID_FROM_THE_CLOCK = 10**12  # below it, each file of version 1 counted from 1
_ORIGIN = "deal, rules, ifnull(first_id, id)"
"""What the games that began as one have in common."""
_STATEMENTS = {
    "verdicts": """INSERT INTO verdicts VALUES (?, ?, ?) ON CONFLICT (deal, rules)
        DO UPDATE SET verdict = excluded.verdict WHERE verdict = 'unknown'""",
    "coach_games": """INSERT INTO coach_games VALUES (?, ?, ?, ?)
        ON CONFLICT (deal, rules) DO UPDATE SET won = excluded.won, length = excluded.length
        WHERE (excluded.won, length) > (won, excluded.length)""",
    "faults": """INSERT INTO faults VALUES (?, ?, ?, ?, ?) ON CONFLICT (deal, rules, moves)
        DO UPDATE SET played = max(played, excluded.played),
        found_on = min(found_on, excluded.found_on)""",
}
"""For the tables that need more than the rows of both."""


class Difference(NamedTuple):
    """What one database holds and another does not, or not in the same state."""

    rows: dict[str, list[Any]]
    games: list[list[Copy]]
    """Those that began as one are together. The last on the table come first."""


def difference(source: Connection, target: Connection) -> Difference:
    rows = {}
    for table in database.shared_tables():
        known = set(target.execute(f"SELECT * FROM {table}"))
        rows[table] = [it for it in source.execute(f"SELECT * FROM {table}") if it not in known]
    columns = database.schema()["games"]
    places = [place for place, name in enumerate(columns) if name not in OF_ONE_FILE]
    content = itemgetter(*places, -4, -3, -2, -1)
    query = f"SELECT *, {READABLE}, {_ORIGIN} FROM games WHERE length != 0"
    known = set(map(content, target.execute(query)))
    by_origin = defaultdict(list)
    for game in source.execute(f"{query} ORDER BY recency DESC"):
        by_origin[game[-3:]].append(game)
    changed = (it for it in by_origin.values() if not known.issuperset(map(content, it)))
    return Difference(rows, [[_copy_of(game[:-3]) for game in games] for games in changed])


def merge(source: Connection, target: Connection) -> "Merge":
    """All at once."""
    rows, games = difference(source, target)
    merging = Merge(games)
    for table, values in rows.items():
        add_rows(target, table, values)
    merging.add_games(target, games)
    return merging


def merge_record(store: Store, record: Record) -> None:
    """Save a game without overwriting what another program has made of it since it was opened."""
    query = "SELECT first_id FROM games WHERE id = ? AND deal = ?"
    stored = store.execute(query, *record.summary[:2]).fetchone()
    with closing(database.in_memory()) as alone:
        Store(alone).save(record)
        alone.execute("UPDATE games SET first_id = ?", stored or [None])
        games = [_copies(alone, "length != 0")]
    if games[0]:
        Merge(games).add_games(store.connection, games)


def add_rows(target: Connection, table: str, rows: list[Any]) -> None:
    """To a table other than `games`."""
    target.executemany(_STATEMENTS.get(table) or _union_statement(table), rows)


class Merge:
    """Games may be added over several transactions, between which the target may change.

    The target's games keep their ids, and its latest stays the latest. Each one that changes gets
    a new `revision`, by which a window that has it open knows.
    """

    _target: Connection

    def __init__(self, games: list[list[Copy]]) -> None:
        self.new_games = 0
        self.further_games = 0
        """Those of the target that took the source's moves."""
        self._their_ids = {game.row["id"] for copies in games for game in copies}
        self._small_ids = count(1)

    def add_games(self, target: Connection, games: list[list[Copy]]) -> None:
        """After the other tables, which say what was undone."""
        self._target = target
        lowest = target.execute("SELECT CAST(min(recency) AS INTEGER) FROM games").fetchone()[0]
        self._recencies = count((lowest or 0) - 1, -1)
        for theirs in games:
            origin = _first_id(theirs[0]), theirs[0].row["deal"], theirs[0].row["rules"]
            ours = _copies(target, "ifnull(first_id, id) = ? AND +deal = ? AND rules = ?", *origin)
            pairs = pair_up(theirs, ours, self._was_undone)
            for their, our in pairs:
                self._update(our, combine(their, our, self._was_undone))
            paired = {their.row["id"] for their, _ in pairs}
            for game in theirs:
                if game.row["id"] not in paired:
                    self._add(game, self._id_for(game, ours, pairs))

    def _update(self, our: Copy, both: Copy) -> None:
        row = both.row | {column: our.row[column] for column in OF_ONE_FILE}
        if both.readable:
            row["bad_moves"] = 0
        if row != our.row:
            revision = row["revision"] if isinstance(row["revision"], int) else 0
            database.insert(self._target, "games", row | {"revision": revision + 1}, "REPLACE")
            self.further_games += both.moves != our.moves

    def _add(self, game: Copy, game_id: int) -> None:
        first_id = _first_id(game)
        row = game.row | {"id": game_id, "first_id": None if first_id == game_id else first_id}
        row |= {"recency": next(self._recencies), "revision": 0}
        database.insert(self._target, "games", row)
        self.new_games += 1

    def _id_for(self, game: Copy, ours: list[Copy], pairs: list[tuple[Copy, Copy]]) -> int:
        """Ids say which game on a deal was the first, so both computers must order them alike."""
        game_id: int = game.row["id"]
        from_the_clock = game_id >= _FIRST_ID_FROM_THE_CLOCK
        if not (ours and from_the_clock):
            if not self._is_ours(game_id):
                return game_id
            return self._first_free(count(game_id) if from_the_clock else self._small_ids)
        if pairs:
            their, our = pairs[0]
            comes_first = game_id < their.row["id"]
        else:
            our = ours[0]
            comes_first = _precedence(game) < _precedence(our)
        return self._first_free(count(our.row["id"], -1 if comes_first else 1))

    def _first_free(self, ids: Iterator[int]) -> int:
        return next(it for it in ids if not (it in self._their_ids or self._is_ours(it)))

    def _is_ours(self, game_id: int) -> bool:
        return Store(self._target).edition(game_id) is not None

    def _was_undone(self, game: Copy) -> bool:
        try:
            moves = parse_moves(",".join(game.moves))
        except MalformedError:
            return False
        line = Link(game.row["deal"], RULE_SETS[game.row["rules"]], moves)
        return played_lines.was_undone(Store(self._target), line)


def _copies(connection: Connection, where: str, *values: object) -> list[Copy]:
    query = f"SELECT *, {READABLE} FROM games WHERE {where} ORDER BY +recency DESC"
    return list(map(_copy_of, connection.execute(query, values)))


def _copy_of(values: tuple[Any, ...]) -> Copy:
    """From a game's columns, and whether it is readable."""
    return Copy.of(dict(zip(database.schema()["games"], values, strict=False)), values[-1])


def _first_id(game: Copy) -> object:
    return game.row["id"] if game.row["first_id"] is None else game.row["first_id"]


def _precedence(game: Copy) -> tuple[bool, float, list[str]]:
    """Of a game that went two ways. A win comes first, so that a perfect one stays perfect."""
    return not game.row["won"], game.row["played_at"], game.moves


@cache
def _union_statement(table: str) -> str:
    """Adds a row. Of two with one key it keeps the greater, as the other computer will."""
    with closing(database.in_memory()) as model:
        columns = model.execute("SELECT name, pk FROM pragma_table_info(?)", [table]).fetchall()
    key = ", ".join(name for name, in_key in columns if in_key)
    ours = ", ".join(name for name, _ in columns)
    theirs = ", ".join(f"excluded.{name}" for name, _ in columns)
    return f"""INSERT INTO {table} VALUES ({", ".join("?" * len(columns))})
        ON CONFLICT ({key}) DO UPDATE SET ({ours}) = ({theirs}) WHERE ({theirs}) > ({ours})"""
