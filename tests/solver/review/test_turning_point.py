from random import Random

import pytest

from canfield.rules import Link, deal
from canfield.solver import Solution, Verdict, solve
from canfield.solver.review import hindsight
from canfield.solver.review.hindsight import last_winnable
from tests.cases import WIN
from tests.solver.small_games import wins


def careless_game(number):
    chance, position, moves = Random(number), deal(number), []
    for _ in range(150):
        moves.append(chance.choice(list(position.legal_moves())))
        position = position.play(moves[-1])
    return Link(number, moves=tuple(moves))


@pytest.mark.parametrize("number", [1, 2, 4])
def test_the_next_move_lost_the_game(number):
    game = careless_game(number)
    point = last_winnable(game, max_seconds=60)
    positions = game.positions()
    assert (point.verdict, point.exact) == (Verdict.WINNABLE, True)
    assert wins(positions[point.ply], point.moves)
    assert solve(positions[point.ply + 1]).verdict is Verdict.LOST


def test_a_game_that_is_not_lost_stays_where_it_is():
    assert last_winnable(WIN, max_seconds=60)[:4] == (Verdict.WINNABLE, len(WIN.moves), True, ())
    assert last_winnable(Link(1), max_seconds=60)[:3] == (Verdict.WINNABLE, 0, True)


def test_a_deal_that_could_never_be_won():
    point = last_winnable(careless_game(3), max_seconds=60)
    assert (point.verdict, point.moves) == (Verdict.LOST, None)


def test_without_time_nothing_is_claimed():
    assert last_winnable(Link(1), max_seconds=0).verdict is Verdict.UNKNOWN
    point = last_winnable(Link(1), max_seconds=60, interrupted=lambda: True)
    assert point.verdict is Verdict.UNKNOWN


def test_positions_that_resist_make_the_answer_inexact(monkeypatch):
    positions, asked = WIN.positions(), []

    def scripted(position, **_):
        asked.append(ply := positions.index(position))
        verdict = Verdict.WINNABLE if ply <= 10 else Verdict.LOST if ply > 60 else Verdict.UNKNOWN
        return Solution(verdict, () if ply <= 10 else None, 0, 0)

    monkeypatch.setattr(hindsight, "solve", scripted)
    point = last_winnable(WIN, max_seconds=60, interrupted=lambda: len(asked) > 40)
    assert point[:3] == (Verdict.WINNABLE, 10, False)
