"""Brings the games and the progress of one database into another."""

from collections import defaultdict
from collections.abc import Generator, Iterator
from itertools import count
from sqlite3 import Connection

from canfield.engine.storage import database, game_rows, own_moves
from canfield.engine.storage.copies import OF_ONE_FILE, Copy, combine, pair_up
from canfield.engine.storage.store import Store
from canfield.rules import RULE_SETS, Link, MalformedError, parse_moves
from canfield.storage.record import Record

_FIRST_ID_FROM_THE_CLOCK = 10**12  # below it, each file of version 1 counted from 1
_STATEMENTS = {
    "deals": """INSERT INTO deals VALUES (?, ?, ?, ?) ON CONFLICT (deal, rules) DO UPDATE SET
        helped = max(helped, excluded.helped),
        verdict = coalesce(nullif(verdict, 'unknown'), excluded.verdict, verdict)""",
    "coach_games": """INSERT INTO coach_games VALUES (?, ?, ?, ?)
        ON CONFLICT (deal, rules) DO UPDATE SET won = excluded.won, length = excluded.length
        WHERE (excluded.won, length) > (won, excluded.length)""",
    "upgrades": "INSERT INTO upgrades SELECT ? WHERE NOT EXISTS (SELECT 1 FROM upgrades)",
}
"""For the tables that need more than the rows of both."""


def merge(source: Connection, target: Connection) -> int:
    """All of a `Merge` at once. Returns how many games were new."""
    merging = Merge(source, target)
    for _ in merging.steps():
        pass
    return merging.new_games


def merge_record(record: Record, store: Store) -> None:
    """Save a game without overwriting what a merge has made of it since it was opened."""
    game_id = record.summary.id
    alone = Store(database.in_memory())
    alone.save(record)
    (first_id,) = store.execute("SELECT first_id FROM games WHERE id = ?", game_id).fetchone()
    alone.execute("UPDATE games SET first_id = ?", first_id)
    merge(alone.connection, store.connection)
    alone.close()


class Merge:
    """Both databases are of today's version, and the target is within a transaction.

    Its games keep their ids, and its latest stays the latest. Each one that changes gets a new
    `revision`, by which a window that has it open knows.
    """

    def __init__(self, source: Connection, target: Connection) -> None:
        self.new_games = 0
        self.further_games = 0
        """Those of the target that took the source's moves."""
        self._source, self._target = source, target
        self._our_ids = _ids(target)
        self._taken = self._our_ids | _ids(source)
        self._small_ids = count(1)
        (lowest,) = target.execute("SELECT min(CAST(recency AS INTEGER)) FROM games").fetchone()
        self._recencies = count((lowest or 0) - 1, -1)

    def steps(self) -> Generator[float, None, None]:
        """Do the work, and yield the share of it that is done."""
        for table in database.columns_of(self._target).keys() - {"games", "moves"}:
            statement = _STATEMENTS.get(table) or _union_statement(self._target, table)
            self._target.executemany(statement, self._source.execute(f"SELECT * FROM {table}"))
        theirs = _ids_by_origin(self._source, "WHERE length != 0")
        ours = _ids_by_origin(self._target)
        for done, (origin, ids) in enumerate(theirs.items(), start=1):
            self._merge_copies(
                [game_rows.read(self._source, game_id) for game_id in ids],
                [game_rows.read(self._target, game_id) for game_id in ours.get(origin, ())],
            )
            yield done / len(theirs)

    def _merge_copies(self, theirs: list[Copy], ours: list[Copy]) -> None:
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
        if (row, both.moves) != (our.row, our.moves):
            revision = row["revision"] if isinstance(row["revision"], int) else 0
            game_rows.write(self._target, row | {"revision": revision + 1}, both.moves)
            self.further_games += both.moves != our.moves

    def _add(self, game: Copy, game_id: int) -> None:
        first_id = _first_id(game)
        row = game.row | {"id": game_id, "first_id": None if first_id == game_id else first_id}
        row |= {"recency": next(self._recencies), "revision": 0}
        game_rows.write(self._target, row, game.moves)
        self.new_games += 1

    def _id_for(self, game: Copy, ours: list[Copy], pairs: list[tuple[Copy, Copy]]) -> int:
        """Ids say which game on a deal was the first, so both computers must order them alike."""
        game_id: int = game.row["id"]
        from_the_clock = game_id >= _FIRST_ID_FROM_THE_CLOCK
        if not (ours and from_the_clock):
            if game_id not in self._our_ids:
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
        free = next(game_id for game_id in ids if game_id not in self._taken)
        self._taken.add(free)
        return free

    def _was_undone(self, game: Copy) -> bool:
        try:
            moves = parse_moves(",".join(game.moves))
        except MalformedError:
            return False
        line = Link(game.row["deal"], RULE_SETS[game.row["rules"]], moves)
        return own_moves.was_undone(Store(self._target), line)


def _ids(connection: Connection) -> set[int]:
    return {game_id for (game_id,) in connection.execute("SELECT id FROM games")}


def _first_id(game: Copy) -> object:
    return game.row["id"] if game.row["first_id"] is None else game.row["first_id"]


def _precedence(game: Copy) -> tuple[bool, float, list[str]]:
    """Of a game that went two ways. A win comes first, so that a perfect one stays perfect."""
    return not game.row["won"], game.row["played_at"], game.moves


def _ids_by_origin(connection: Connection, only: str = "") -> dict[object, list[int]]:
    """The games that began as one: on the same deal, with the same id. The latest come first."""
    query = f"SELECT id, deal, rules, ifnull(first_id, id) FROM games {only} ORDER BY recency DESC"
    ids: dict[object, list[int]] = defaultdict(list)
    for row in connection.execute(query):
        ids[row[1:]].append(row[0])
    return ids


def _union_statement(connection: Connection, table: str) -> str:
    """Adds a row. Of two with one key it keeps the greater, as the other computer will."""
    columns = connection.execute("SELECT name, pk FROM pragma_table_info(?)", [table]).fetchall()
    key = ", ".join(name for name, in_key in columns if in_key)
    ours = ", ".join(name for name, _ in columns)
    theirs = ", ".join(f"excluded.{name}" for name, _ in columns)
    return f"""INSERT INTO {table} VALUES ({", ".join("?" * len(columns))})
        ON CONFLICT ({key}) DO UPDATE SET ({ours}) = ({theirs}) WHERE ({theirs}) > ({ours})"""
