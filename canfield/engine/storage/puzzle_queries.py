"""The queries on puzzles. Rows that make no sense are left out of every answer."""

from functools import cache
from itertools import accumulate
from typing import Any

from canfield.engine.results.puzzle_progress import PuzzleAttempt
from canfield.engine.storage.store import Store
from canfield.rules import CanfieldError, Position
from canfield.solver.puzzles.puzzle import Goal, Puzzle, PuzzleTheme, puzzle_id
from canfield.solver.search.bitset.card_sets import is_modelled


def attempts(store: Store) -> list[PuzzleAttempt]:
    rows = store.execute(
        """SELECT at_ms, puzzle, day, rating, solved FROM puzzle_attempts
        WHERE typeof(at_ms) = 'integer' AND typeof(puzzle) = 'text' AND typeof(day) = 'text'
        AND rating BETWEEN 0 AND 10000 AND solved IN (0, 1)"""
    )
    return list(map(PuzzleAttempt._make, rows))


def add_attempt(store: Store, attempt: PuzzleAttempt) -> None:
    store.execute("INSERT OR IGNORE INTO puzzle_attempts VALUES (?, ?, ?, ?, ?)", *attempt)


def own_puzzles(store: Store) -> list[Puzzle]:
    rows = store.execute(
        """SELECT deal, rules, moves, goal, solution, theme, rating FROM own_puzzles
        WHERE typeof(deal) = 'integer' AND typeof(rating) = 'integer'
        AND typeof(moves) = 'text' AND typeof(solution) = 'text'"""
    )
    return list(filter(None, map(_checked, rows)))


def add_own_puzzle(store: Store, puzzle: Puzzle) -> None:
    store.execute("INSERT OR IGNORE INTO own_puzzles VALUES (?, ?, ?, ?, ?, ?, ?)", *puzzle[1:])


@cache
def _checked(row: tuple[Any, ...]) -> Puzzle | None:
    deal, rules, moves, goal, solution, theme, rating = row
    try:
        puzzle = Puzzle("", deal, rules, moves, Goal(goal), solution, PuzzleTheme(theme), rating)
        start = puzzle.link.position()
        *_, end = accumulate(puzzle.solution_moves, Position.play, initial=start)
    except (CanfieldError, KeyError, ValueError):
        return None
    is_sound = is_modelled(start.rules) and not start.won and puzzle.goal.is_reached(start, end)
    return puzzle._replace(id=puzzle_id(start, puzzle.goal)) if is_sound else None
