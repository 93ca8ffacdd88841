"""Brings the games of one database into another."""

from collections.abc import Collection, Iterator
from itertools import count
from sqlite3 import Connection
from typing import Any

_Row = dict[str, Any]
_FIRST_ID_FROM_THE_CLOCK = 10**12  # below it, each file of version 1 counted from 1
_TABLES_THAT_ONLY_GROW = ("undone_lines", "puzzle_attempts", "own_puzzles", "lessons_done")


def merge(source: Connection, target: Connection, in_play: Collection[object] = ()) -> int:
    """Add the source's games, help, verdicts and progress, and return how many games were new.

    Both are of today's version, and the target is within a transaction. Its games keep their ids,
    and its latest stays the latest. A game that is in both stays one, the further. But the ids
    `in_play` are about to be saved again, so a further copy of one of those is added beside it.
    """
    new_games = _merge_games(source, target, in_play)
    target.executemany(
        """INSERT INTO deals VALUES (?, ?, ?, ?) ON CONFLICT (deal, rules) DO UPDATE SET
        helped = max(helped, excluded.helped),
        verdict = coalesce(nullif(verdict, 'unknown'), excluded.verdict, verdict)""",
        source.execute("SELECT deal, rules, helped, verdict FROM deals"),
    )
    target.executemany(
        """INSERT INTO coach_games VALUES (?, ?, ?, ?) ON CONFLICT (deal, rules) DO UPDATE SET
        won = excluded.won, length = excluded.length
        WHERE (excluded.won, length) > (won, excluded.length)""",
        source.execute("SELECT deal, rules, won, length FROM coach_games"),
    )
    for table in _TABLES_THAT_ONLY_GROW:
        rows = source.execute(f"SELECT * FROM {table}")
        marks = ", ".join("?" * len(rows.description))
        target.executemany(f"INSERT OR IGNORE INTO {table} VALUES ({marks})", rows)
    target.executemany(
        "INSERT INTO upgrades SELECT ? WHERE NOT EXISTS (SELECT 1 FROM upgrades)",
        source.execute("SELECT * FROM upgrades"),
    )
    return new_games


def _merge_games(source: Connection, target: Connection, in_play: Collection[object]) -> int:
    theirs = _games(source, "WHERE length != 0 ORDER BY recency DESC")
    ours = _games(target)
    by_id = {game["id"]: game for game in ours}
    by_last_move = {_last_move(game): game for game in ours}
    taken = {*by_id, *(game["id"] for game in theirs)}
    small_ids = _free_ids(taken, 1)
    (lowest,) = target.execute("SELECT min(CAST(recency AS INTEGER)) FROM games").fetchone()
    new_games = 0
    for recency, game in zip(count((lowest or 0) - 1, -1), theirs):
        moves = _moves(source, game)
        renumbered = by_last_move.get(_last_move(game))
        if renumbered and renumbered["id"] != game["id"] and _moves(target, renumbered) == moves:
            continue
        twin = by_id.get(game["id"])
        twin_moves = _moves(target, twin) if twin else []
        if twin and _is_same_game(game, moves, twin, twin_moves):
            further = _is_further(game, moves, twin, twin_moves)
            if not (further and twin["id"] in in_play):
                if further:
                    _put(target, game | {"recency": twin["recency"]}, moves)
                _keep_what_either_knows(target, twin if further else game)
                continue
        if twin:
            small = game["id"] < _FIRST_ID_FROM_THE_CLOCK
            game["id"] = next(small_ids if small else _free_ids(taken, game["id"]))
        _put(target, game | {"recency": recency}, moves)
        new_games += 1
    return new_games


def _games(connection: Connection, clause: str = "") -> list[_Row]:
    rows = connection.execute(f"SELECT * FROM games {clause}")
    names = [column[0] for column in rows.description]
    return [dict(zip(names, row, strict=True)) for row in rows]


def _moves(connection: Connection, game: _Row) -> list[Any]:
    query = "SELECT ply, move FROM moves WHERE game = ? ORDER BY ply"
    return connection.execute(query, [game["id"]]).fetchall()


def _last_move(game: _Row) -> tuple[object, ...]:
    """What finds a game again after an earlier merge gave it another id."""
    return game["deal"], game["rules"], game["played_at"]


def _free_ids(taken: set[int], first: int) -> Iterator[int]:
    for game_id in count(first):
        if game_id not in taken:
            taken.add(game_id)
            yield game_id


def _is_one_line(moves: list[Any], others: list[Any]) -> bool:
    return moves[: len(others)] == others[: len(moves)]


def _is_same_game(game: _Row, moves: list[Any], other: _Row, other_moves: list[Any]) -> bool:
    """Of two games with one id."""
    same_deal = (game["deal"], game["rules"]) == (other["deal"], other["rules"])
    return same_deal and (
        game["id"] >= _FIRST_ID_FROM_THE_CLOCK or _is_one_line(moves, other_moves)
    )


def _is_further(game: _Row, moves: list[Any], other: _Row, other_moves: list[Any]) -> bool:
    """A win counts first, then more moves along the same line, then the later move."""
    one_line = _is_one_line(moves, other_moves)

    def progress(row: _Row, length: int) -> tuple[bool, int, float]:
        played_at = row["played_at"] if isinstance(row["played_at"], float) else 0
        return row["won"] == 1, length if one_line else 0, played_at

    return progress(game, len(moves)) > progress(other, len(other_moves))


def _put(target: Connection, game: _Row, moves: list[Any]) -> None:
    marks = ", ".join("?" * len(game))
    target.execute(f"REPLACE INTO games ({', '.join(game)}) VALUES ({marks})", [*game.values()])
    target.execute("DELETE FROM moves WHERE game = ?", [game["id"]])
    target.executemany("INSERT INTO moves VALUES (?, ?, ?)", ((game["id"], *it) for it in moves))


def _keep_what_either_knows(target: Connection, dropped: _Row) -> None:
    """A best score, a hint, an undo or a reset of the statistics outlives the copy that held it.

    An accuracy only holds for the same moves.
    """
    target.execute(
        """UPDATE games SET accuracy = :accuracy, causes = :causes
        WHERE id = :id AND played_at = :played_at AND (won OR cursor = :cursor)
        AND (:accuracy, :causes) > (ifnull(accuracy, -1), causes)""",
        dropped,
    )
    target.execute(
        """UPDATE games SET counted = min(counted, :counted),
        unassisted = min(unassisted, :unassisted),
        begun_on = coalesce(min(begun_on, :begun_on), begun_on, :begun_on),
        daily = ifnull(daily, :daily), late = CASE WHEN daily IS NULL THEN :late ELSE late END,
        most_cards_up = max(most_cards_up, :most_cards_up, :cards_up) WHERE id = :id""",
        dropped,
    )
