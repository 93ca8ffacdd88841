"""The moments on the table that can be heard."""

from enum import StrEnum, auto


class Cue(StrEnum):
    DRAW = auto()
    TURN_OVER = auto()
    LIFT = auto()
    LAND = auto()
    FOUNDATION = auto()
    REFUSAL = auto()
    DEAL = auto()
    WIN = auto()
