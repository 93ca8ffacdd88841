"""Which move a hint shows. It rests on the seen cards alone."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from canfield.engine.advice.automatic_moves import finishing_moves, safe_moves
from canfield.engine.advice.progress import useful_moves
from canfield.engine.game import Game
from canfield.rules import Card, Move, Pile, Position
from canfield.rules.moves import DRAW
from canfield.rules.seen import Seen


class Hint(NamedTuple):
    plan: tuple[Move, ...]
    """The move to show, then those that give its reason."""
    is_alternative: bool = False
    """Whether it only shows because the player has asked again."""
    has_no_alternative: bool = False
    """Whether the player has asked again, and no other move is useful."""
    card: Card | None = None
    """The seen card that a draw waits for or draws towards."""
    held_back: Move | None = None
    """A move to a foundation that the hint passes over in order to draw."""
    needs_waiting: bool = False
    """Whether `held_back` would keep the plan from playing `card`."""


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
    hint = Hint(plans[turn], is_alternative=turn > 0, has_no_alternative=firsts == [shown])
    return _with_its_aim(Seen.of(game.position, game.turned), hint)


def card_drawn_towards(position: Position, plan: Sequence[Move]) -> Card | None:
    """The waste's top card after the plan's first draws, if it is played before the next one."""
    clicks = len(list(takewhile(lambda move: move == DRAW, plan)))
    before_a_draw = takewhile(lambda move: move != DRAW, plan[clicks:])
    if not (clicks and any(move.source is Pile.WASTE for move in before_a_draw)):
        return None
    for _ in range(clicks):
        position = position.play(DRAW)
    return position.waste[-1]


def _with_its_aim(seen: Seen, hint: Hint) -> Hint:
    position = seen.position
    if hint.plan[0] != DRAW:
        return hint
    hint = hint._replace(card=card_drawn_towards(position, hint.plan))
    going_up = next((it for it in position.legal_moves() if it.target is Pile.FOUNDATION), None)
    if going_up is None or hint.is_alternative or hint.has_no_alternative:
        return hint
    # Not needed until now, and the window imports this module as it starts.
    from canfield.solver.review.causes import causes

    if cause := next(causes(position, going_up, hint.plan), None):
        hint = hint._replace(card=cause.card, needs_waiting=True)
    return hint._replace(held_back=going_up)
