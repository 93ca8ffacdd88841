"""`whole-columns` and `superior`, where the coach looks at the whole stock before it plays."""

from functools import reduce

import pytest

from canfield.rules import Position, deal
from canfield.rules.moves import DRAW
from canfield.rules.rule_sets import CLASSIC, SUPERIOR, WHOLE_COLUMNS
from canfield.rules.safe_moves import safe_move
from canfield.rules.seen import Seen
from canfield.solver import advise
from canfield.solver.coach.next_card import best_way
from tests.solver.coach.players import careless_game


@pytest.mark.parametrize("rules", [WHOLE_COLUMNS, SUPERIOR], ids=lambda rules: rules.name)
def test_until_the_stock_is_seen_it_only_draws_or_plays_safe_cards(rules):
    position = start = deal(1, rules)
    played = []
    while Seen.after(start, played).unseen_in_stock:
        moves, odds = advise(start, played)
        assert 0 < odds < 1
        for move in moves:
            assert move == (safe_move(position) or DRAW)
            position = position.play(move)
        played += moves


@pytest.mark.parametrize("number", [40, 73, 145])
def test_a_way_that_splits_a_column_is_not_advised(number):
    start = deal(number, WHOLE_COLUMNS)
    position = Seen.after(start, careless_game(start, number, 30)).position
    moves = best_way(position).moves
    assert moves != best_way(position._replace(rules=CLASSIC)).moves
    assert len(reduce(Position.play, moves, position).reserve) < len(position.reserve)


def test_with_the_reserve_face_up_the_odds_count_the_free_columns():
    start = deal(1, SUPERIOR)
    freed = start._replace(columns=((), *start.columns[1:]))
    assert advise(freed).odds > advise(start).odds
