"""What a player with a perfect memory would know of the stock."""

from typing import NamedTuple

from canfield.engine.game import Game
from canfield.rules import Card
from canfield.rules.plain_moves import stock_cycle


class Remembered(NamedTuple):
    card: Card | None
    """None for a card that has not been turned up yet."""
    reachable: bool
    """Whether it is on top of the waste, or drawing brings it there without using up a pass."""


def remembered_stock(game: Game) -> list[Remembered]:
    """The waste and the stock as one sequence, in the order of drawing."""
    position = game.position
    seen = game.positions[0].stock[::-1][: game.turned]
    steps = stock_cycle(position)
    reachable = {it.waste[-1] for it in steps if it.waste and it.redeals == position.redeals}
    return [
        Remembered(card if card in seen else None, card in reachable)
        for card in (*position.waste, *reversed(position.stock))
    ]
