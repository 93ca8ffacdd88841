"""The moves that any player sees at a glance, and what the coach will pay to make them."""

from canfield.rules import Move, Pile, Position
from canfield.rules.moves import DRAW

_TOLERANCE = 0.01
_BASE_CARD_TOLERANCE = 0.04
_LEAST_DOUBT = 0.2


def is_progress(position: Position, move: Move) -> bool:
    """Whether no later move can take this one back; if not, it draws or rearranges the columns."""
    return move != DRAW and (
        move.source is Pile.WASTE or move.target is Pile.FOUNDATION or position.frees_reserve(move)
    )


def reserve_moves(position: Position) -> list[Move]:
    """The legal moves that take a card from the reserve."""
    moves = position.moves_from(Pile.RESERVE)
    for pile in position.rules.column_piles:
        moves += position.moves_from(pile, len(position.cards(pile)))
    return [move for move in moves if position.frees_reserve(move)]


def doubt(odds: float) -> float:
    """Scales what the coach will give up for looks: a point is worth more when few are at stake."""
    return max(4 * odds * (1 - odds), _LEAST_DOUBT)


def tolerance(position: Position, move: Move, odds: float) -> float:
    """The odds worth giving up for a plain move: advice that ignores one is not believed."""
    starts_suit = move.target is Pile.FOUNDATION and position.lead_card(move).rank == position.base
    return _BASE_CARD_TOLERANCE if starts_suit else _TOLERANCE * doubt(odds)
