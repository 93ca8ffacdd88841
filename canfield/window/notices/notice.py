"""What the player can be told."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from canfield.rules import Card
from canfield.window.button_spec import ButtonSpec


class Topic(Enum):
    """There is at most one notice on each."""

    POSITION = auto()
    SET_ASIDE = auto()
    QUESTION = auto()
    INPUT = auto()
    WELCOME = auto()
    TODAY = auto()
    UPGRADE = auto()
    TRANSFER = auto()
    SAVING = auto()
    DAMAGE = auto()
    ERROR = auto()

    @property
    def passing(self) -> bool:
        """Whether its notice goes at the next change of the game."""
        return self not in (Topic.UPGRADE, Topic.TRANSFER, Topic.SAVING, Topic.DAMAGE, Topic.ERROR)


class Notice(NamedTuple):
    title: str
    text: str = ""
    offers: Sequence[ButtonSpec] = ()
    """The main action, then at most two others."""
    takes_enter: bool = True
    """False at the start of a game, where Enter is how the first card is drawn."""
    trophy: bool = False


class Remark(NamedTuple):
    text: str = ""
    offer: ButtonSpec | None = None
    card: Card | None = None
    """One to outline in the strip of the stock."""
