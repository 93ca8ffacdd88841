"""A game so far, and advice that keeps to one plan for as long as the player does."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator

from canfield.rules import DECK, Move, Position
from canfield.rules.moves import Moves
from canfield.rules.plain_moves import is_progress
from canfield.rules.seen import Seen, replay
from canfield.solver.budget import Interrupted
from canfield.solver.coach.planning import plan
from canfield.solver.solving import solve
from canfield.solver.verdict import Advice

_POSITIONS_PER_PROOF = 6_000
_MOST_IDLE_MOVES = 40


class SeenHistory:
    """The only part of the coach that holds the true cards. It passes on nothing but `Seen`."""

    def __init__(self, start: Position, moves: Iterable[Move], stock_turned: int = 0) -> None:
        self.moves = tuple(moves)
        self._states = replay(start, self.moves, stock_turned)

    def position(self, ply: int) -> Position:
        return self._states[ply][0]

    def seen(self, ply: int) -> Seen:
        return Seen.of(*self._states[ply])

    def advice(self, ply: int) -> Advice:
        """The rest of an earlier plan that is being followed, or else a new one."""
        for origin in self._origins(ply):
            moves, odds = plan(self.seen(origin))
            done = ply - origin
            if len(moves) > done and moves[:done] == self.moves[origin:ply]:
                return Advice(moves[done:], odds)
        return plan(self.seen(ply))

    def _origins(self, ply: int) -> list[int]:
        """The earlier plies whose plans are tried, oldest first.

        Planning afresh at each move could go round in circles, and trying every earlier ply would
        be slow. Counting from the last card shown, these are `ply` with its low bits cleared. A
        plan that is followed gives way only to one that lasts at least twice as long.
        """
        unseen = self.seen(ply).unseen
        first = bisect_left(range(ply), True, key=lambda early: self.seen(early).unseen == unseen)
        since = ply - first
        origins = {first + (since >> bits << bits) for bits in range(since.bit_length() + 1)}
        return sorted(origins - {ply})


def natural_line(history: SeenHistory, line: Moves, interrupted: Interrupted | None) -> Moves:
    """A winning line that begins as a person would play; see `advice.natural_winning_line`."""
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
