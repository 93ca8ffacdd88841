"""What is clever in a line that solves a puzzle, with the cards that show it."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import reduce
from itertools import accumulate
from typing import NamedTuple

from canfield.rules import Card, Move, Pile, Position
from canfield.rules.moves import COLUMNS, DRAW, Moves
from canfield.rules.plain_moves import joined_round_the_corner, stock_cycle
from canfield.solver.puzzles.obvious_play import Trap, trap_of
from canfield.solver.puzzles.puzzle import Goal, PuzzleTheme
from canfield.solver.puzzles.reach import sending_up


class IdeaKind(Enum):
    JOINED = auto()
    """`card` went on `key`, of the base rank, so that two columns could become one."""
    HELD = auto()
    """`key` could have gone up, and took `card` instead."""
    KEPT_PLACE = auto()
    """`rival` could have gone on `key`, which took `card` instead."""
    KEPT_CLEAR = auto()
    """`card` could have gone on `key`, which stayed clear and went up."""
    BROUGHT = auto()
    """Drawing did not bring `card` until `key` was played from the waste."""
    LEFT = auto()
    """`key` could be played from the waste, after which drawing would not have brought `card`."""
    UNCOVERED = auto()
    """`card` was moved off `key`, which then went up or took another card."""


_THEMES = {
    IdeaKind.JOINED: PuzzleTheme.JOIN,
    IdeaKind.HELD: PuzzleTheme.HOLD,
    IdeaKind.BROUGHT: PuzzleTheme.SHIFT,
    IdeaKind.LEFT: PuzzleTheme.SHIFT,
    IdeaKind.KEPT_PLACE: PuzzleTheme.LOOK,
    IdeaKind.KEPT_CLEAR: PuzzleTheme.LOOK,
    IdeaKind.UNCOVERED: PuzzleTheme.SPLIT,
}


class Idea(NamedTuple):
    kind: IdeaKind
    key: Card
    card: Card
    rival: Card | None = None

    @property
    def theme(self) -> PuzzleTheme:
        return _THEMES[self.kind]


class _Play(NamedTuple):
    """A move of cards."""

    ready: Position
    """Before the draws that led to it."""
    before: Position
    move: Move

    @property
    def card(self) -> Card:
        return self.before.lead_card(self.move)

    @property
    def onto(self) -> Card | None:
        column = self.before.cards(self.move.target) if self.move.target in COLUMNS else ()
        return column[-1] if column else None


def ideas(start: Position, line: Moves) -> list[Idea]:
    """In the order of their kinds, and then of the line."""
    plays, ready = [], start
    positions = list(accumulate(line, Position.play, initial=start))
    for before, move, after in zip(positions, line, positions[1:], strict=False):
        if move != DRAW:
            plays.append(_Play(ready, before, move))
            ready = after
    found = [*_in_the_columns(plays, joined_round_the_corner(start, line)), *_in_the_stock(plays)]
    return sorted(found, key=lambda idea: idea.kind.value)


def is_the_point(idea: Idea, trap: Trap | None) -> bool:
    """Whether it is what obvious play misses. A join always is: few players think of one."""
    if idea.theme is PuzzleTheme.JOIN:
        return True
    if not trap:
        return idea.theme is PuzzleTheme.SPLIT
    before, move = trap
    if idea.theme is PuzzleTheme.HOLD:
        return move.target is Pile.FOUNDATION and before.lead_card(move) == idea.key
    if idea.theme is PuzzleTheme.LOOK:
        return move.target in COLUMNS and before.cards(move.target)[-1:] == (idea.key,)
    return idea.theme is PuzzleTheme.SHIFT and move.source in (Pile.WASTE, Pile.STOCK)


def main_idea(goal: Goal, start: Position, line: Moves) -> Idea | None:
    """The point of the puzzle, or else any idea, for a player may find another way."""
    trap, found = trap_of(goal, start), ideas(start, line)
    if goal is Goal.WIN and not found:  # it shows in the cards that are still to go up
        found = ideas(start, line + (sending_up(reduce(Position.play, line, start)) or ()))
    return min(found, key=lambda idea: not is_the_point(idea, trap), default=None)


def _in_the_columns(plays: list[_Play], joined_on: Card | None) -> Iterator[Idea]:
    for index, play in enumerate(plays):
        card, onto, (source, target, size) = play.card, play.onto, play.move
        if onto and onto == joined_on:
            yield Idea(IdeaKind.JOINED, onto, card)
        if onto and play.before.can_go_up(onto):
            yield Idea(IdeaKind.HELD, onto, card)
        if onto and (rival := _other_guest(onto, plays[: index + 1])):
            yield Idea(IdeaKind.KEPT_PLACE, onto, card, rival)
        if target is Pile.FOUNDATION and (guest := _other_guest(card, plays[: index + 1])):
            yield Idea(IdeaKind.KEPT_CLEAR, card, guest)
        if source in COLUMNS and target in COLUMNS and not play.before.empties_column(play.move):
            under = play.before.cards(source)[-size - 1]
            if any(under in (it.card, it.onto) and it.card != card for it in plays[index + 1 :]):
                yield Idea(IdeaKind.UNCOVERED, under, card)


def _other_guest(host: Card, plays: list[_Play]) -> Card | None:
    """A card that drawing brought, and that could have gone on `host` but was not played."""
    if any(play.onto == host for play in plays[:-1]):
        return None
    played = {play.card for play in plays}
    for ready in (play.ready for play in plays):
        if any(column[-1:] == (host,) for column in ready.columns):
            for card in _coming(ready):
                if card not in played and ready.can_lie_on(card, host):
                    return card
    return None


def _in_the_stock(plays: list[_Play]) -> Iterator[Idea]:
    from_waste = [play for play in plays if play.move.source is Pile.WASTE]
    for index, play in enumerate(from_waste):
        if lacking := [it for it in from_waste[:index] if play.card not in _coming(it.ready)]:
            yield Idea(IdeaKind.BROUGHT, lacking[-1].card, play.card)
        for card, drawn in _coming(play.ready).items():
            moves = drawn.moves_from(Pile.WASTE) if card != play.card else []
            if moves and play.card not in _coming(drawn.play(moves[0])):
                yield Idea(IdeaKind.LEFT, card, play.card)
                break


def _coming(position: Position) -> dict[Card, Position]:
    """The cards that drawing alone brings on top of the waste, in order, and where it does."""
    coming: dict[Card, Position] = {}
    for drawn in stock_cycle(position):
        if drawn.waste:
            coming.setdefault(drawn.waste[-1], drawn)
    return coming
