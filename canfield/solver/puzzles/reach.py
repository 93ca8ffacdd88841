"""Whether a goal can still be reached, the shortest ways to it, and the move that lost it.

For the goal `reserve`, nothing here reads a card under the reserve's top one.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from canfield.rules import Move, Pile, Position
from canfield.rules.moves import COLUMNS, DRAW, Moves
from canfield.rules.plain_moves import stock_cycle
from canfield.solver.budget import Budget, OutOfBudgetError
from canfield.solver.puzzles.puzzle import Goal
from canfield.solver.review.causes import causes
from canfield.solver.review.report import MistakeCause
from canfield.solver.search.bitset.card_sets import NumberedPosition, number_cards
from canfield.solver.search.bitset.set_view import LEFT, STEPS, Node, SetView
from canfield.solver.search.bitset.winning_line import free_reserve_card, winning_steps, write_out
from canfield.solver.solving import solve
from canfield.solver.verdict import Verdict

_MOST_POSITIONS = 10_000  # the window waits for these searches
_MOST_WAYS = 12


def numbered_for(goal: Goal, position: Position) -> NumberedPosition:
    numbered = number_cards(position)
    return numbered if goal is Goal.WIN else numbered._replace(reserve=numbered.reserve[-1:])


def reach(goal: Goal, position: Position) -> Verdict:
    """WINNABLE stands for a goal that some line reaches, and LOST for proof that none does."""
    numbered = numbered_for(goal, position)
    if goal is Goal.RESERVE:
        return free_reserve_card(numbered, _MOST_POSITIONS)[0]
    try:
        steps = winning_steps(SetView(numbered), Budget(_MOST_POSITIONS))
    except OutOfBudgetError:
        return Verdict.UNKNOWN
    return Verdict.LOST if steps is None else Verdict.WINNABLE


def is_solved(goal: Goal, start: Position, position: Position) -> bool:
    """A win counts as soon as a card has been played and only sending cards up is left."""
    if goal is Goal.RESERVE:
        return goal.is_reached(start, position)
    has_played = (position.columns, position.foundations) != (start.columns, start.foundations)
    return has_played and sending_up(position) is not None


def sending_up(position: Position) -> Moves | None:
    """The moves that win by sending up each card that can go and otherwise drawing, if they do."""
    ups = [Move(pile, Pile.FOUNDATION) for pile in (Pile.RESERVE, *COLUMNS, Pile.WASTE)]
    moves: list[Move] = []
    while not position.won:
        for draws, drawn in enumerate(stock_cycle(position)):
            options = ups[-1:] if draws else ups  # a draw only changes the waste
            if move := next((it for it in options if not drawn.refusal(it)), None):
                break
        else:
            return None
        moves += [*[DRAW] * draws, move]
        position = drawn.play(move)
    return tuple(moves)


def until_solved(goal: Goal, start: Position, line: Moves) -> Moves:
    """The beginning of a line that reaches the goal, as far as the player has to go."""
    positions = enumerate(accumulate(line, Position.play, initial=start))
    return line[: next(ply for ply, position in positions if is_solved(goal, start, position))]


def solutions(goal: Goal, position: Position) -> list[Moves]:
    """A few lines that reach the goal with no needless move, the shortest first."""
    if goal is Goal.WIN:
        win = sending_up(position) or solve(position, max_positions=_MOST_POSITIONS).moves
        return [win] if win else []
    view = plain_view(numbered_for(goal, position))
    ways = nearest_ways_out(view.successors, view.start(), _MOST_POSITIONS) or []
    lines = (tuple(write_out(view.numbered, node[STEPS])) for node in ways[:_MOST_WAYS])
    return sorted(lines, key=lambda line: (card_moves(line), len(line)))


def card_moves(line: Iterable[Move]) -> int:
    return sum(move != DRAW for move in line)


def plain_view(numbered: NumberedPosition) -> SetView:
    """One in which no card goes up merely because that is safe: it would pad the line."""
    view = SetView(numbered)
    view.safe_cards = defaultdict(int)  # type: ignore[assignment]
    return view


def nearest_ways_out(
    successors: Callable[[Node], list[Node]], start: Node, most_positions: int
) -> list[Node] | None:
    """Breadth first, until a card leaves the reserve. Empty if none can; None on giving up."""
    level = [start]
    met: set[tuple[int, int, int]] = set()
    while level:
        if len(met) >= most_positions:
            return None
        following = sorted(after for node in level for after in successors(node))
        if ways := [node for node in following if node[LEFT] < start[LEFT]]:
            return ways
        level = []
        for node in following:
            _, _, table, _, _, wanted, _, _, _, playable = node
            if (table, wanted, playable) not in met:
                met.add((table, wanted, playable))
                level.append(node)
    return []


class WrongMove(NamedTuple):
    before: Position
    move: Move
    better: Moves
    """From `before` to the goal. Empty if the search gave up."""
    cause: MistakeCause | None


def first_lost(goal: Goal, positions: Sequence[Position]) -> int | None:
    """The index of the first position of a line from which the goal is proven out of reach."""

    def is_lost(position: Position) -> bool:
        return reach(goal, position) is Verdict.LOST

    return bisect_left(positions, True, key=is_lost) if is_lost(positions[-1]) else None


def explained(goal: Goal, before: Position, move: Move) -> WrongMove:
    lines = solutions(goal, before)
    for line in lines:
        if cause := next(causes(before, move, line), None):
            return WrongMove(before, move, line, cause)
    return WrongMove(before, move, lines[0] if lines else (), None)
