"""Winning lines that begin as a person would play, rather than as the search happened to."""

from collections.abc import Iterator

from canfield.rules import DECK, Position
from canfield.rules.moves import Moves
from canfield.rules.plain_moves import is_progress
from canfield.rules.seen import Seen
from canfield.solver.budget import Interrupted
from canfield.solver.coach.history import SeenHistory
from canfield.solver.coach.planning import plan
from canfield.solver.solving import solve

_POSITIONS_PER_PROOF = 6_000
_MOST_IDLE_MOVES = 40


def natural_line(history: SeenHistory, line: Moves, interrupted: Interrupted | None) -> Moves:
    """See `advice.natural_winning_line`."""
    ply = len(history.moves)
    if not history.seen(ply).unseen or _has_long_been_idle(history):
        return line
    for opening, after in _openings(history):
        if line[: len(opening)] == opening:
            break
        rest = solve(after, max_positions=_POSITIONS_PER_PROOF, interrupted=interrupted).moves
        if rest is not None:
            return opening + rest
    return line


def _has_long_been_idle(history: SeenHistory) -> bool:
    """Keeping the line from then on is what rules out going round in circles."""
    plies = range(len(history.moves))[-_MOST_IDLE_MOVES:]
    return len(plies) == _MOST_IDLE_MOVES and not any(
        is_progress(history.position(ply), history.moves[ply]) for ply in plies
    )


def _openings(history: SeenHistory) -> Iterator[tuple[Moves, Position]]:
    """All of the coach's advice, then only its way to the first progress."""
    ply = len(history.moves)
    position = history.position(ply)
    stops = _progress_along(position, history.advice(ply).moves)
    if not stops and history.seen(ply).unseen_in_stock:
        # The coach would only look at the stock, which a winning line has no need to do.
        stops = _progress_along(position, plan(Seen.of(position, len(DECK))).moves)
    return iter(stops[-1:] + stops[:-1][:1])


def _progress_along(position: Position, moves: Moves) -> list[tuple[Moves, Position]]:
    stops = []
    for count, move in enumerate(moves, start=1):
        before, position = position, position.play(move)
        if is_progress(before, move):
            stops.append((moves[:count], position))
    return stops
