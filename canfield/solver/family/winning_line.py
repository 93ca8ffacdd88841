"""The plan for any rule set: search, write out as moves, replay and trim."""

from contextlib import suppress

from canfield.rules import Move, Position
from canfield.solver.bitset.card_sets import is_modelled, lay_out
from canfield.solver.bitset.set_view import SetView
from canfield.solver.bitset.turns import Turns
from canfield.solver.budget import Budget, OutOfBudgetError
from canfield.solver.family.game import Game
from canfield.solver.family.search import Search
from canfield.solver.trimming import Line, can_be_kept_tidy
from canfield.solver.verdict import BestResult

_TURN = 1_500  # positions


def winning_line(position: Position, budget: Budget) -> tuple[Move, ...] | None:
    """None when there is proof that no line wins. Raises OutOfBudgetError."""
    if position.won:
        return ()
    moves = _tidy_win(position, budget) or _any_win(position, budget)
    return moves and Line.replayed(position, moves).without_needless_moves(budget).moves


def best_result(position: Position, budget: Budget) -> BestResult:
    game = Game(position)
    search = Search(game, budget, wins_only=False)
    with suppress(OutOfBudgetError):
        while not search.over:
            search.run(_TURN)
    played = []
    for move in game.moves(search.best_path):
        if not position.won:
            position = position.play(move)
            played.append(move)
    return BestResult(position.cards_up, search.over or position.won, tuple(played))


def _tidy_win(position: Position, budget: Budget) -> tuple[Move, ...] | None:
    """Lines that bury base cards end in shuffling huge columns, so first look for another."""
    if not can_be_kept_tidy(position):
        return None
    game = Game(position._replace(rules=position.rules._replace(builds_on_base=False)))
    search = Search(game, budget)
    search.run(_TURN)
    return tuple(game.moves(search.best_path)) if search.won else None


def _any_win(position: Position, budget: Budget) -> tuple[Move, ...] | None:
    game = Game(position)
    search, looser = Search(game, budget), _looser_game(position, budget)
    search.run(_TURN)
    while not search.over:
        if looser and not looser.over:
            looser.take_one()
            if looser.over and looser.win is None:
                return None
        search.run(_TURN)
    return tuple(game.moves(search.best_path)) if search.won else None


def _looser_game(position: Position, budget: Budget) -> Turns | None:
    """The same cards under rules that allow all that these do, if the set search takes them."""
    rules = position.rules._replace(whole_columns=False)
    if rules.passes is not None:
        rules = rules._replace(passes=None, draw_shrinks=False, cards_per_draw=1)
    if not is_modelled(rules) or not all(position.columns):
        return None
    return Turns(SetView(lay_out(position._replace(rules=rules))), budget)
