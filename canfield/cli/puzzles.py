"""`canfield puzzles`: the puzzles that ship with the game."""

import json
from argparse import Namespace

from canfield.solver.puzzles.puzzle import Puzzle, catalogue


def run(arguments: Namespace) -> int:
    for puzzle in catalogue():
        print(json.dumps(puzzle._asdict()) if arguments.json else _as_text(puzzle))
    return 0


def _as_text(puzzle: Puzzle) -> str:
    """Without the solution."""
    return f"{puzzle.id}  {puzzle.rating:4}  {puzzle.goal:7}  {puzzle.theme:5}  {puzzle.link}"
