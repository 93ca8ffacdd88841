"""Puzzles, faults to retry and lessons. Rows that make no sense are left out of every answer."""

from typing import Any, NamedTuple

from canfield.storage.games import Store
from canfield.storage.validation import valid_when


class PuzzleAttempt(NamedTuple):
    at_ms: int
    puzzle: str
    day: str
    rating: int
    """The puzzle's, or 0 for a try that is not rated."""
    solved: bool


class PuzzleState(NamedTuple):
    """Where the player left a puzzle. Its moves are not checked."""

    puzzle: str
    at_ms: int
    moves: str
    """Since the puzzle's position, those that wait to be redone included."""
    cursor: int
    hints: int
    """The sum of what was told in this try: 1 the theme, 2 the next card, 4 that it is a miss."""
    ended: bool = False
    """The row then stays, so that an import cannot bring back an earlier state."""


class Fault(NamedTuple):
    """A position in which the player went wrong. Its moves are not checked."""

    deal: int
    rules: str
    moves: str
    """From the deal to the position."""
    played: str
    """The move that was the fault; empty if release 3 did not keep it."""
    found_on: str


class FaultAttempt(NamedTuple):
    deal: int
    rules: str
    moves: str
    at_ms: int
    day: str
    solved: bool


def attempts(store: Store) -> list[PuzzleAttempt]:
    """Since the last reset."""
    rows = _valid_rows(store, "puzzle_attempts")
    return [PuzzleAttempt(*fields) for *fields, cleared in rows if not cleared]


def add_attempt(store: Store, attempt: PuzzleAttempt) -> None:
    store.execute("INSERT OR IGNORE INTO puzzle_attempts VALUES (?, ?, ?, ?, ?, 0)", *attempt)


def clear_attempts(store: Store) -> None:
    store.execute("UPDATE puzzle_attempts SET cleared = 1")


def puzzles_under_way(store: Store) -> list[PuzzleState]:
    """The latest first."""
    states = map(PuzzleState._make, _valid_rows(store, "puzzle_states", "ORDER BY at_ms DESC"))
    return [state for state in states if not state.ended]


def save_puzzle(store: Store, state: PuzzleState) -> None:
    store.execute("REPLACE INTO puzzle_states VALUES (?, ?, ?, ?, ?, ?)", *state)


def latest_puzzle_ms(store: Store) -> int:
    """The time of the latest attempt or state; 0 without any."""
    tables = "puzzle_attempts", "puzzle_states"
    queries = (f"SELECT max(at_ms) FROM {it} WHERE at_ms BETWEEN 0 AND 1e14" for it in tables)
    return max(int(store.execute(query).fetchone()[0] or 0) for query in queries)


def faults(store: Store) -> list[Fault]:
    return list(map(Fault._make, _valid_rows(store, "faults", "ORDER BY found_on")))


def add_fault(store: Store, fault: Fault) -> None:
    store.execute("INSERT OR IGNORE INTO faults VALUES (?, ?, ?, ?, ?)", *fault)


def fault_attempts(store: Store) -> list[FaultAttempt]:
    """The oldest first."""
    return list(map(FaultAttempt._make, _valid_rows(store, "fault_attempts", "ORDER BY at_ms")))


def add_fault_attempt(store: Store, attempt: FaultAttempt) -> None:
    store.execute("INSERT OR IGNORE INTO fault_attempts VALUES (?, ?, ?, ?, ?, ?)", *attempt)


def lessons_done(store: Store) -> set[str]:
    return {name for (name,) in store.execute("SELECT lesson FROM lessons_done")}


def note_lesson_done(store: Store, name: str) -> None:
    store.execute("INSERT OR IGNORE INTO lessons_done VALUES (?)", name)


def _valid_rows(store: Store, table: str, order: str = "") -> list[Any]:
    return store.execute(f"SELECT * FROM {table} WHERE {valid_when(table)} {order}").fetchall()
