"""Finds what a better play can do that the move played no longer can.

The better play is tried again after the move, through the real rules. A step that has become
impossible names the card, and what stands in its way names the kind.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from canfield.rules import Card, Move, Pile, Position
from canfield.rules.moves import DRAW, Moves
from canfield.rules.plain_moves import arrangements, stock_cycle
from canfield.solver.review.report import CauseKind, MistakeCause

_ENOUGH_ARRANGEMENTS = 12


class Step(NamedTuple):
    card: Card
    goes_up: bool
    onto: Card | None
    """None for a foundation or an empty column."""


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


def steps_of(position: Position, line: Iterable[Move]) -> dict[int, Step]:
    """The moves of cards, by their index in the line."""
    steps = {}
    for index, move in enumerate(line):
        if move != DRAW:
            goes_up = move.target is Pile.FOUNDATION
            column = () if goes_up else position.cards(move.target)
            steps[index] = Step(position.lead_card(move), goes_up, column[-1] if column else None)
        position = position.play(move)
    return steps


def impossible_steps(position: Position, steps: dict[int, Step]) -> Iterator[tuple[int, Position]]:
    """Take each step that can be taken. Yields the index of each other one, and where it fails.

    A step may take any number of draws and a few moves between columns, and any column will do.
    """
    for index, step in steps.items():
        if _is_taken(position, step):
            continue
        if after := _take(position, step):
            position = after
        else:
            yield index, position


def after_steps(position: Position, steps: dict[int, Step]) -> Position | None:
    """Where the steps lead from another position than their own, if all can be taken."""
    for step in steps.values():
        after = position if _is_taken(position, step) else _take(position, step)
        if after is None:
            return None
        position = after
    return position


def drawn_to(position: Position, card: Card) -> Position | None:
    """The first position that drawing alone reaches with the card on top of the waste."""
    return next((drawn for drawn in stock_cycle(position) if drawn.waste[-1:] == (card,)), None)


def put_out_of_reach(before: Position, move: Move) -> list[Card]:
    """The other cards that drawing alone brought on top of the waste, and no longer does."""
    kept = within_reach(before.play(move)) + ([] if move == DRAW else [before.lead_card(move)])
    return [card for card in within_reach(before) if card not in kept]


def within_reach(position: Position) -> list[Card]:
    """The cards that drawing alone brings on top of the waste, the nearest first."""
    return list(dict.fromkeys(drawn.waste[-1] for drawn in stock_cycle(position) if drawn.waste))


def has_a_place(position: Position, card: Card) -> bool:
    """Whether it could be played at once, if it were free to move."""
    return position.can_go_up(card) or any(
        not column or position.can_lie_on(card, column[-1]) for column in position.columns
    )


def is_in_talon(position: Position, card: Card) -> bool:
    return card in position.stock or card in position.waste


def _is_taken(position: Position, step: Step) -> bool:
    if any(step.card in cards for cards in position.foundations):
        return True
    return not step.goes_up and any(
        (step.onto, step.card) in zip((None, *column), column, strict=False)
        for column in position.columns
    )


def _take(position: Position, step: Step) -> Position | None:
    ready = drawn_to(position, step.card) if is_in_talon(position, step.card) else position
    if ready is None:
        return None
    for _, arranged in arrangements(ready, _ENOUGH_ARRANGEMENTS):
        moves = [
            move
            for move in _moves_of(arranged, step.card)
            if (move.target is Pile.FOUNDATION) == step.goes_up
        ]
        if moves:
            exact = (move for move in moves if steps_of(arranged, [move])[0] == step)
            return arranged.play(next(exact, moves[0]))
    return None


def _moves_of(position: Position, card: Card) -> list[Move]:
    for pile in (Pile.WASTE, Pile.RESERVE, *position.rules.column_piles):
        if card in (cards := position.cards(pile)):
            return position.moves_from(pile, len(cards) - cards.index(card))
    return []
