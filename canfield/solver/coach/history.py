"""A game so far, and advice that keeps to one plan for as long as the player does."""

from bisect import bisect_left
from collections.abc import Iterable

from canfield.rules import Move, Position
from canfield.rules.seen import Seen, replay
from canfield.solver.coach.planning import plan
from canfield.solver.verdict import Advice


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
