"""Finds the last position of a game that could still be won."""

from time import process_time
from typing import NamedTuple

from canfield.rules import Link, Move
from canfield.solver.budget import Interrupted
from canfield.solver.solving import solve
from canfield.solver.verdict import Verdict


class TurningPoint(NamedTuple):
    verdict: Verdict
    """WINNABLE: position `ply` is. LOST: the deal never was. UNKNOWN: no position is proven so."""
    ply: int
    exact: bool
    """Whether `ply` is the last position, or the one after it is proven lost."""
    moves: tuple[Move, ...] | None
    """A winning line from position `ply`."""
    first_lost: int
    """The first position proven lost; one past the last position when none is."""


_FIRST_ALLOWANCE = 8_000  # positions


def last_winnable(
    link: Link, *, max_seconds: float, interrupted: Interrupted | None = None
) -> TurningPoint:
    """Bisect the game, whose winnable positions all come before its lost ones.

    A position that resists is passed over and tried again with a larger allowance, so that it
    cannot use up the time that its neighbours need.
    """
    deadline = process_time() + max_seconds

    def must_stop() -> bool:
        return process_time() >= deadline or (interrupted is not None and interrupted())

    positions = link.positions()
    winnable, lost, line = -1, len(positions), None
    allowance = _FIRST_ALLOWANCE
    resisting: list[int] = []
    while lost - winnable > 1 and not must_stop():
        ply = _next_to_try(winnable, lost, resisting, last=len(positions) - 1)
        if ply is None:
            allowance *= 4
            resisting.clear()
            continue
        solution = solve(positions[ply], max_positions=allowance, interrupted=must_stop)
        if solution.verdict is Verdict.WINNABLE:
            winnable, line = ply, solution.moves or ()
            while line and line[:1] == link.moves[winnable : winnable + 1]:  # the game goes its way
                winnable, line = winnable + 1, line[1:]
        elif solution.verdict is Verdict.LOST:
            lost = ply
        else:
            resisting.append(ply)
    if winnable >= 0:
        return TurningPoint(Verdict.WINNABLE, winnable, lost - winnable == 1, line, lost)
    return TurningPoint(Verdict.LOST if lost == 0 else Verdict.UNKNOWN, 0, False, None, lost)


def _next_to_try(winnable: int, lost: int, resisting: list[int], last: int) -> int | None:
    """The last position first, then the middle of a gap on either side of those that resist."""
    if lost > last and last not in resisting:
        return last
    between = [ply for ply in resisting if winnable < ply < lost]
    gaps = (winnable, min(between, default=lost)), (max(between, default=winnable), lost)
    return next(((low + high) // 2 for low, high in gaps if high - low > 1), None)
