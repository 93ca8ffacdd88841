"""The odds at each position of a game, without solving each one once nothing is hidden."""

from bisect import bisect_left

from canfield.solver.coach.history import SeenHistory
from canfield.solver.coach.planning import plan


def odds_at(history: SeenHistory, ply: int) -> float | None:
    """A proven win also proves those before it, and a proven loss those after it."""
    if history.seen(ply).unseen:
        return history.advice(ply).odds
    plies = range(len(history.moves) + 1)
    plies = plies[bisect_left(plies, True, key=lambda it: not history.seen(it).unseen) :]
    unwon = plies[bisect_left(plies, True, key=lambda it: plan(history.seen(it)).odds != 1) :]
    return plan(history.seen(unwon[0])).odds if ply in unwon else 1.0
