"""Advice from the seen cards alone."""

from collections.abc import Iterable

from canfield.rules import Move, Position
from canfield.solver.budget import Interrupted
from canfield.solver.coaches import has_odds
from canfield.solver.verdict import Advice


def advise(start: Position, moves: Iterable[Move] = ()) -> Advice:
    """What to play after `moves` from `start`, a position as dealt, under any rules.

    The answer depends only on the cards seen so far, and is always the same. A player who asks
    again after each move is never sent round in circles, and one who has followed the coach since
    the last card was shown is given the rest of the same advice. Raises IllegalMoveError.
    """
    return advice_task(start, moves)


def coached_game(start: Position, moves: tuple[Move, ...] = ()) -> tuple[Move, ...]:
    """The moves of a player who follows the coach after `moves`, until it has no more."""
    while advised := advise(start, moves).moves:
        moves += advised
    return moves


def advice_task(
    start: Position,
    moves: Iterable[Move],
    stock_turned: int = 0,
    *,
    interrupted: Interrupted | None = None,
) -> Advice:
    """`advise` as a task for the solver's process. It is too short to need interrupting.

    `stock_turned` is the most that `seen.count_turned` has given in this deal, so that cards
    turned before an Undo count as seen.
    """
    # The window imports this module as it starts, but never plans in its own process.
    from canfield.solver.coach.history import SeenHistory
    from canfield.solver.coach.planning import proven_lost

    history = SeenHistory(start, moves, stock_turned)
    ply = len(history.moves)
    seen = history.seen(ply)
    if seen.unseen and has_odds(start.rules) and proven_lost(seen):
        return Advice((), 0.0)
    return history.advice(ply)


def natural_winning_line(
    start: Position,
    moves: Iterable[Move],
    line: tuple[Move, ...],
    stock_turned: int = 0,
    *,
    interrupted: Interrupted | None = None,
) -> tuple[Move, ...]:
    """A task: a whole winning line that begins with the coach's moves if they keep the win.

    `line` wins from the position after `moves`, and is returned when they are not proven to. Only
    the next few moves are the coach's: ask again at each hint, passing what is left of the last
    answer. Doing so always ends in the win.
    """
    from canfield.solver.coach.history import SeenHistory, natural_line

    return natural_line(SeenHistory(start, moves, stock_turned), line, interrupted)
