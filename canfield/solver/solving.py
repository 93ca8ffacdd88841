"""From a position to a verdict and a line."""

from canfield.rules import Move, Pile, Position
from canfield.solver.budget import Budget, Interrupted, OutOfBudgetError
from canfield.solver.card_sets import lay_out
from canfield.solver.easier_game import EasierGame
from canfield.solver.lines import write_out
from canfield.solver.search import Search
from canfield.solver.set_view import SetView
from canfield.solver.shortening import shorter_wins
from canfield.solver.trimming import Line
from canfield.solver.verdict import Solution, Verdict

_SEARCH_TURN = 1_500
_EASIER_GAME_TURN = 150


def solve(
    position: Position,
    *,
    max_positions: int | None = None,
    max_seconds: float | None = None,
    interrupted: Interrupted | None = None,
) -> Solution:
    """Decide whether a position can be won by a player who knows where every card is.

    The verdict is UNKNOWN once `max_positions` have been searched, `max_seconds` of CPU time have
    been used, or `interrupted` returns true. Without a clock, the answer is always the same.
    """
    budget = Budget(max_positions, max_seconds, interrupted)
    try:
        moves = _winning_line(position, budget)
        verdict = Verdict.LOST if moves is None else Verdict.WINNABLE
    except OutOfBudgetError:
        verdict, moves = Verdict.UNKNOWN, None
    return Solution(verdict, moves, budget.positions, round(budget.seconds * 1000))


def _winning_line(position: Position, budget: Budget) -> tuple[Move, ...] | None:
    if position.won:
        return ()
    view = SetView(lay_out(position))
    steps = _winning_steps(view, budget)
    if steps is None:
        return None
    lines = [write_out(view.layout, way) for way in (steps, *shorter_wins(view, steps, budget))]
    line = Line.replayed(position, min(lines, key=_length_before_finish))
    return line.without_needless_moves(budget).moves


def _winning_steps(view: SetView, budget: Budget) -> bytes | None:
    """The real game and the easier one are searched in turns, until either gives the answer."""
    search, easier = Search(view, view.start(), budget), EasierGame(view, budget)
    while True:
        search.run(_SEARCH_TURN)
        if search.over:
            return search.win
        for plan in easier.run(_EASIER_GAME_TURN):
            search.follow(plan)
        if easier.lost:
            return None


def _length_before_finish(moves: list[Move]) -> int:
    length = len(moves)
    while length and moves[length - 1].target is Pile.FOUNDATION:
        length -= 1
    return length
