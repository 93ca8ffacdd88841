"""A game as a value: all that is needed to take it up again."""

from enum import IntEnum
from typing import NamedTuple

from canfield.rules import Link


class Help(IntEnum):
    """How much of a game was not the player's own doing. The numbers are stored."""

    NONE = 0
    SOLVER = 1
    SHOWN = 2


class Record(NamedTuple):
    link: Link
    """The deal and all of its moves, those that wait to be redone included."""
    cursor: int = 0
    elapsed_ms: int = 0
    help: Help = Help.NONE
    played: bool = False
    """Whether the player has made a move, as opposed to being handed moves by a link."""
