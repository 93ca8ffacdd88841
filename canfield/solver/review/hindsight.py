"""With every card known: the last winnable position, and the most cards that could go up."""

from collections.abc import Iterator
from functools import cache
from time import process_time
from typing import NamedTuple

from canfield.rules import DECK, Link, Move, Position
from canfield.rules.moves import DRAW, Moves
from canfield.solver.budget import Interrupted
from canfield.solver.solving import most_cards_up, solve
from canfield.solver.verdict import BestResult, Verdict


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
    link: Link,
    *,
    max_seconds: float,
    known: TurningPoint | None = None,
    interrupted: Interrupted | None = None,
) -> TurningPoint:
    """Bisect the game, whose winnable positions all come before its lost ones.

    A position that resists is passed over and tried again with a larger allowance, so that it
    cannot use up the time that its neighbours need. It goes on from what is already `known`.
    """
    deadline = process_time() + max_seconds

    def must_stop() -> bool:
        return process_time() >= deadline or (interrupted is not None and interrupted())

    positions = link.positions()
    winnable, lost, line = -1, len(positions), None
    if known:
        winnable = known.ply if known.verdict is Verdict.WINNABLE else -1
        lost, line = known.first_lost, known.moves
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


_SECONDS_A_POSITION, _SECONDS_FOR_A_CURVE = 1.0, 0.4
_SECONDS_FOR_A_FIRST_LOSS, _SECONDS_FOR_LOSSES = 1.3, 4.0


def best_play(link: Link, point: TurningPoint, interrupted: Interrupted) -> BestResult:
    """From the deal. It is never worse than the game itself."""
    if point.verdict is Verdict.WINNABLE:
        return BestResult(len(DECK), True, link.moves[: point.ply] + (point.moves or ()))
    positions = link.positions()
    seconds = _SECONDS_A_POSITION if link.rules.scored else _SECONDS_FOR_A_CURVE
    found = most_cards_up(positions[0], seconds, interrupted)
    own = BestResult(positions[-1].cards_up, False, link.moves)
    return found if found.cards_up >= own.cards_up else own


def cards_up_alongside(link: Link, line: Moves) -> tuple[int, ...]:
    """For each position of a game, the cards that another line has up after as many draws."""
    after_draws = [link.positions()[0].cards_up]
    for move, position in zip(line, link._replace(moves=line).positions()[1:], strict=True):
        if move == DRAW:
            after_draws.append(position.cards_up)
        after_draws[-1] = position.cards_up
    draws, counts = 0, [link.positions()[0].cards_up]
    for move in link.moves:
        draws += move == DRAW
        counts.append(after_draws[min(draws, len(after_draws) - 1)])
    return tuple(counts)


def lost_cards(
    positions: list[Position], interrupted: Interrupted
) -> Iterator[tuple[int, int, Moves]]:
    """Each move that is proven to lower the most cards that can go up: its ply, by how many, and
    the best line from the position before it.

    That number never rises during a game, so the game is halved wherever it differs at both ends.
    """
    began, seconds = process_time(), _SECONDS_FOR_A_FIRST_LOSS

    @cache
    def best(ply: int) -> BestResult:
        return most_cards_up(positions[ply], _SECONDS_A_POSITION, interrupted)

    def between(first: int, last: int) -> Iterator[tuple[int, int, Moves]]:
        if process_time() > began + seconds or interrupted():
            return
        # Later positions are quicker to prove, so they come first, and the deal comes last.
        if last > first + 1 and (first == 0 or best(first).cards_up > best(last).cards_up):
            middle = (first + last) // 2
            yield from between(middle, last)
            yield from between(first, middle)
        elif last == first + 1 and best(last).proven and best(first).proven:
            fall = best(first).cards_up - best(last).cards_up
            yield from [(last, fall, best(first).moves)] if fall else ()

    for loss in between(0, len(positions) - 1):
        seconds = _SECONDS_FOR_LOSSES
        yield loss
