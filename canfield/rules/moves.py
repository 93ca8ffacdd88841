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
    return ",".join(map(_written, moves))


def split_moves(text: str) -> list[str]:
    return text.replace(",", " ").split()


def parse_moves(text: str) -> tuple[Move, ...]:
    """Read moves such as `s,w1,rf,13x2`, without asking whether they are legal."""
    words = split_moves(text)
    moves = tuple(filter(None, map(_parse_move, words)))
    if len(moves) < len(words):
        index = next(index for index, word in enumerate(words) if not _parse_move(word))
        message = tr("Move {place} of the list, {move}, is not written as a move.")
        raise MalformedError(message.format(place=index + 1, move=quoted(words[index])))
    return moves


@lru_cache(maxsize=1024)
def _written(move: Move) -> str:
    return str(move)


@lru_cache(maxsize=1024)
def _parse_move(word: str) -> Move | None:
    word = word.lower()
    if word == "s":
        return DRAW
    match = re.fullmatch(r"([rw1-4])([f1-4])(?:x([2-9]|[1-9][0-9]))?", word)
    return Move(Pile(match[1]), Pile(match[2]), int(match[3] or 1)) if match else None
