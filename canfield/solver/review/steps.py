"""A line of play as what it does to the cards, so that it can be tried from another position."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from canfield.rules import Card, Move, Pile, Position
from canfield.rules.moves import DRAW
from canfield.rules.plain_moves import arrangements, stock_cycle

_ENOUGH_ARRANGEMENTS = 12


class Step(NamedTuple):
    card: Card
    goes_up: bool
    onto: Card | None
    """None for a foundation or an empty column."""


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


def drawn_to(position: Position, card: Card) -> Position | None:
    """The first position that drawing alone reaches with the card on top of the waste."""
    return next((drawn for drawn in stock_cycle(position) if drawn.waste[-1:] == (card,)), None)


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
