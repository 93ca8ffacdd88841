"""The choices a player has about the artwork."""

from typing import NamedTuple

from canfield.language import DEFAULT_LANGUAGE

TABLES = ("green", "blue", "burgundy", "slate")
BACKS = ("blue", "red", "green", "plum")


class Look(NamedTuple):
    table: str = "green"
    back: str = "blue"
    four_colours: bool = False
    large_indices: bool = False
    rank_letters: tuple[str, ...] = ("A", "V", "D", "R")
    """The indices of the ace, the jack, the queen and the king."""
    language: str = DEFAULT_LANGUAGE
    """That of the captions on the felt."""
