"""The queries that read and write games."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from sqlite3 import Connection, Cursor
from typing import Any

from canfield.rules import MAX_DEAL, RULE_SETS, Move, RuleSet, parse_moves
from canfield.solver.verdict import Difficulty
from canfield.storage.record import Record, Summary

_LAST_DATE = 2**34  # far enough for any game, and near enough for every system's calendar
READABLE = f"""ifnull(
    NOT bad_moves
    AND rules IN {tuple(RULE_SETS)}
    AND typeof(deal + length + cursor + elapsed_ms + cards_up + most_cards_up + turned) = 'integer'
    AND deal BETWEEN 1 AND {MAX_DEAL}
    AND length BETWEEN 0 AND 1e18
    AND cursor BETWEEN 0 AND length
    AND elapsed_ms BETWEEN 0 AND 1e18
    AND played_at BETWEEN 0 AND {_LAST_DATE}
    AND help IN (0, 1, 2)
    AND played IN (0, 1) AND won IN (0, 1)
    AND cards_up BETWEEN 0 AND 52 AND most_cards_up BETWEEN 0 AND 52
    AND turned BETWEEN 0 AND 52
    AND (level IS NULL OR level IN {tuple(map(str, Difficulty))})
    AND (daily IS NULL OR daily = date(daily, '+0 days') AND daily >= '0001'),
0)"""
_SUMMARIES = f"SELECT {', '.join(Summary._fields)} FROM games WHERE {READABLE}"
# The moves come in the order of their primary key. Asking for that order would treble their time.
_RECORDS = f"""SELECT {", ".join(Summary._fields)}, batched, turned, replayed_from,
    (SELECT group_concat(move) FROM moves WHERE game = id)
    FROM games WHERE {READABLE}"""
# The plus keeps SQLite from the index by rules, which would take it through nearly every game.
ON_A_DEAL = "deal = ? AND +rules = ?"
NEWEST_FIRST = "ORDER BY played_at DESC, id DESC"
_WRITTEN = (*Summary._fields, "batched", "turned", "replayed_from")
_SAME_LINE = "played_at = excluded.played_at AND (won OR cursor = excluded.cursor)"
_SAVE = f"""INSERT INTO games ({", ".join(_WRITTEN)}, recency)
    VALUES ({", ".join("?" * len(_WRITTEN))}, (SELECT ifnull(max(recency), 0) + 1 FROM games))
    ON CONFLICT (id) DO UPDATE SET bad_moves = 0,
    accuracy = CASE WHEN {_SAME_LINE} THEN accuracy END,
    causes = CASE WHEN {_SAME_LINE} THEN causes END,
    {", ".join(f"{name} = excluded.{name}" for name in (*_WRITTEN[1:], "recency"))}"""


class Store:
    """The games in one database. Rows that make no sense are left out of every answer.

    Methods raise sqlite3.Error. Those that write must be called within `transaction`.
    """

    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self._last_moves: tuple[tuple[int, object], tuple[Move, ...]] | None = None
        """The id and revision of the game that was last saved, and its moves."""

    def close(self) -> None:
        self.connection.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        try:
            with self.connection:
                self.execute("BEGIN IMMEDIATE")
                yield
        except BaseException:
            self._last_moves = None
            raise

    def execute(self, statement: str, *values: object) -> Cursor:
        return self.connection.execute(statement, values)

    def latest(self) -> int | None:
        """The game that was last on the table, readable or not."""
        row = self.execute("SELECT id FROM games ORDER BY recency DESC LIMIT 1").fetchone()
        return row[0] if row else None

    def summaries(self) -> list[Summary]:
        """Every game, the most recently played first."""
        return self._summaries(NEWEST_FIRST)

    def attempts(self, deal: int, rules: RuleSet) -> list[Summary]:
        """The games on one deal, the most recently played first."""
        return self._summaries(f"AND {ON_A_DEAL} {NEWEST_FIRST}", deal, rules.name)

    def games_of_day(self, day: date) -> list[Summary]:
        return self._summaries(f"AND daily = ? AND played {NEWEST_FIRST}", day.isoformat())

    def summary(self, game_id: int) -> Summary | None:
        return next(iter(self._summaries("AND id = ?", game_id)), None)

    def load(self, game_id: int) -> Record | None:
        """None if the game is missing or unreadable. Its moves are well formed, not yet legal."""
        row = self.execute(f"{_RECORDS} AND id = ?", game_id).fetchone()
        return row and _record_of(row)

    def records(self) -> Iterator[Record]:
        """As `load`, every game that can be read, the most recently played first."""
        return filter(None, map(_record_of, self.execute(f"{_RECORDS} {NEWEST_FIRST}")))

    def revision(self, game_id: int) -> object:
        """It changes when a merge changes the game. None if there is no such game."""
        row = self.execute("SELECT revision FROM games WHERE id = ?", game_id).fetchone()
        return row[0] if row else None

    def unreadable_games(self, *, unreported_only: bool = False) -> int:
        only = "AND NOT reported" if unreported_only else ""
        query = f"SELECT count(*) FROM games WHERE NOT {READABLE} {only}"
        return int(self.execute(query).fetchone()[0])

    def had_help(self, deal: int) -> bool:
        """Under any rules."""
        query = "SELECT 1 FROM deals WHERE deal = ? AND helped"
        return self.execute(query, deal).fetchone() is not None

    def upgraded_from(self) -> int | None:
        """The version that the file had before, until `forget_upgrade`."""
        version = self.execute("SELECT min(from_version) FROM upgrades").fetchone()[0]
        return version if isinstance(version, int) else None

    def save(self, record: Record) -> None:
        """Saving the same game again only writes the moves that have changed."""
        summary, moves = record.summary, record.moves
        kept, game = 0, (summary.id, self.revision(summary.id) or 0)
        if self._last_moves and self._last_moves[0] == game:
            kept = _shared_length(self._last_moves[1], moves)
        else:  # deals that were only looked at make way
            self.execute("DELETE FROM games WHERE length = 0")
        batched = " ".join(map(str, sorted(record.batched)))
        row = summary._replace(rules=summary.rules.name)  # type: ignore[arg-type]
        self.execute(_SAVE, *row, batched, record.turned, record.replayed_from)
        self.execute("DELETE FROM moves WHERE game = ? AND ply >= ?", summary.id, kept)
        self.connection.executemany(
            "INSERT INTO moves VALUES (?, ?, ?)",
            ((summary.id, ply, str(move)) for ply, move in enumerate(moves[kept:], kept)),
        )
        self._last_moves = game, moves

    def delete(self, game_id: int) -> None:
        self.execute("DELETE FROM games WHERE id = ?", game_id)
        self.execute("DELETE FROM moves WHERE game = ?", game_id)
        self._last_moves = None

    def note_help(self, deal: int, rules: RuleSet) -> None:
        self.execute(
            """INSERT INTO deals (deal, rules, helped) VALUES (?, ?, 1)
            ON CONFLICT (deal, rules) DO UPDATE SET helped = 1""",
            *(deal, rules.name),
        )

    def note_day(self, game_id: int, day: date, late: bool) -> None:
        query = "UPDATE games SET daily = ?, late = ? WHERE id = ?"
        self.execute(query, day.isoformat(), late, game_id)

    def forget_upgrade(self) -> None:
        self.execute("DELETE FROM upgrades")

    def note_bad_moves(self, game_id: int) -> None:
        self.execute(f"UPDATE games SET bad_moves = 1 WHERE id = ? AND {READABLE}", game_id)

    def note_reported(self) -> None:
        self.execute(f"UPDATE games SET reported = 1 WHERE NOT {READABLE}")

    def reset_statistics(self) -> None:
        """Stop counting the games that are over, and keep them."""
        self.execute("UPDATE games SET counted = 0 WHERE won OR abandoned")

    def _summaries(self, clause: str, *values: object) -> list[Summary]:
        rows = self.execute(f"{_SUMMARIES} {clause}", *values)
        return list(map(_summary_of, rows))


def _summary_of(row: Sequence[Any]) -> Summary:
    return Summary(row[0], row[1], RULE_SETS[row[2]], *row[3:])


def _record_of(row: Sequence[Any]) -> Record | None:
    *fields, batched, turned, replayed_from, written = row
    summary = _summary_of(fields)
    try:
        moves = parse_moves(written or "")
        plies = frozenset(ply for ply in map(int, batched.split()) if 0 < ply < len(moves))
    except (TypeError, ValueError):
        return None
    if len(moves) != summary.length:
        return None
    returns_to = replayed_from if replayed_from in range(1, len(moves) + 1) else None
    return Record(summary, moves, plies, turned, returns_to)


def _shared_length(old: tuple[Move, ...], new: tuple[Move, ...]) -> int:
    length = min(len(old), len(new))
    if old[:length] == new[:length]:  # nearly always, and much quicker to check
        return length
    return next(ply for ply in range(length) if old[ply] != new[ply])
