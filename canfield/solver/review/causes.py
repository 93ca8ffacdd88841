"""Finds what a better play can do that the move played no longer can.

The better play is tried again after the move, through the real rules. A step that has become
impossible names the card, and what stands in its way names the kind.
"""

from collections.abc import Iterator

from canfield.rules import Move, Pile, Position
from canfield.rules.moves import DRAW, Moves
from canfield.solver.review.cause import CauseKind, MistakeCause
from canfield.solver.review.steps import Step, drawn_to, impossible_steps, is_in_talon, steps_of


def causes(before: Position, move: Move, better: Moves) -> Iterator[MistakeCause]:
    """The earliest first. They name no card but those that `better` moves or builds on."""
    steps, after = steps_of(before, better), before.play(move)
    for count, (index, stuck) in enumerate(impossible_steps(after, steps)):
        step = steps[index]
        if count == 0 and move == DRAW and better[0].source is Pile.WASTE:
            yield MistakeCause(CauseKind.PASSED, steps[0].card, steps[0].onto, 0)
        if is_in_talon(stuck, step.card) and not drawn_to(stuck, step.card):
            kind = _talon_obstacle(before, move, step, is_first=count == 0)
        else:
            kind = _table_obstacle(before, move, step, stuck)
        if kind:
            yield MistakeCause(kind, step.card, step.onto, index)


def can_wait(position: Position, move: Move) -> bool:
    """Whether the move is still there to be made after drawing through the rest of the stock."""
    if move.source is not Pile.WASTE:
        return move != DRAW
    card = position.lead_card(move)
    while position.stock:
        position = position.play(DRAW)
    return drawn_to(position, card) is not None


def _talon_obstacle(
    before: Position, move: Move, step: Step, *, is_first: bool
) -> CauseKind | None:
    """After a first impossible step, a card may fail to come only because that one was left out."""
    if move.source not in (Pile.STOCK, Pile.WASTE):
        return None
    if drawn_to(before.play(move), step.card):
        return CauseKind.OUT_OF_STEP if is_first else None
    return CauseKind.OUT_OF_REACH if is_first or drawn_to(before, step.card) else None


def _table_obstacle(before: Position, move: Move, step: Step, stuck: Position) -> CauseKind | None:
    if move == DRAW or step.card == (moved := before.lead_card(move)):
        return None
    if move.target is Pile.FOUNDATION:
        return CauseKind.SUPPORT_GONE if step.onto == moved else None
    covered = before.cards(move.target)
    beneath = next((it[: it.index(moved)] for it in stuck.columns if moved in it), None)
    if beneath is None:
        return None
    if step.goes_up:
        is_buried = step.card in covered and step.card in beneath and stuck.can_go_up(step.card)
        return CauseKind.BURIED if is_buried else None
    place = (step.onto,) if step.onto else ()
    return CauseKind.PLACE_TAKEN if covered[-1:] == beneath[-1:] == place else None
