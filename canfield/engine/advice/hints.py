"""Which move a hint shows. It rests on the seen cards alone."""

from collections.abc import Sequence
from typing import NamedTuple

from canfield.engine.advice.automatic_moves import finishing_moves, safe_moves
from canfield.engine.advice.progress import useful_moves
from canfield.engine.game import Game
from canfield.rules import Move


class Hint(NamedTuple):
    plan: tuple[Move, ...]
    """The move to show, then those that give its reason."""
    is_alternative: bool = False
    """Whether it only shows because the player has asked again."""
    has_no_alternative: bool = False
    """Whether the player has asked again, and no other move is useful."""


def choose_hint(game: Game, coach_plan: Sequence[Move], shown: Move | None) -> Hint | None:
    """The best move; while one is on show, the next useful one. None when no move is of use."""
    # Whatever else the coach has in mind, what cannot go wrong comes first.
    best = tuple(finishing_moves(game) or safe_moves(game.position)[:1] or coach_plan)
    plans = [best] if best else []
    if shown or not best:
        plans += [(move,) for move in useful_moves(game) if move not in best[:1]]
    if not plans:
        return None
    firsts = [plan[0] for plan in plans]
    turn = (firsts.index(shown) + 1) % len(plans) if shown in firsts else 0
    return Hint(plans[turn], is_alternative=turn > 0, has_no_alternative=firsts == [shown])
