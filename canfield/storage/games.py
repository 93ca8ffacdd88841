"""The queries that read and write games."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from sqlite3 import Connection, Cursor
from typing import Any, NamedTuple

from canfield.rules import MAX_DEAL, RULE_SETS, RuleSet, format_moves, parse_moves
from canfield.solver.verdict import Difficulty
from canfield.storage.record import Disclosure, Record, Summary

_LAST_DATE = 2**34  # far enough for any game, and near enough for every system's calendar
READABLE = f"""ifnull(
    NOT bad_moves
    AND rules IN {tuple(RULE_SETS)}
    AND typeof(deal + length + cursor + elapsed_ms + cards_up + banked_cards + hints + turned)
        = 'integer'
    AND deal BETWEEN 1 AND {MAX_DEAL}
    AND length BETWEEN 0 AND 1e18
    AND cursor BETWEEN 0 AND length
    AND elapsed_ms BETWEEN 0 AND 1e18
    AND played_at BETWEEN 0 AND {_LAST_DATE}
    AND help IN (0, 1, 2)
    AND played IN (0, 1) AND won IN (0, 1)
    AND cards_up BETWEEN 0 AND 52 AND banked_cards BETWEEN 0 AND 52
    AND turned BETWEEN 0 AND 52 AND hints >= 0
    AND (level IS NULL OR level IN {tuple(map(str, Difficulty))})
    AND (daily IS NULL OR daily = date(daily, '+0 days') AND daily >= '0001'),
0)"""
_SUMMARIES = f"SELECT {', '.join(Summary._fields)} FROM games WHERE {READABLE}"
_WRITTEN = (*Summary._fields, "moves", "batched", "turned", "replayed_from", "hinted")
_RECORDS = f"SELECT {', '.join(_WRITTEN)} FROM games WHERE {READABLE}"
ON_A_DEAL = "deal = ? AND rules = ?"
FIRST_ON_ITS_DEAL = """NOT EXISTS (
    SELECT 1 FROM games AS earlier
    WHERE earlier.deal = games.deal AND earlier.id < games.id AND earlier.length > 0
)"""
"""Under any rules, since they share the cards. Not stored: an import may bring an earlier one."""
NEWEST_FIRST = "ORDER BY played_at DESC, id DESC"
_SAME_LINE = "played_at = excluded.played_at AND (won OR cursor = excluded.cursor)"
_SAVE = f"""INSERT INTO games ({", ".join(_WRITTEN)}, revision, recency)
    VALUES ({", ".join("?" * len(_WRITTEN))}, ?, (SELECT ifnull(max(recency), 0) + 1 FROM games))
    ON CONFLICT (id) DO UPDATE SET bad_moves = 0,
    accuracy = CASE WHEN {_SAME_LINE} THEN accuracy END,
    causes = CASE WHEN {_SAME_LINE} THEN causes END,
    {", ".join(f"{name} = excluded.{name}" for name in (*_WRITTEN[1:], "recency"))}"""


class Edition(NamedTuple):
    """One state of a stored game. A move or a merge, on any computer, makes another."""

    deal: int
    played_at: float
    revision: int


class Store:
    """The games in one database. Rows that make no sense are left out of every answer."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection

    def execute(self, statement: str, *values: object) -> Cursor:
        return self.connection.execute(statement, values)

    def latest(self) -> int | None:
        """The game that was last on the table, readable or not."""
        row = self.execute("SELECT id FROM games ORDER BY recency DESC LIMIT 1").fetchone()
        return row[0] if row else None

    def count(self) -> int:
        return int(self.execute("SELECT count(*) FROM games").fetchone()[0])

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

    def edition(self, game_id: int) -> Edition | None:
        query = "SELECT deal, played_at, CAST(revision AS INTEGER) FROM games WHERE id = ?"
        row = self.execute(query, game_id).fetchone()
        return row and Edition(*row)

    def unreadable_games(self, *, unreported_only: bool = False) -> int:
        only = "AND NOT reported" if unreported_only else ""
        query = f"SELECT count(*) FROM games WHERE NOT {READABLE} {only}"
        return int(self.execute(query).fetchone()[0])

    def disclosures(self, deal: int) -> set[Disclosure]:
        rows = self.execute("SELECT kind FROM disclosures WHERE deal = ?", deal).fetchall()
        return {kind for kind in Disclosure if (kind,) in rows}

    def has_other_game(self, deal: int, game_id: int) -> bool:
        """With moves, on that deal number under any rules."""
        query = "SELECT 1 FROM games WHERE deal = ? AND id != ? AND length > 0"
        return self.execute(query, deal, game_id).fetchone() is not None

    def was_upgraded(self) -> bool:
        """Until `forget_upgrade`."""
        return self.execute("SELECT 1 FROM upgrades").fetchone() is not None

    def save(self, record: Record, revision: int = 0) -> None:
        """Deals that were only looked at make way."""
        game = record.summary
        self.execute("DELETE FROM games WHERE length = 0 AND id != ?", game.id)
        self.execute(
            _SAVE,
            *(game.id, game.deal, game.rules.name, *game[3:], format_moves(record.moves)),
            *(format_plies(record.batched), record.turned, record.replayed_from),
            *(format_plies(record.hinted), revision),
        )

    def delete(self, game_id: int) -> None:
        self.execute("DELETE FROM games WHERE id = ?", game_id)

    def note_disclosure(self, deal: int, kind: Disclosure) -> None:
        self.execute("INSERT OR IGNORE INTO disclosures VALUES (?, ?)", deal, str(kind))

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
    *fields, written, batched, turned, replayed_from, hinted = row
    summary = _summary_of(fields)
    try:
        moves = parse_moves(written)
    except (TypeError, ValueError):
        return None
    if len(moves) != summary.length:
        return None
    returns_to = replayed_from if replayed_from in range(1, len(moves) + 1) else None
    batch, hints = parse_plies(batched, len(moves) - 1), parse_plies(hinted, len(moves))
    return Record(summary, moves, batch, turned, returns_to, hints)


def format_plies(plies: Iterable[int]) -> str:
    return " ".join(map(str, sorted(plies)))


def parse_plies(text: object, last: int) -> frozenset[int]:
    """Those from 1 to `last`. Anything else is ignored."""
    numbers = (int(word) for word in str(text).split() if word.isdecimal() and len(word) < 10)
    return frozenset(ply for ply in numbers if 1 <= ply <= last)
