"""From a position to a verdict and a line."""

from canfield.rules import Move, Position
from canfield.solver.budget import Budget, Interrupted, OutOfBudgetError
from canfield.solver.card_sets import lay_out
from canfield.solver.easier_game import LossProof
from canfield.solver.lines import write_out
from canfield.solver.search import Search
from canfield.solver.set_view import SetView
from canfield.solver.shortening import shorter_wins
from canfield.solver.trimming import Line
from canfield.solver.verdict import Solution, Verdict

_SEARCH_TURN = 2_000
_PROOF_TURN = 200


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
    ways = [steps, *shorter_wins(view, steps, budget.must_stop)]
    line = min(
        (Line.replayed(position, write_out(view.layout, way)) for way in ways),
        key=lambda line: len(line.moves),
    )
    return line.without_needless_moves(budget.must_stop).moves


def _winning_steps(view: SetView, budget: Budget) -> bytes | None:
    """The search and the proof of loss take turns until either has the answer."""
    search, proof = Search(view, view.start(), budget), LossProof(view, budget)
    while True:
        search.run(_SEARCH_TURN)
        if search.over:
            return search.win
        proof.run(_PROOF_TURN)
        if proof.proven:
            return None
