import random

import pytest

from canfield.rules import Pile
from canfield.rules.moves import DRAW
from canfield.solver import Verdict
from canfield.solver.puzzles.obvious_play import obvious_play
from canfield.solver.puzzles.puzzle import Goal, catalogue
from canfield.solver.puzzles.reach import card_moves, first_lost, reach, solutions

SHORT = [it for it in catalogue() if it.goal is Goal.RESERVE and card_moves(it.solution_moves) < 4]


def frees_reserve(start):
    """By trying every legal move."""
    met, waiting = {start}, [start]
    while waiting:
        position = waiting.pop()
        for move in position.legal_moves():
            if position.frees_reserve(move):
                return True
            if (after := position.play(move)) not in met:
                met.add(after)
                waiting.append(after)
    return False


@pytest.mark.parametrize("puzzle", SHORT[:12], ids=lambda it: it.id)
def test_the_goal_is_lost_exactly_when_no_legal_moves_reach_it(puzzle):
    start = puzzle.link.position()
    positions = [start, *(position for _, position in obvious_play(start))]
    lost = first_lost(Goal.RESERVE, positions) or len(positions)
    assert frees_reserve(positions[lost - 1])
    assert not any(map(frees_reserve, positions[lost : lost + 1]))


def test_the_hidden_cards_change_nothing():
    for puzzle in SHORT[:10]:
        start = puzzle.link.position()
        *hidden, top = start.reserve
        other = start._replace(reserve=(*random.Random(0).sample(hidden, len(hidden)), top))
        assert reach(Goal.RESERVE, other) is Verdict.WINNABLE
        assert solutions(Goal.RESERVE, other) == solutions(Goal.RESERVE, start)


def first_move_by_the_definition(position):
    def order(move):
        goes_up, source = move.target is Pile.FOUNDATION, move.source
        if source is Pile.RESERVE or source is Pile.WASTE:
            return (0 if source is Pile.RESERVE else 4) + (not goes_up)
        if goes_up or move == DRAW:
            return 2 if goes_up else 6
        return 3 if position.empties_column(move) and position.cards(move.target) else 7

    return min(position.legal_moves(), key=order)


def test_obvious_play_follows_its_definition_to_a_repeated_position():
    for puzzle in SHORT[:10]:
        met = [puzzle.link.positions()[0]]
        for move, after in obvious_play(met[0]):
            assert move == first_move_by_the_definition(met[-1])
            met.append(after)
        assert met[-1].won or met[-1].play(first_move_by_the_definition(met[-1])) in met
