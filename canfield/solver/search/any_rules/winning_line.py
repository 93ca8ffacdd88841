"""The plan for any rule set: search, write out as moves, replay and trim."""

from collections.abc import Iterator
from contextlib import suppress
from math import inf

from canfield.rules import DECK, Building, Move, Position
from canfield.solver.budget import Budget, OutOfBudgetError
from canfield.solver.search.any_rules.depth_first import DepthFirstSearch, suits_depth_first
from canfield.solver.search.any_rules.game import (
    ANY_LINE,
    LIMITED_PASSES,
    SHORT_LINE,
    AnyRulesGame,
    Node,
    Priorities,
)
from canfield.solver.search.any_rules.search import Search
from canfield.solver.search.bitset.card_sets import is_modelled, number_cards
from canfield.solver.search.bitset.easier_game import EasierGame
from canfield.solver.search.bitset.set_view import SetView
from canfield.solver.search.lines import WinningLine, can_be_kept_tidy
from canfield.solver.verdict import BestResult

_TURN = 1_500  # positions
_LONGEST_TURN = 9_000
_EASIER_GAME_TURN = 200
_SHORT_LINE_POSITIONS = 5_000
_ANY_SUIT_HEAD_START = 8_000  # finds most wins, before the depth-first search looks for a loss


def winning_line(position: Position, budget: Budget) -> tuple[Move, ...] | None:
    """None when there is proof that no line wins. Raises OutOfBudgetError."""
    if position.won:
        return ()
    moves = _winning_moves(position, budget)
    if moves is None:
        return None
    return WinningLine.replayed(position, moves).without_needless_moves(budget).moves


def best_result(position: Position, budget: Budget) -> BestResult:
    game = AnyRulesGame(position, _priorities(position))
    searches: list[Search | DepthFirstSearch] = [Search(game, budget, drops_lost_nodes=False)]
    with suppress(OutOfBudgetError):
        search = searches[0]
        search.run(_TURN)  # a good first result spares the depth-first search much work
        if suits_depth_first(position) and not search.over:
            search = DepthFirstSearch(game, budget, search.most_up)
            searches.append(search)
        while not search.over:
            search.run(_LONGEST_TURN)
    played = []
    for move in game.moves(max(searches, key=lambda search: search.most_up).best_path):
        if not position.won:
            position = position.play(move)
            played.append(move)
    return BestResult(position.cards_up, searches[-1].over or position.won, tuple(played))


def reserve_card_is_stuck(position: Position, budget: Budget) -> bool:
    """Whether no line gets the reserve's top card out of it. Raises OutOfBudgetError.

    The search stops short of the cards under it, so this holds for all their orders.
    """
    game = _WonWithTheReserveCard(position, _priorities(position))
    search = Search(game, budget, drops_lost_nodes=False)
    _run(search, None, budget)
    return not search.won


class _WonWithTheReserveCard(AnyRulesGame):
    def successors(self, node: Node) -> list[Node]:
        score, shape, _, left, *_ = node
        if left < len(self.position.reserve):
            return [(score, shape, 0, left, *node[4:7], None, node[8])]
        return super().successors(node)


def _winning_moves(position: Position, budget: Budget) -> list[Move] | None:
    easier = _easier_game(position, budget)
    for game, positions in _first_tries(position):
        search = Search(game, budget, drops_lost_nodes=False)
        _run(search, easier, budget, positions)
        if search.won:
            return game.moves(search.best_path)
        if search.over and game.position == position:
            return None

    game = AnyRulesGame(position, _priorities(position))
    search = Search(game, budget, drops_lost_nodes=True)
    if position.rules.building == Building.ANY_SUIT:
        _run(search, easier, budget, _ANY_SUIT_HEAD_START)
    if suits_depth_first(position):
        prover = DepthFirstSearch(game, budget, most_up=len(DECK) - 1)
        turn = _TURN
        while not (search.over or (easier and easier.lost)):
            prover.run(turn)
            if prover.over:
                return game.moves(prover.best_path) if prover.won else None
            _run(search, easier, budget, _TURN)
            turn = min(turn + _TURN, _LONGEST_TURN)  # the longer it takes, the likelier a loss
    _run(search, easier, budget)
    return game.moves(search.best_path) if search.won else None


def _first_tries(position: Position) -> Iterator[tuple[AnyRulesGame, int]]:
    """Searches for a line that is pleasant to follow, each with the positions that it may take.

    Lines that bury base cards end in shuffling huge columns, so the first does without.
    """
    free_redeals = position.rules.passes is None
    if can_be_kept_tidy(position):
        tidy = position._replace(rules=position.rules._replace(builds_on_base=False))
        if free_redeals:
            yield AnyRulesGame(tidy, SHORT_LINE), _SHORT_LINE_POSITIONS
        else:
            yield AnyRulesGame(tidy, LIMITED_PASSES), _TURN
    if free_redeals:
        yield AnyRulesGame(position, SHORT_LINE), _SHORT_LINE_POSITIONS


def _priorities(position: Position) -> Priorities:
    return ANY_LINE if position.rules.passes is None else LIMITED_PASSES


def _run(search: Search, easier: EasierGame | None, budget: Budget, positions: float = inf) -> None:
    """Search until there is an answer, in turns with the easier game, whose loss is one."""
    goal = budget.positions + positions
    while not (search.over or (easier and easier.lost)) and budget.positions < goal:
        search.run(min(_TURN, goal - budget.positions))
        if easier and not search.over:
            list(easier.run(_EASIER_GAME_TURN))  # its plans need not follow these rules


def _easier_game(position: Position, budget: Budget) -> EasierGame | None:
    """That of rules which allow all that these do, if the set search models such rules."""
    rules = position.rules._replace(whole_columns=False)
    if rules.passes is not None:
        rules = rules._replace(passes=None, draw_shrinks=False, cards_per_draw=1)
    if not is_modelled(rules) or not all(position.columns):
        return None
    return EasierGame(SetView(number_cards(position._replace(rules=rules))), budget)
