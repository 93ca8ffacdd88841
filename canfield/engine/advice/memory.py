"""What a player with a perfect memory would know of the stock."""

from typing import NamedTuple

from canfield.engine.advice.progress import stock_cycle
from canfield.engine.game import Game
from canfield.rules import Card


class Remembered(NamedTuple):
    card: Card | None
    """None for a card that has not been turned up yet."""
    reachable: bool
    """Whether it is on top of the waste, or drawing alone brings it there."""


def remembered_stock(game: Game) -> list[Remembered]:
    """The waste and the stock as one sequence, in the order of drawing."""
    position = game.position
    all_seen = any(not earlier.stock for earlier, _ in game.past())
    reachable = {step.waste[-1] for step in (position, *stock_cycle(position)) if step.waste}
    return [
        Remembered(card if all_seen or card in position.waste else None, card in reachable)
        for card in (*position.waste, *reversed(position.stock))
    ]
