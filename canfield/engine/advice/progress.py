"""What can still be done at a glance, without the solver: useful moves, and dead ends.

Progress is a card that leaves the reserve or the waste, or that reaches a foundation. Play cannot
take it back.
"""

from collections import deque
from collections.abc import Iterator

from canfield.engine.game import Game
from canfield.rules import Move, Pile, Position
from canfield.rules.moves import COLUMNS, DRAW

# More than play usually needs; it keeps a table with many free places from holding the window up.
_MOST_ARRANGEMENTS = 150


def useful_moves(game: Game) -> list[Move]:
    """The moves that make progress or lead straight to it, then the draw if it could help."""
    position = game.position
    moves = sorted(_progress(position), key=lambda move: _priority(position, move), reverse=True)
    if not moves:
        ways = (first for first, table in _arrangements(position) if table.won or _progress(table))
        moves = list(filter(None, [next(ways, None)]))
    return moves + [DRAW] * _drawing_could_help(game)


def is_dead_end(game: Game) -> bool:
    """True only when the cards already seen prove that no sequence of moves makes progress."""
    if game.position.won or useful_moves(game):
        return False
    return sum(1 for _ in _arrangements(game.position)) < _MOST_ARRANGEMENTS


def stock_cycle(position: Position) -> Iterator[Position]:
    """Every position that clicks on the stock alone can reach, in order."""
    reached = set()
    while position.refusal(DRAW) is None:
        position = position.play(DRAW)
        if (state := (len(position.waste), position.redeals)) in reached:
            return
        reached.add(state)
        yield position


def frees_reserve(position: Position, move: Move) -> bool:
    """Whether a move takes a card from the reserve, directly or as a refill."""
    refilled = position.rules.refills and bool(position.reserve) and empties_column(position, move)
    return refilled or move.source is Pile.RESERVE


def empties_column(position: Position, move: Move) -> bool:
    return move.source in COLUMNS and move.size == len(position.cards(move.source))


def _drawing_could_help(game: Game) -> bool:
    position = game.position
    if position.stock and game.turned < len(game.positions[0].stock):
        return True
    tops = {drawn.waste[-1:] for drawn in stock_cycle(position)} - {(), position.waste[-1:]}
    return any(
        table._replace(waste=top).moves_from(Pile.WASTE)
        for _, table in _arrangements(position)
        for top in tops
    )


def _arrangements(start: Position) -> Iterator[tuple[Move | None, Position]]:
    """What moves between columns can make of a position, nearest first, with the first move."""
    queue: deque[tuple[Move | None, Position]] = deque([(None, start)])
    reached = {frozenset(start.columns)}
    while queue:
        first_move, position = queue.popleft()
        yield first_move, position
        for move in position.legal_moves():
            if move.source in COLUMNS and move.target in COLUMNS:
                after = position.play(move)
                key = frozenset(after.columns)
                shows_a_card = frees_reserve(position, move)
                if not shows_a_card and key not in reached and len(reached) < _MOST_ARRANGEMENTS:
                    reached.add(key)
                    queue.append((first_move or move, after))


def _progress(position: Position) -> list[Move]:
    return [
        move
        for move in position.legal_moves()
        if move.source is Pile.WASTE
        or move.target is Pile.FOUNDATION
        or frees_reserve(position, move)
    ]


def _priority(position: Position, move: Move) -> tuple[bool, ...]:
    return (
        frees_reserve(position, move),
        move.source is Pile.RESERVE,
        move.target is Pile.FOUNDATION,
        move.target is Pile.FOUNDATION or bool(position.cards(move.target)),
    )
