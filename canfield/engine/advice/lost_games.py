"""What the solver's process finds out about a game that was not won."""

from typing import NamedTuple

from canfield.engine.advice.progress import is_dead_end
from canfield.engine.game import Game
from canfield.rules import IllegalMoveError, deal
from canfield.solver import solve
from canfield.solver.budget import Interrupted
from canfield.storage.record import Record

MAX_SECONDS = 5.0


class Findings(NamedTuple):
    blocked: bool
    verdict: str
    """The `Verdict` on the position as dealt."""


def examine(record: Record, known: str | None, interrupted: Interrupted | None = None) -> Findings:
    """The deal is only solved if no verdict on it is `known`."""
    try:
        blocked = is_dead_end(Game.from_record(record))
    except IllegalMoveError:
        blocked = False
    dealt = deal(record.summary.deal, record.summary.rules)
    if known is None:
        known = solve(dealt, max_seconds=MAX_SECONDS, interrupted=interrupted).verdict
    return Findings(blocked, str(known))
