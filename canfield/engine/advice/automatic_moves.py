"""Runs of moves that take no thought, and so are not help."""

from collections.abc import Sequence
from itertools import takewhile

from canfield.engine.game import Game
from canfield.rules import Move, Pile, Position
from canfield.rules.moves import DRAW, Moves
from canfield.rules.plain_moves import stock_cycle
from canfield.rules.safe_moves import safe_move
from canfield.rules.seen import Seen

_MOST_POSITIONS = 300  # a finish that is harder to find than this is not a formality
_WASTE_UP = Move(Pile.WASTE, Pile.FOUNDATION)


def safe_moves(position: Position) -> list[Move]:
    """Each safe card, those that the first ones uncover included."""
    moves = []
    while move := safe_move(position):
        moves.append(move)
        position = position.play(move)
    return moves


def leading_draws(plan: Sequence[Move]) -> Moves:
    return tuple(takewhile(lambda move: move == DRAW, plan))


def finishing_moves(game: Game) -> list[Move] | None:
    return list(finishing_line(game.seen)) or None


def finishing_line(seen: Seen) -> Moves:
    """A win by draws and foundation moves alone, once no card is unseen; or else nothing."""
    return () if seen.unseen else tuple(_finish(seen.position, set()) or ())


def _finish(position: Position, tried: set[Position]) -> list[Move] | None:
    moves: list[Move] = []
    while move := _table_card_up(position):  # never wrong, when nothing is to be built
        moves.append(move)
        position = position.play(move)
    if position.won:
        return moves
    if position in tried or len(tried) >= _MOST_POSITIONS:
        return None
    tried.add(position)
    for clicks, drawn in enumerate(stock_cycle(position)):
        if drawn.refusal(_WASTE_UP) is None:
            rest = _finish(drawn.play(_WASTE_UP), tried)
            if rest is not None:
                return [*moves, *[DRAW] * clicks, _WASTE_UP, *rest]
    return None


def _table_card_up(position: Position) -> Move | None:
    moves = (Move(pile, Pile.FOUNDATION) for pile in (Pile.RESERVE, *position.rules.column_piles))
    return next((move for move in moves if position.refusal(move) is None), None)
