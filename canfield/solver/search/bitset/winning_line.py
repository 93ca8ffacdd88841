"""The solver's plan: search, shorten, write out as moves, replay and trim."""

from functools import lru_cache
from itertools import count

from canfield.rules import Move, Pile, Position
from canfield.rules.moves import DRAW
from canfield.solver.budget import Budget, OutOfBudgetError
from canfield.solver.search.bitset.card_sets import (
    LAST_CARDS,
    UNIT,
    NumberedPosition,
    children,
    number_cards,
)
from canfield.solver.search.bitset.easier_game import EasierGame
from canfield.solver.search.bitset.search import Search, shorter_wins
from canfield.solver.search.bitset.set_view import LEFT, UP, WANTED, Node, SetView
from canfield.solver.search.lines import RealColumns, WinningLine, can_be_kept_tidy
from canfield.solver.verdict import Verdict

MOST_POSITIONS = 300_000  # a few seconds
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


def write_out(numbered: NumberedPosition, steps: bytes, expected: bytes = b"") -> list[Move]:
    """The moves for a list of steps, without regard to the automatic finish.

    Steps that stop short of the win need the `expected` ones, which send the other cards up.
    """
    guests = [children(3 * unit) & numbered.buildable for unit in UNIT]
    going_up = (step - UP for step in steps + expected if step >= UP)
    columns = RealColumns(numbered.columns, numbered.reserve, guests, going_up)
    talon, waste_size = list(numbered.talon), numbered.waste_size
    for step in steps:
        card, clicks = step % UP, 0
        if card in talon:
            while waste_size != talon.index(card) + 1:
                drawn = min(waste_size + numbered.cards_per_draw, len(talon))
                waste_size = 0 if waste_size == len(talon) else drawn
                clicks += 1
            talon.remove(card)
            waste_size -= 1
        columns.play(card, clicks, goes_up=step >= UP)
    return columns.moves


class _WonWithTheReserve(SetView):
    """A game that is won as soon as its reserve is empty."""

    def successors(self, node: Node) -> list[Node]:
        if node[LEFT]:
            return super().successors(node)
        return [(*node[:WANTED], 0, *node[LEFT:])]


def free_reserve_card(
    numbered: NumberedPosition, positions: int = MOST_POSITIONS
) -> tuple[Verdict, bytes]:
    """Whether the reserve's top card can leave it, and by which steps.

    The cards under it are not read, so a loss is proven for all their orders.
    """
    waste = numbered.waste_size
    if waste % numbered.cards_per_draw == 0 or waste == len(numbered.talon):
        waste = 0  # the same cards come up, so one search serves for a whole pass
    last_card = numbered._replace(reserve=numbered.reserve[-1:], waste_size=waste)
    return _search_to_next_card(last_card, positions)


@lru_cache(maxsize=64)
def _search_to_next_card(numbered: NumberedPosition, positions: int) -> tuple[Verdict, bytes]:
    try:
        steps = winning_steps(_WonWithTheReserve(numbered), Budget(positions))
    except OutOfBudgetError:
        return Verdict.UNKNOWN, b""
    return (Verdict.LOST, b"") if steps is None else (Verdict.WINNABLE, steps)
