"""How well a game was played, whatever its luck."""

from typing import NamedTuple


class CoachGame(NamedTuple):
    """What the coach made of a deal, from the seen cards and with no undo."""

    won: bool
    length: int


class Grade(NamedTuple):
    accuracy: int
    causes: tuple[str, ...]
    """The `CauseKind` of each mistake that has one."""
    coach: CoachGame


class Merit(NamedTuple):
    """What is known so far of a stored game."""

    perfect: bool = False
    accuracy: int | None = None


class GradedGame(NamedTuple):
    played_at: float
    accuracy: int
    causes: str
    """With spaces between."""
    won: bool
    helped: bool
    played_out: bool
    """Whether it was won or blocked, rather than given up."""
    cursor: int
    coach_won: bool | None
    """None unless it was the player's first game on the deal: the coach has only one."""
