"""The solver's plan: search, shorten, write out as moves, replay and trim."""

from itertools import count

from canfield.rules import Move, Pile, Position
from canfield.rules.moves import DRAW
from canfield.solver.budget import Budget
from canfield.solver.search.bitset.card_sets import LAST_CARDS, number_cards
from canfield.solver.search.bitset.easier_game import EasierGame
from canfield.solver.search.bitset.lines import write_out
from canfield.solver.search.bitset.search import Search
from canfield.solver.search.bitset.set_view import SetView
from canfield.solver.search.bitset.shortening import shorter_wins
from canfield.solver.search.trimming import WinningLine, can_be_kept_tidy

_SEARCH_TURN = 1_500  # positions
_EASIER_GAME_TURN = 150
_TIDY_TURNS = 2
_CARDS_CARRIED_PER_MOVE = 10  # moving a group of this size is as tiresome as one more move


def winning_line(
    position: Position, budget: Budget, click_cost: int = 1
) -> tuple[Move, ...] | None:
    """None when there is proof that no line wins. Raises OutOfBudgetError.

    In looking for a short line, a click on the stock counts as `click_cost` moves.
    """
    if position.won:
        return ()
    numbered = number_cards(position)
    steps = None
    if can_be_kept_tidy(position):
        # Lines that bury base cards end in shuffling huge columns, so first look for another.
        view = SetView(numbered._replace(buildable=numbered.buildable & ~LAST_CARDS), click_cost)
        steps = winning_steps(view, budget, max_turns=_TIDY_TURNS)
    if steps is None:
        view = SetView(numbered, click_cost)
        steps = winning_steps(view, budget)
    if steps is None:
        return None
    lines = [write_out(view.numbered, way) for way in (steps, *shorter_wins(view, steps, budget))]
    shortest = min(lines, key=lambda moves: _effort(moves) + (click_cost - 1) * moves.count(DRAW))
    line = WinningLine.replayed(position, shortest)
    return line.without_needless_moves(budget).moves


def winning_steps(view: SetView, budget: Budget, max_turns: int | None = None) -> bytes | None:
    """The game and an easier one are searched in turns, until either gives the answer."""
    search, easier = Search(view, view.start(), budget), EasierGame(view, budget)
    for turn in count(1):
        search.run(_SEARCH_TURN)
        if search.over or turn == max_turns:
            break
        for plan in easier.run(_EASIER_GAME_TURN):
            search.follow(plan)
        if easier.lost:
            break
    return search.win


def _effort(moves: list[Move]) -> float:
    """The last moves to the foundations cost nothing: they are the automatic finish."""
    length = len(moves)
    while length and moves[length - 1].target is Pile.FOUNDATION:
        length -= 1
    return length + sum(move.size - 1 for move in moves) / _CARDS_CARRIED_PER_MOVE
