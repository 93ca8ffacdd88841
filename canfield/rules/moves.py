"""Piles, moves and their notation."""

import re
from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from canfield.language import tr
from canfield.rules.errors import MalformedError, quoted


class Pile(StrEnum):
    STOCK = "s"
    WASTE = "w"
    RESERVE = "r"
    COLUMN_1 = "1"
    COLUMN_2 = "2"
    COLUMN_3 = "3"
    COLUMN_4 = "4"
    FOUNDATION_1 = "f1"
    FOUNDATION_2 = "f2"
    FOUNDATION_3 = "f3"
    FOUNDATION_4 = "f4"
    FOUNDATION = "f"
    """The target of a move to the foundations: the card decides which one it is."""


COLUMNS = (Pile.COLUMN_1, Pile.COLUMN_2, Pile.COLUMN_3, Pile.COLUMN_4)
FOUNDATIONS = (Pile.FOUNDATION_1, Pile.FOUNDATION_2, Pile.FOUNDATION_3, Pile.FOUNDATION_4)
PILES = (Pile.STOCK, Pile.WASTE, *FOUNDATIONS, Pile.RESERVE, *COLUMNS)


class Move(NamedTuple):
    """The top `size` cards of `source` go to `target`; `str` gives the notation."""

    source: Pile
    target: Pile
    size: int = 1

    def __str__(self) -> str:
        if self == DRAW:
            return "s"
        return self.source + self.target + (f"x{self.size}" if self.size > 1 else "")


Moves = tuple[Move, ...]

DRAW = Move(Pile.STOCK, Pile.WASTE)
"""A click on the stock, which draws or turns the waste over."""


def format_moves(moves: Iterable[Move]) -> str:
    return ",".join(map(str, moves))


def split_moves(text: str) -> list[str]:
    return text.replace(",", " ").split()


def parse_moves(text: str) -> tuple[Move, ...]:
    """Read moves such as `s,w1,rf,13x2`, without asking whether they are legal."""
    moves = []
    for place, word in enumerate(split_moves(text), start=1):
        move = _parse_move(word.lower())
        if move is None:
            message = tr("Move {place} of the list, {move}, is not written as a move.")
            raise MalformedError(message.format(place=place, move=quoted(word)))
        moves.append(move)
    return tuple(moves)


@lru_cache(maxsize=1024)
def _parse_move(word: str) -> Move | None:
    if word == "s":
        return DRAW
    match = re.fullmatch(r"([rw1-4])([f1-4])(?:x([2-9]|[1-9][0-9]))?", word)
    return Move(Pile(match[1]), Pile(match[2]), int(match[3] or 1)) if match else None
