"""Writes the catalogue: `python resources/puzzles/mine.py`. The result is always the same.

The released puzzles come first, in their order. They keep their numbers, positions and goals, and
are graded again. A run that is stopped goes on where it was.
"""

from collections import Counter
from collections.abc import Iterator

from candidates import Candidate, candidates
from grading import graded, is_hard
from tqdm import tqdm

from canfield.rules import Position
from canfield.solver.puzzles.ideas import main_idea
from canfield.solver.puzzles.puzzle import (
    CATALOGUE,
    Goal,
    Puzzle,
    PuzzleTheme,
    catalogue,
    from_line,
)

RELEASED = 1084
DEALS = {Goal.RESERVE: range(510_001, 520_001), Goal.WIN: range(520_001, 534_001)}
_UNFINISHED = CATALOGUE.with_suffix(".part")

_BAND, _TOP_BAND = 100, 1900  # of ratings
_PER_SHELF = {Goal.RESERVE: 20, Goal.WIN: 30}
_HARD_PER_THEME = 120

Shelf = tuple[Goal, PuzzleTheme, int | None]
"""A goal, a theme and a band of ratings; None for the hard puzzles."""


class Shelves:
    """Counts the puzzles, so that every theme comes at every rating."""

    def __init__(self) -> None:
        self._filled: Counter[Shelf] = Counter()

    @property
    def total(self) -> int:
        return self._filled.total()

    def add(self, puzzle: Puzzle) -> None:
        self._filled[_shelf(puzzle, puzzle.link.position())] += 1

    def fullness(self, puzzle: Puzzle, start: Position) -> float:
        goal, _, band = shelf = _shelf(puzzle, start)
        return self._filled[shelf] / (_HARD_PER_THEME if band is None else _PER_SHELF[goal])


def _shelf(puzzle: Puzzle, start: Position) -> Shelf:
    band = None if is_hard(puzzle, start) else min(puzzle.rating, _TOP_BAND) // _BAND
    return puzzle.goal, puzzle.theme, band


def graded_again(puzzle: Puzzle) -> Puzzle:
    start = puzzle.link.position()
    grade = graded(Candidate(puzzle.link, start, puzzle.goal))
    assert grade, puzzle
    idea = main_idea(puzzle.goal, start, grade.line)
    assert idea, puzzle
    return grade.puzzle(idea.theme, puzzle.number)


def puzzles_of(deal: int, goal: Goal, number: int) -> Iterator[tuple[Puzzle, Position]]:
    for grade in filter(None, map(graded, candidates(deal, goal))):
        if grade.is_readable() and (theme := grade.theme()) and grade.is_worth_solving(theme):
            yield grade.puzzle(theme, number), grade.candidate.position


def following(found: list[Puzzle]) -> Iterator[Puzzle]:
    """The rest of the catalogue. A deal gives one puzzle at most: that of the emptiest shelf."""
    shelves = Shelves()
    for puzzle in found:
        shelves.add(puzzle)
    for puzzle in map(graded_again, tqdm(catalogue()[len(found) : RELEASED])):
        shelves.add(puzzle)
        yield puzzle
    last = found[-1].deal if found else 0
    to_try = [(deal, goal) for goal, deals in DEALS.items() for deal in deals if deal > last]
    for deal, goal in tqdm(to_try):
        offers = [
            (shelves.fullness(*it), it[0]) for it in puzzles_of(deal, goal, shelves.total + 1)
        ]
        if offers and (best := min(offers))[0] < 1:
            shelves.add(best[1])
            yield best[1]


def main() -> None:
    with _UNFINISHED.open("a+", encoding="ascii", newline="\n", buffering=1) as file:
        if not file.tell():
            print(*Puzzle._fields, sep="\t", file=file)
        file.seek(0)
        for puzzle in following([from_line(line) for line in file.readlines()[1:]]):
            print(*puzzle, sep="\t", file=file)
    _UNFINISHED.replace(CATALOGUE)


if __name__ == "__main__":
    main()
