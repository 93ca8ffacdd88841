from collections import Counter
from hashlib import sha256
from importlib import import_module
from itertools import accumulate

import pytest

from canfield.paths import RESOURCES
from canfield.rules import Pile, Position, deal
from canfield.rules.moves import DRAW
from canfield.rules.plain_moves import joined_round_the_corner
from canfield.rules.seen import Seen, count_turned
from canfield.solver.puzzles.obvious_play import obvious_play, trap_of
from canfield.solver.puzzles.puzzle import Goal, PuzzleTheme, catalogue, puzzle_id

RELEASED = 1084


@pytest.fixture
def mine(monkeypatch):
    monkeypatch.syspath_prepend(RESOURCES / "puzzles")
    return import_module("mine")


def test_there_are_enough_of_each_theme_and_goal():
    puzzles = catalogue()
    assert len({it.deal for it in puzzles}) == len({it.id for it in puzzles}) == len(puzzles)
    assert [it.number for it in puzzles] == list(range(1, len(puzzles) + 1))
    themes = Counter(it.theme for it in puzzles)
    assert min(themes[theme] for theme in PuzzleTheme) >= 150
    assert sum(it.goal is Goal.WIN for it in puzzles) >= len(puzzles) / 5
    easiest = Counter(it.theme for it in puzzles if it.rating < 800)
    assert min(easiest[theme] for theme in PuzzleTheme) >= 15


def test_released_puzzles_keep_their_ids_and_numbers():
    ids = " ".join(it.id for it in catalogue()[:RELEASED])
    assert sha256(ids.encode()).hexdigest()[:16] == "3bcb292fee53a877"


def test_two_hundred_new_ones_have_a_trap_and_a_plan_across_a_pass(mine):
    high = (it for it in catalogue()[RELEASED:] if it.rating >= 1400)
    hard = [it for it in high if mine.is_hard(it, it.link.position())]
    assert len(hard) >= 200
    for puzzle in hard[::5]:
        start, line = puzzle.link.position(), puzzle.solution_moves
        played = list(zip(accumulate(line, Position.play, initial=start), line, strict=False))
        first, *_, last = (ply for ply, move in enumerate(line) if move.source is Pile.WASTE)
        assert any(move == DRAW and not it.stock for it, move in played[first:last]), puzzle
        assert trap_of(puzzle.goal, start), puzzle


def test_a_join_builds_on_a_base_card():
    for puzzle in catalogue():
        if puzzle.theme is PuzzleTheme.JOIN:
            assert joined_round_the_corner(puzzle.link.position(), puzzle.solution_moves), puzzle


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


def test_the_catalogue_is_what_the_miner_makes_today(mine):
    for puzzle in catalogue()[:RELEASED:50]:
        assert mine.graded_again(puzzle) == puzzle
    for puzzle in catalogue()[RELEASED::40]:
        assert puzzle in [it for it, _ in mine.puzzles_of(puzzle.deal, puzzle.goal, puzzle.number)]


def test_an_id_never_changes():
    assert puzzle_id(deal(1), Goal.RESERVE) == "5e5d96c189"
