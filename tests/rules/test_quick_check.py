from random import Random

import pytest

from canfield.rules import RULE_SETS, IllegalMoveError, Link, deal, parse_moves
from canfield.rules.quick_check import is_a_win, is_legal
from tests.cases import BURIED_BASE, CASES, WIN, link_of
from tests.solver.coach.players import careless_game

MOVES = parse_moves(
    " ".join(
        f"{source}{target}{size}"
        for source in "rw1234"
        for target in "f1234"
        for size in ("", "x2", "x3")
    )
    + " s"
)


def check_each_next_move(game, plies):
    positions = game.positions()
    for ply in plies:
        for move in MOVES:
            line = game._replace(moves=(*game.moves[:ply], move))
            assert is_legal(line) == (positions[ply].refusal(move) is None), line


@pytest.mark.parametrize("name", RULE_SETS)
def test_it_agrees_with_the_rules_on_every_move_of_a_position(name):
    for number in (1, 2):
        game = Link(number, RULE_SETS[name], tuple(careless_game(deal(number, RULE_SETS[name]), 1)))
        end = len(game.moves)
        check_each_next_move(game, [end, *Random(number).choices(range(end), k=3)])


@pytest.mark.parametrize("game", [WIN, BURIED_BASE])
def test_it_agrees_around_the_finish(game):
    check_each_next_move(game, range(len(game.moves) - 3, len(game.moves) + 1))


def test_a_win_needs_all_of_its_moves_and_no_more():
    lines = WIN.moves, WIN.moves[:-1], WIN.moves[1:], WIN.moves + WIN.moves[-1:]
    assert [is_a_win(WIN._replace(moves=it)) for it in lines] == [True, False, False, False]


def test_it_finds_an_illegal_move_anywhere_in_a_worked_case():
    random = Random(1)
    for game in map(link_of, CASES):
        assert is_legal(game)
        assert is_a_win(game) == game.position().won
        moves = list(game.moves)
        moves.insert(random.randint(0, len(moves)), random.choice(MOVES))
        changed = game._replace(moves=tuple(moves))
        try:
            changed.positions()
        except IllegalMoveError:
            assert not is_legal(changed)
        else:
            assert is_legal(changed)
