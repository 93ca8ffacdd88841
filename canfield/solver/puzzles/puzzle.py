"""A puzzle, its goal and its theme, and the puzzles that ship with the game."""

from enum import StrEnum
from functools import cache
from typing import NamedTuple

from canfield.paths import RESOURCES
from canfield.rules import RULE_SETS, Link, Position, parse_moves
from canfield.rules.moves import Moves


class Goal(StrEnum):
    RESERVE = "reserve"
    """The reserve's top card leaves it, by being played or by refilling a column."""
    WIN = "win"
    """Set only when no card is hidden."""

    def is_reached(self, start: Position, position: Position) -> bool:
        return position.won if self is Goal.WIN else len(position.reserve) < len(start.reserve)


class PuzzleTheme(StrEnum):
    LOOK = "look"
    """Look through the stock before playing: a card that fits may cover one that is needed."""
    SHIFT = "shift"
    """Playing a card of the waste shifts the groups, and so decides which others come up."""
    HOLD = "hold"
    """Hold a card back from its foundation, because another needs to lie on it."""
    SPLIT = "split"
    """Move part of a column. Obvious play spoils nothing here, but never tries that."""
    JOIN = "join"
    """Build on a base-rank card, so that two columns become one and the reserve fills the other."""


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
    number: int
    """Its place in the catalogue, from 1, by which players and links name it."""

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


CATALOGUE = RESOURCES / "puzzles" / "catalogue.tsv"


@cache
def catalogue() -> tuple[Puzzle, ...]:
    _header, *lines = CATALOGUE.read_text(encoding="ascii").splitlines()
    return tuple(map(from_line, lines))


@cache
def puzzles_by_id() -> dict[str, Puzzle]:
    return {puzzle.id: puzzle for puzzle in catalogue()}


def from_line(line: str) -> Puzzle:
    name, deal, rules, moves, goal, solution, theme, rating, number = line.split("\t")
    words = Goal(goal), solution, PuzzleTheme(theme)
    return Puzzle(name, int(deal), rules, moves, *words, int(rating), int(number))
