"""How a game ended."""

from enum import Enum

from canfield.language import tr


class Outcome(Enum):
    WON = "won"
    WON_WITH_HELP = "won_with_help"
    SHOWN = "shown"
    BLOCKED = "blocked"
    ABANDONED = "abandoned"
    IMPOSSIBLE = "impossible"
    """The solver has proved the deal lost from the start."""
    IN_PROGRESS = "in_progress"

    def __str__(self) -> str:
        return {
            Outcome.WON: tr("Won"),
            Outcome.WON_WITH_HELP: tr("Won with help"),
            Outcome.SHOWN: tr("Solution shown"),
            Outcome.BLOCKED: tr("Blocked"),
            Outcome.ABANDONED: tr("Abandoned"),
            Outcome.IMPOSSIBLE: tr("Impossible"),
            Outcome.IN_PROGRESS: tr("In progress"),
        }[self]


WINS = (Outcome.WON, Outcome.WON_WITH_HELP)
LOSSES = (Outcome.BLOCKED, Outcome.ABANDONED, Outcome.SHOWN)
"""What ends a streak."""
