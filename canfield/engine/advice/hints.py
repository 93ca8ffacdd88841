"""Which move a hint shows: that of the plan or, if the player asks again, another."""

from typing import NamedTuple

from canfield.engine.advice.hint_reasons import Explanation, explain
from canfield.engine.advice.plans import Plan
from canfield.engine.advice.progress import stock_is_new, useful_moves
from canfield.engine.game import Game
from canfield.rules import Move
from canfield.rules.moves import Moves


class Hint(NamedTuple):
    plan: Moves
    """The move to show, then those that give its reason."""
    explanation: Explanation
    is_alternative: bool = False
    """Whether it only shows because the player has asked again."""
    has_no_alternative: bool = False
    """Whether the player has asked again, and no other move is useful."""


def choose_hint(game: Game, plan: Plan, shown: Move | None) -> Hint | None:
    """The plan's move; while one is on show, the next useful one. None when no move is of use."""
    position, is_new = game.seen.position, stock_is_new(game)
    lines = [plan.moves] if plan.moves else []
    if (shown or not lines) and not plan.is_lost:
        lines += [(move,) for move in useful_moves(game) if move not in plan.moves[:1]]
    if not lines:
        return None
    firsts = [line[0] for line in lines]
    turn = (firsts.index(shown) + 1) % len(lines) if shown in firsts else 0
    why = explain(position, lines[turn], stock_is_new=is_new, is_lost=plan.is_lost)
    if lines[turn] != plan.moves:
        why = why.reason_alone()
    is_only_move = firsts == [shown] and not plan.is_lost
    return Hint(lines[turn], why, turn > 0, is_only_move)
