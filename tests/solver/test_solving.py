from itertools import count, groupby, pairwise, product

import pytest

import canfield.solver
from canfield.rules import RULE_SETS, deal
from canfield.rules.moves import DRAW
from canfield.solver import Verdict, solve
from tests.cases import ALMOST_WON, BURIED_BASE, LONG_COLUMN, WIN
from tests.solver.small_games import wins

STUBBORN = deal(247)  # lost, but only after a long search


def test_the_public_names():
    assert sorted(canfield.solver.__all__) == ["Advice", "Solution", "Verdict", "advise", "solve"]


def test_a_won_game_needs_no_move():
    assert solve(WIN.position())[:2] == (Verdict.WINNABLE, ())


def test_a_line_ends_with_the_move_that_starts_the_finish():
    assert len(solve(ALMOST_WON.position()).moves) == 1


def test_a_lost_deal_has_no_line():
    assert solve(deal(3))[:2] == (Verdict.LOST, None)


def test_a_buried_base_card_is_dug_out():
    position = BURIED_BASE.position()
    assert wins(position, solve(position).moves)


def test_a_column_of_26_cards_is_won():
    position = LONG_COLUMN.position()
    assert wins(position, solve(position).moves)


@pytest.mark.parametrize("number", [2, 6, 7, 9, 30])
def test_deals_that_need_a_card_on_a_base_card_are_won(number):
    assert wins(deal(number), solve(deal(number)).moves)


@pytest.mark.parametrize("number", [23, 77, 78])
def test_draw_one_follows_the_plan_of_the_easier_game(number):
    position = deal(number, RULE_SETS["draw-one"])
    assert wins(position, solve(position, max_positions=8_000).moves)


def test_every_position_along_a_line_is_winnable():
    position = deal(1)
    for ply, move in enumerate(solve(position).moves):
        if ply % 7 == 0:
            assert wins(position, solve(position).moves)
        position = position.play(move)


@pytest.mark.parametrize(
    ("number", "rules"),
    [
        *product([1, 4], ["standard", "classic", "draw-one"]),
        *product([4], ["whole-columns", "superior", "rush", "rainbow"]),
    ],
)
def test_a_line_has_no_needless_move(number, rules):
    position = deal(number, RULE_SETS[rules])
    moves = solve(position).moves
    for index, move in enumerate(moves):
        assert not wins(position, moves[index + 1 :])
        position = position.play(move)


def test_the_stock_is_turned_only_to_reach_a_card():
    position = deal(1)
    moves = solve(position).moves
    visited = [position]
    for move in moves:
        visited.append(visited[-1].play(move))
    assert len(set(visited)) == len(visited)
    runs = [list(run) for _, run in groupby(moves, key=lambda move: move == DRAW)]
    assert all(run[0].source == "w" for before, run in pairwise(runs) if before[0] == DRAW)


@pytest.mark.parametrize("limit", [0, 1, 3_000])
def test_a_budget_in_positions_is_kept(limit):
    assert solve(STUBBORN, max_positions=limit)[:3] == (Verdict.UNKNOWN, None, limit)


def test_a_budget_in_positions_gives_the_same_answer_every_time():
    assert solve(deal(4), max_positions=20_000)[:3] == solve(deal(4), max_positions=20_000)[:3]


def test_a_search_without_time_is_unknown():
    assert solve(STUBBORN, max_seconds=0).verdict is Verdict.UNKNOWN


def test_an_interruption_at_any_moment_is_unknown():
    polls = []
    solve(deal(1), interrupted=lambda: bool(polls.append(None)))
    for moment in (0, len(polls) // 2, len(polls) - 1):
        calls = count()
        solution = solve(deal(1), interrupted=lambda: next(calls) == moment)  # noqa: B023
        assert solution[:2] == (Verdict.UNKNOWN, None)


def test_base_cards_are_left_uncovered_when_that_wins_as_well():
    position = deal(10)
    for move in solve(position).moves:
        position = position.play(move)
        assert all(card.rank != position.base for pile in position.columns for card in pile[:-1])
