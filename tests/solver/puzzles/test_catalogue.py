from collections import Counter
from itertools import accumulate

import pytest

from canfield.rules import Position, deal
from canfield.rules.seen import Seen, count_turned
from canfield.solver.puzzles.making import puzzle_at
from canfield.solver.puzzles.obvious_play import obvious_play
from canfield.solver.puzzles.puzzle import (
    CATALOGUE,
    THEME_OF_CAUSE,
    Goal,
    PuzzleTheme,
    catalogue,
    puzzle_id,
)
from canfield.solver.puzzles.reach import card_moves
from canfield.solver.review.report import CauseKind


def test_there_are_enough_of_each_theme_and_length_in_a_small_file():
    puzzles = catalogue()
    assert len({it.deal for it in puzzles}) == len({it.id for it in puzzles}) == len(puzzles)
    assert len(puzzles) >= 1000
    assert CATALOGUE.stat().st_size < 500_000
    themes = Counter(it.theme for it in puzzles)
    assert min(themes[theme] for theme in PuzzleTheme) >= 100
    assert {card_moves(it.solution_moves) for it in puzzles} == set(range(2, 11))


def test_every_solution_reaches_its_goal_through_the_real_rules():
    for puzzle in catalogue():
        positions, goal = puzzle.link.positions(), puzzle.goal
        start = positions[-1]
        seen = Seen.of(start, count_turned(min(positions, key=lambda it: len(it.stock))))
        assert not (seen.unseen if goal is Goal.WIN else seen.unseen_in_stock), puzzle
        assert puzzle.id == puzzle_id(start, goal)
        *before, end = accumulate(puzzle.solution_moves, Position.play, initial=start)
        assert goal.is_reached(start, end), puzzle
        assert not goal.is_reached(start, before[-1]), puzzle


def test_obvious_play_misses_the_goal():
    for puzzle in catalogue()[::10]:
        start = puzzle.link.position()
        assert not any(puzzle.goal.is_reached(start, it) for _, it in obvious_play(start)), puzzle


@pytest.mark.parametrize("puzzle", catalogue()[::100], ids=lambda it: it.id)
def test_the_catalogue_is_what_the_code_makes_today(puzzle):
    seen = Seen.after(deal(puzzle.deal), puzzle.link.moves)
    assert puzzle_at(puzzle.link, seen, puzzle.goal) == puzzle


def test_an_id_never_changes():
    assert puzzle_id(deal(1), Goal.RESERVE) == "5e5d96c189"


def test_every_cause_has_a_theme():
    assert set(THEME_OF_CAUSE) == set(CauseKind)
