"""What can still be done at a glance, without the solver: useful moves, and dead ends."""

from collections.abc import Iterator
from itertools import islice

from canfield.engine.game import Game
from canfield.rules import Card, Move, Pile, Position
from canfield.rules.moves import DRAW, Moves
from canfield.rules.plain_moves import arrangements, progress_moves, stock_cycle
from canfield.rules.position import Cards

# More than play usually needs; it keeps a table with many free places from holding the window up.
_MOST_ARRANGEMENTS = 150


def useful_moves(game: Game) -> list[Move]:
    """The moves that make progress or lead straight to it, then the draw if it could help."""
    position = game.position
    moves = list(progress_moves(position)) or _first_move_towards_progress(position)
    moves.sort(key=lambda move: _priority(position, move), reverse=True)
    if _drawing_could_help(game):
        moves.append(DRAW)
    return moves


def is_dead_end(game: Game) -> bool:
    """True only when the cards already seen prove that no sequence of moves makes progress."""
    if stock_is_new(game):
        return False
    tops = _waste_tops(game.position)
    tried: set[tuple[Cards, Cards]] = set()
    for count, (_, table) in enumerate(_arrangements(game.position), start=1):
        if table.won or count == _MOST_ARRANGEMENTS:
            return False
        # What a column offers depends on its last card, and on its first if moving it refills it.
        refilled = bool(table.rules.refills and table.reserve)
        ends = {(column[:1] if refilled else (), column[-1:]) for column in table.columns}
        if not ends <= tried and (any(progress_moves(table)) or _takes_any(table, tops)):
            return False
        tried |= ends
    return True


def _first_move_towards_progress(position: Position) -> list[Move]:
    for way, table in _arrangements(position):
        if table.won or any(progress_moves(table)):
            return list(way[:1])
    return []


def stock_is_new(game: Game) -> bool:
    """Whether a card of it has never been turned, even one that is known by elimination."""
    return game.turned < len(game.positions[0].stock)


def _drawing_could_help(game: Game) -> bool:
    if stock_is_new(game):
        return True
    tops = _waste_tops(game.position)
    return bool(tops) and any(_takes_any(table, tops) for _, table in _arrangements(game.position))


def _takes_any(table: Position, cards: set[Card]) -> bool:
    return any(map(table.can_go_up, cards)) or any(
        not column or table.can_lie_on(card, column[-1])
        for column in table.columns
        for card in cards
    )


def _waste_tops(position: Position) -> set[Card]:
    """The other cards that drawing alone brings to the top of the waste."""
    tops = {drawn.waste[-1] for drawn in stock_cycle(position) if drawn.waste}
    return tops.difference(position.waste[-1:])


def _arrangements(position: Position) -> Iterator[tuple[Moves, Position]]:
    """Of the ways that are as short, a hint takes the leftmost target and the smallest group."""
    return islice(arrangements(position, _MOST_ARRANGEMENTS, order=sorted), _MOST_ARRANGEMENTS)


def _priority(position: Position, move: Move) -> tuple[bool, ...]:
    return (
        position.frees_reserve(move),
        move.source is Pile.RESERVE,
        move.target is Pile.FOUNDATION,
        move.target is Pile.FOUNDATION or bool(position.cards(move.target)),
    )
