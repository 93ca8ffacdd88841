"""Where one tap sends a card."""

from itertools import takewhile

from canfield.engine.game import Game
from canfield.rules import Move, Pile
from canfield.rules.moves import COLUMNS, DRAW


def tapped_move(game: Game, pile: Pile, size: int, hinted: Move | None = None) -> Move | None:
    """The move for a tap on the top `size` cards of a pile, or None when they cannot move.

    A foundation comes first, then the hint's column, an occupied one and an empty one. Columns
    that the card has just left come last, so that repeated taps reach every choice.
    """
    position = game.position
    moves = position.moves_from(pile, size)
    if not moves:
        return None
    if moves[0].target is Pile.FOUNDATION:
        return moves[0]
    if hinted in moves:
        return hinted
    card = position.lead_card(moves[0])
    tour = takewhile(
        lambda step: step[1] != DRAW and step[0].lead_card(step[1]) == card, game.past()
    )
    recency: dict[Pile, int] = {}
    for _, move in tour:
        recency.setdefault(move.source, len(COLUMNS) + 1 - len(recency))
    return min(
        moves, key=lambda move: (recency.get(move.target, 0), not position.cards(move.target))
    )
