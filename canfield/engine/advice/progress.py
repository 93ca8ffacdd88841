"""What can still be done at a glance, without the solver: useful moves, and dead ends.

Progress is a card that leaves the reserve or the waste, or that reaches a foundation. Play cannot
take it back.
"""

from collections import deque
from collections.abc import Iterator
from itertools import permutations

from canfield.engine.game import Game
from canfield.rules import Card, Move, Pile, Position
from canfield.rules.cards import rank_above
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
    if _stock_has_unseen_cards(game):
        return False
    tops = _waste_tops(game.position)
    for count, (_, table) in enumerate(_arrangements(game.position), start=1):
        if table.won or _progress(table) or _takes_any(table, tops) or count == _MOST_ARRANGEMENTS:
            return False
    return True


def stock_cycle(position: Position) -> Iterator[Position]:
    """Every position that clicks on the stock alone can reach, in order."""
    reached = set()
    while position.refusal(DRAW) is None:
        position = position.play(DRAW)
        if (state := (len(position.waste), position.redeals)) in reached:
            return
        reached.add(state)
        yield position


def _stock_has_unseen_cards(game: Game) -> bool:
    return game.turned < len(game.positions[0].stock)


def _drawing_could_help(game: Game) -> bool:
    if _stock_has_unseen_cards(game):
        return True
    tops = _waste_tops(game.position)
    return bool(tops) and any(_takes_any(table, tops) for _, table in _arrangements(game.position))


def _waste_tops(position: Position) -> set[Card]:
    """The other cards that drawing alone brings to the top of the waste."""
    tops = {drawn.waste[-1] for drawn in stock_cycle(position) if drawn.waste}
    return tops.difference(position.waste[-1:])


def _takes_any(table: Position, cards: set[Card]) -> bool:
    return any(
        table.can_go_up(card)
        or any(not column or table.can_lie_on(card, column[-1]) for column in table.columns)
        for card in cards
    )


def _arrangements(start: Position) -> Iterator[tuple[Move | None, Position]]:
    """What moves between columns can make of a position, nearest first, with the first move."""
    queue: deque[tuple[Move | None, Position]] = deque([(None, start)])
    reached = {frozenset(start.columns)}
    while queue:
        first_move, position = queue.popleft()
        yield first_move, position
        for move in _column_moves(position):
            if len(reached) < _MOST_ARRANGEMENTS and not position.frees_reserve(move):
                after = position.play(move)
                if (key := frozenset(after.columns)) not in reached:
                    reached.add(key)
                    queue.append((first_move or move, after))


def _column_moves(position: Position) -> Iterator[Move]:
    """The legal moves between columns. Ranks are compared first, only because that is quick."""
    columns = list(zip(COLUMNS, position.columns, strict=False))
    for (source, cards), (target, place) in permutations(columns, 2):
        for size, card in enumerate(reversed(cards), start=1):
            fits = not place or rank_above(card.rank) == place[-1].rank
            if fits and position.refusal(move := Move(source, target, size)) is None:
                yield move


def _progress(position: Position) -> list[Move]:
    up = (Move(pile, Pile.FOUNDATION) for pile in position.rules.column_piles)
    return [
        *position.moves_from(Pile.RESERVE),
        *position.moves_from(Pile.WASTE),
        *(move for move in up if position.refusal(move) is None),
        *(move for move in _column_moves(position) if position.frees_reserve(move)),
    ]


def _priority(position: Position, move: Move) -> tuple[bool, ...]:
    return (
        position.frees_reserve(move),
        move.source is Pile.RESERVE,
        move.target is Pile.FOUNDATION,
        move.target is Pile.FOUNDATION or bool(position.cards(move.target)),
    )
