"""The choices a player has about the artwork."""

from typing import NamedTuple

TABLES = ("green", "blue", "burgundy", "slate")
BACKS = ("blue", "red", "green", "plum")


class Look(NamedTuple):
    """`court_letters` names the jack, the queen and the king: "VDR" or "JQK"."""

    table: str = "green"
    back: str = "blue"
    four_colours: bool = False
    large_indices: bool = False
    court_letters: str = "VDR"
    language: str = "fr"
    """That of the captions on the felt."""
