"""Reading and writing games."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from canfield.engine.game import Game
from canfield.engine.record import Help, Record
from canfield.engine.storage.database import DamagedError, connect
from canfield.rules import MAX_DEAL, RULE_SETS, Link, RuleSet, parse_moves


class Slot(NamedTuple):
    """A game's row, as one window last saw it."""

    id: int
    revision: int


class Summary(NamedTuple):
    """A stored game without its moves."""

    id: int
    deal: int
    rules: RuleSet
    length: int
    cursor: int
    elapsed_ms: int
    help: Help
    played: bool
    won: bool
    abandoned: bool
    counted: bool
    played_at: float

    @property
    def move_count(self) -> int:
        return self.length if self.won else self.cursor


_SUMMARIES = f"SELECT {', '.join(Summary._fields)} FROM games"
_NEWEST_FIRST = "ORDER BY played_at DESC, id DESC"
_ON_THE_TABLE = "abandoned = 0, recency = (SELECT max(recency) + 1 FROM games)"
_LAST_DATE = 2**34  # far enough for any game, and near enough for every system's calendar


class Store:
    """The games in one database. Methods raise sqlite3.Error or DamagedError."""

    def __init__(self, path: Path | None) -> None:
        self._connection = connect(path)

    def close(self) -> None:
        self._connection.close()

    def latest(self) -> int | None:
        """The game that was last on a table."""
        row = self._execute("SELECT id FROM games ORDER BY recency DESC LIMIT 1").fetchone()
        return row[0] if row else None

    def summaries(self) -> list[Summary]:
        """Every game, the most recently played first."""
        return [_summary(row) for row in self._execute(f"{_SUMMARIES} {_NEWEST_FIRST}")]

    def attempts(self, deal: int, rules: RuleSet) -> list[Summary]:
        """The games on one deal, the most recently played first."""
        query = f"{_SUMMARIES} WHERE deal = ? AND rules = ? {_NEWEST_FIRST}"
        return [_summary(row) for row in self._execute(query, deal, rules.name)]

    def load(self, game_id: int) -> tuple[Slot, Record] | None:
        with self._transaction("DEFERRED"):
            row = self._execute(f"{_SUMMARIES} WHERE id = ?", game_id).fetchone()
            if row is None:
                return None
            game, slot = _summary(row), Slot(game_id, self._revision(game_id))
            rows = self._execute("SELECT move FROM moves WHERE game = ? ORDER BY ply", game_id)
            with _checking():
                moves = parse_moves(",".join(move for (move,) in rows))
        if len(moves) != game.length:
            raise DamagedError
        link = Link(game.deal, game.rules, moves)
        return slot, Record(link, game.cursor, game.elapsed_ms, game.help, game.played)

    def save(self, slot: Slot | None, game: Game, first_new_move: int | None) -> Slot:
        """Bring a game's row up to date, at a cost that depends on its new moves alone.

        If another window has written to the row since, the game goes to a new row instead.
        """
        with self._transaction("IMMEDIATE"):
            if slot is None or self._revision(slot.id) != slot.revision:
                slot, first_new_move = self._add(game), 0
            if first_new_move is not None:
                self._replace_moves(slot.id, game, first_new_move)
            self._execute(
                f"""UPDATE games SET length = ?, cursor = ?, elapsed_ms = ?, help = ?, played = ?,
                won = ?, revision = revision + 1, {_ON_THE_TABLE} WHERE id = ?""",
                *(len(game.moves), game.cursor, game.clock.elapsed_ms, int(game.help)),
                *(game.played, game.ends_in_a_win, slot.id),
            )
        return Slot(slot.id, slot.revision + 1)

    def save_time(self, slot: Slot, elapsed_ms: int) -> None:
        """Also notes that the game is on a table, whatever another window has said of it."""
        self._execute(
            f"""UPDATE games SET elapsed_ms = max(elapsed_ms, ?), {_ON_THE_TABLE}
            WHERE id = ? AND revision = ?""",
            *(elapsed_ms, *slot),
        )

    def leave(self, slot: Slot, elapsed_ms: int) -> None:
        """Note that the player went on to another game. A won one is put away at its end."""
        self._execute(
            """UPDATE games SET elapsed_ms = max(elapsed_ms, ?), abandoned = NOT won,
            cursor = CASE WHEN won THEN length ELSE cursor END WHERE id = ? AND revision = ?""",
            *(elapsed_ms, *slot),
        )

    def reset_statistics(self) -> None:
        """Stop counting the games that are over, and keep them."""
        self._execute("UPDATE games SET counted = 0 WHERE won OR abandoned")

    def _add(self, game: Game) -> Slot:
        self._execute("DELETE FROM games WHERE length = 0")  # deals that were only looked at
        added = self._execute(
            "INSERT INTO games (deal, rules, played_at) VALUES (?, ?, ?)",
            *(game.deal, game.rules.name, time.time()),
        )
        assert added.lastrowid is not None
        return Slot(added.lastrowid, 0)

    def _replace_moves(self, game_id: int, game: Game, start: int) -> None:
        self._execute("DELETE FROM moves WHERE game = ? AND ply >= ?", game_id, start)
        self._connection.executemany(
            "INSERT INTO moves VALUES (?, ?, ?)",
            ((game_id, ply, str(move)) for ply, move in enumerate(game.moves[start:], start)),
        )
        self._execute(
            "UPDATE games SET played_at = ?, counted = 1 WHERE id = ?", time.time(), game_id
        )

    def _revision(self, game_id: int) -> int:
        row = self._execute("SELECT revision FROM games WHERE id = ?", game_id).fetchone()
        with _checking():
            return int(row[0]) if row else -1

    def _execute(self, statement: str, *values: object) -> sqlite3.Cursor:
        return self._connection.execute(statement, values)

    @contextmanager
    def _transaction(self, kind: str) -> Iterator[None]:
        with self._connection:
            self._execute(f"BEGIN {kind}")
            yield


def _summary(row: tuple[object, ...]) -> Summary:
    raw = Summary._make(row)
    with _checking():
        sound = (
            all(isinstance(whole, int) for whole in (raw.deal, raw.cursor, raw.elapsed_ms))
            and 1 <= raw.deal <= MAX_DEAL
            and 0 <= raw.cursor <= raw.length
            and raw.elapsed_ms >= 0
            and 0 <= raw.played_at < _LAST_DATE
        )
        if not sound:
            raise DamagedError
        return raw._replace(rules=RULE_SETS[str(raw.rules)], help=Help(raw.help), won=bool(raw.won))


@contextmanager
def _checking() -> Iterator[None]:
    try:
        yield
    except (KeyError, TypeError, ValueError) as error:
        raise DamagedError from error
