"""A puzzle, and its goal."""

from enum import StrEnum
from typing import NamedTuple

from canfield.rules import RULE_SETS, Link, Position, parse_moves
from canfield.rules.moves import Moves
from canfield.solver.puzzles.themes import PuzzleTheme


class Goal(StrEnum):
    RESERVE = "reserve"
    """The reserve's top card leaves it, by being played or by refilling a column."""
    WIN = "win"
    """Set only when no card is hidden."""

    def is_reached(self, start: Position, position: Position) -> bool:
        return position.won if self is Goal.WIN else len(position.reserve) < len(start.reserve)


class Puzzle(NamedTuple):
    """The fields of `canfield puzzles --json`. Moves stay text, so a catalogue is quick to read."""

    id: str
    deal: int
    rules: str
    moves: str
    """From the deal to the puzzle."""
    goal: Goal
    solution: str
    theme: PuzzleTheme
    rating: int

    @property
    def link(self) -> Link:
        return Link(self.deal, RULE_SETS[self.rules], parse_moves(self.moves))

    @property
    def solution_moves(self) -> Moves:
        return parse_moves(self.solution)


def puzzle_id(position: Position, goal: Goal) -> str:
    """The same however the position was reached. Ids are stored, so the recipe never changes."""
    from hashlib import blake2b  # slow to import, and not needed at launch

    reserve = *sorted(position.reserve[:-1]), *position.reserve[-1:]  # as far as it is seen
    piles = reserve, *position.columns, position.stock, position.waste
    words = position.rules.name, goal, str(position.base), *("".join(map(str, it)) for it in piles)
    return blake2b("/".join(words).encode(), digest_size=5).hexdigest()
