"""What can still be done at a glance, without the solver: the simple hint, and dead ends.

Progress is a card that leaves the reserve or the waste, or that reaches a foundation. It cannot be
taken back by play, and the simple hint always follows a shortest way to it, so it cannot loop.
"""

from collections import deque
from collections.abc import Iterator

from canfield.rules import Move, Pile, Position
from canfield.rules.moves import COLUMNS, DRAW

# Far more than play ever needs; it only keeps a contrived table from holding the window up.
_MOST_ARRANGEMENTS = 150


def simple_hint(position: Position) -> Move | None:
    """The first move towards progress. It depends on no hidden card, except to give up."""
    arrangements = []
    for first_move, arrangement in _arrangements(position):
        progress = _best_progress(arrangement)
        if progress or arrangement.won:  # a move between columns can set the finish off
            return first_move or progress
        arrangements.append(arrangement)
    if position.refusal(DRAW):
        return None
    if len(arrangements) == _MOST_ARRANGEMENTS:
        return DRAW
    wastes = [drawn.waste for drawn in stock_cycle(position)]
    useful = any(
        arrangement._replace(waste=waste).moves_from(Pile.WASTE)
        for arrangement in arrangements
        for waste in wastes
    )
    return DRAW if useful else None


def is_dead_end(position: Position) -> bool:
    """True only when no sequence of moves at all can make progress."""
    if position.won or simple_hint(position):
        return False
    return sum(1 for _ in _arrangements(position)) < _MOST_ARRANGEMENTS


def stock_cycle(position: Position) -> Iterator[Position]:
    """Every position that clicks on the stock alone can reach, in order."""
    seen = set()
    while position.refusal(DRAW) is None:
        position = position.play(DRAW)
        if len(position.waste) in seen:
            return
        seen.add(len(position.waste))
        yield position


def _arrangements(start: Position) -> Iterator[tuple[Move | None, Position]]:
    """What moves between columns can make of a position, nearest first, with the first move."""
    queue: deque[tuple[Move | None, Position]] = deque([(None, start)])
    seen = {frozenset(start.columns)}
    while queue:
        first_move, position = queue.popleft()
        yield first_move, position
        for move in position.legal_moves():
            if move.source in COLUMNS and move.target in COLUMNS:
                after = position.play(move)
                key = frozenset(after.columns)
                if key not in seen and len(seen) < _MOST_ARRANGEMENTS:
                    seen.add(key)
                    queue.append((first_move or move, after))


def _best_progress(position: Position) -> Move | None:
    def priority(move: Move) -> tuple[bool, bool, bool, bool]:
        return (
            frees_reserve(position, move),
            move.source is Pile.RESERVE,
            move.target is Pile.FOUNDATION,
            move.target is Pile.FOUNDATION or bool(position.cards(move.target)),
        )

    progress = (
        move
        for move in position.legal_moves()
        if move.source is Pile.WASTE
        or move.target is Pile.FOUNDATION
        or frees_reserve(position, move)
    )
    return max(progress, key=priority, default=None)


def frees_reserve(position: Position, move: Move) -> bool:
    """Whether a move takes a card from the reserve, directly or as a refill."""
    return move.source is Pile.RESERVE or (
        bool(position.reserve) and empties_column(position, move)
    )


def empties_column(position: Position, move: Move) -> bool:
    return move.source in COLUMNS and move.size == len(position.cards(move.source))
