"""The puzzles that ship with the game."""

from functools import cache

from canfield.paths import RESOURCES
from canfield.solver.puzzles.puzzle import Goal, Puzzle
from canfield.solver.puzzles.themes import PuzzleTheme

CATALOGUE = RESOURCES / "puzzles" / "catalogue.tsv"


@cache
def catalogue() -> tuple[Puzzle, ...]:
    _header, *lines = CATALOGUE.read_text(encoding="ascii").splitlines()
    return tuple(map(from_line, lines))


def to_line(puzzle: Puzzle) -> str:
    return "\t".join(map(str, puzzle))


def from_line(line: str) -> Puzzle:
    name, deal, rules, moves, goal, solution, theme, rating = line.split("\t")
    return Puzzle(
        name, int(deal), rules, moves, Goal(goal), solution, PuzzleTheme(theme), int(rating)
    )
