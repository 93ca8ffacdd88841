"""What the coach will pay to make the moves that any player sees at a glance."""

from canfield.rules import Move, Pile, Position

_TOLERANCE = 0.01
_BASE_CARD_TOLERANCE = 0.04
_LEAST_DOUBT = 0.2


def doubt(odds: float) -> float:
    """Scales what the coach will give up for looks: a point is worth more when few are at stake."""
    return max(4 * odds * (1 - odds), _LEAST_DOUBT)


def tolerance(position: Position, move: Move, odds: float) -> float:
    """The odds worth giving up for a plain move: advice that ignores one is not believed."""
    starts_suit = move.target is Pile.FOUNDATION and position.lead_card(move).rank == position.base
    return plain_move_tolerance(odds, starts_suit)


def plain_move_tolerance(odds: float, starts_suit: bool) -> float:
    return _BASE_CARD_TOLERANCE if starts_suit else _TOLERANCE * doubt(odds)
