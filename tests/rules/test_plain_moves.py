"""The quick ways to find moves give what `Position` gives."""

from random import Random

import pytest

from canfield.rules import DECK, deal, parse_moves
from canfield.rules.moves import COLUMNS, DRAW
from canfield.rules.plain_moves import (
    arrangements,
    column_moves,
    is_progress,
    joined_round_the_corner,
    progress_moves,
    reserve_moves,
    stock_cycle,
)
from tests.solver.small_games import RULE_NAMES, rule_sets, varied_positions


def positions_under(name, count):
    chance = Random(name)
    return varied_positions(chance, rule_sets(chance, name, count))


def what_is_left(position):
    return len(position.reserve), len(position.stock + position.waste), position.cards_up


@pytest.mark.parametrize("name", RULE_NAMES)
def test_each_list_is_its_part_of_the_legal_moves(name):
    for position in positions_under(name, 8):
        legal = list(position.legal_moves())
        between_columns = [it for it in legal if it.source in COLUMNS and it.target in COLUMNS]
        assert list(column_moves(position)) == between_columns
        left = {move: what_is_left(position.stages(move)[0]) for move in legal}
        progress = [move for move in legal if left[move] != what_is_left(position)]
        assert [move for move in legal if is_progress(position, move)] == progress
        assert sorted(progress_moves(position)) == sorted(progress)
        assert reserve_moves(position) == [
            it for it in legal if left[it][0] < len(position.reserve)
        ]


@pytest.mark.parametrize("name", RULE_NAMES)
def test_the_arrangements_are_all_that_moves_without_progress_reach(name):
    for start in positions_under(name, 4):
        found = list(arrangements(start, enough=12))
        columns = {frozenset(table.columns) for _, table in found}
        for way, table in found:
            position = start
            for move in way:
                assert not is_progress(position, move)
                position = position.play(move)
            assert position == table
            for move in table.legal_moves() if len(found) < 12 else ():
                if move != DRAW and not is_progress(table, move):
                    after = table.play(move)
                    # A made-up position may be ripe for the finish, which any move sets off.
                    was_ripe = after.won and not way and any(progress_moves(start))
                    assert was_ripe or frozenset(after.columns) in columns


@pytest.mark.parametrize("name", RULE_NAMES)
def test_the_stock_cycle_has_each_position_that_clicks_reach_once(name):
    for start in positions_under(name, 2):
        clicked = [start]
        while clicked[-1].refusal(DRAW) is None and len(clicked) < 200:
            clicked.append(clicked[-1].play(DRAW))
        assert list(stock_cycle(start)) == list(dict.fromkeys(clicked))


def test_a_join_round_the_corner_builds_on_a_base_card_and_empties_a_column():
    cards = {str(card): card for card in DECK}
    columns = tuple((cards[name],) for name in ("9S", "8H", "7C", "TD"))
    position = deal(1)._replace(base=9, columns=columns, waste=(cards["8D"],))

    def corner(line, start=position):
        return joined_round_the_corner(start, parse_moves(line))

    assert corner("21") == corner("w1,31") == cards["9S"]
    assert corner("w1") is corner("32") is corner("14") is corner("w1,32") is None
    assert corner("21", position._replace(reserve=())) is None
