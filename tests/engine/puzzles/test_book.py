import random
from collections import Counter
from datetime import date, timedelta
from itertools import cycle, pairwise

import pytest

from canfield.engine.puzzles.book import PuzzleBook
from canfield.engine.puzzles.standing import FIRST_RATING, PuzzleResult, Standing
from canfield.solver.puzzles.puzzle import Goal, PuzzleTheme, catalogue
from canfield.storage import progress
from canfield.storage.live_store import LiveStore
from canfield.storage.progress import PuzzleAttempt

TODAY = date.today()
TOMORROW = TODAY + timedelta(days=1)


@pytest.fixture
def storage():
    return LiveStore(None, print)


@pytest.fixture
def book(storage):
    return PuzzleBook(storage)


def of_theme(theme):
    return [it for it in catalogue() if it.theme is theme]


def test_only_first_attempts_move_the_rating_in_whatever_order_they_come():
    first = PuzzleAttempt(1, catalogue()[0].id, "2026-12-24", FIRST_RATING, False)
    others = [first._replace(at_ms=2, solved=True), PuzzleAttempt(3, "own", "2026-12-24", 0, True)]
    standing = Standing([*others, first])
    assert standing.ratings == [FIRST_RATING, FIRST_RATING - 80]
    assert standing.result(first.puzzle) is PuzzleResult.SOLVED_LATER
    assert (standing.score, standing.score_of_day(date(2026, 12, 24))) == ((0, 1), (1, 1))
    assert standing.score_of_day(date(2026, 12, 25)) == (0, 0)


def test_the_weakest_theme_takes_three_tries_and_a_miss(book):
    results = {PuzzleTheme.JOIN: "00", PuzzleTheme.LOOK: "111", PuzzleTheme.HOLD: "1101"}
    weakest = []
    for theme, marks in (results | {PuzzleTheme.SHIFT: "010"}).items():
        for puzzle, mark in zip(of_theme(theme), marks, strict=False):
            book.note_attempt(puzzle, solved=mark == "1")
        weakest.append(book.standing().weakest_theme)
    assert weakest == [None, None, PuzzleTheme.HOLD, PuzzleTheme.SHIFT]


def test_successes_lead_to_harder_puzzles_of_every_theme_and_goal(book):
    met = []
    for _ in range(12):
        met.append(book.next_puzzle(TODAY))
        book.note_attempt(met[-1], solved=True)
    assert len(set(met)) == 12
    assert met[-1].rating > met[0].rating + 400
    assert {it.theme for it in met} == set(PuzzleTheme)
    assert sum(it.goal is Goal.WIN for it in met) == 3


@pytest.mark.parametrize("today", [TODAY, TOMORROW], ids=["one day", "misses due"])
@pytest.mark.parametrize("pattern", ["0", "1", "001", "s", "random", *PuzzleTheme])
def test_no_theme_takes_more_than_eight_of_twenty(book, pattern, today):
    """0 is a miss, 1 a success and s a skip; a theme stands for a player who misses only that."""
    marks = cycle(random.Random(1).choices("01s", k=80) if pattern == "random" else pattern)
    themes = []
    for _ in range(80):
        puzzle = book.next_puzzle(today)
        mark = str(int(puzzle.theme != pattern)) if pattern in set(PuzzleTheme) else next(marks)
        if mark == "s":
            book.pass_over(puzzle)
        else:
            book.note_attempt(puzzle, solved=mark == "1")
        themes.append(puzzle.theme)
        assert max(Counter(themes[-20:]).values()) <= 8


def test_a_miss_comes_back_from_the_next_day_until_it_is_solved(book):
    missed = book.next_puzzle(TODAY, PuzzleTheme.HOLD)
    book.note_attempt(missed, solved=False)
    assert book.next_puzzle(TODAY) != missed == book.next_puzzle(TOMORROW)
    assert book.next_puzzle(TOMORROW, PuzzleTheme.LOOK).theme is PuzzleTheme.LOOK
    book.note_attempt(missed, solved=True)
    assert book.next_puzzle(TOMORROW) != missed


def test_repeats_take_turns_with_new_puzzles(book):
    missed, are_repeats = catalogue()[:6], []
    for puzzle in missed:
        book.note_attempt(puzzle, solved=False)
    for _ in range(12):
        book.note_attempt(puzzle := book.next_puzzle(TOMORROW), solved=True)
        are_repeats.append(puzzle in missed)
    assert all(first != second for first, second in pairwise(are_repeats))


def test_once_all_are_solved_the_oldest_comes_again(book, storage):
    for at, puzzle in enumerate(reversed(catalogue())):
        attempt = PuzzleAttempt(at, puzzle.id, "2026-01-01", 900, True)
        storage.write(at, lambda store, attempt=attempt: progress.add_attempt(store, attempt))
    assert book.next_puzzle(TODAY, catalogue()[-1].theme) == catalogue()[-1]


def test_rows_that_make_no_sense_are_left_out(book, storage):
    puzzle = catalogue()[0]
    rows = f"('x', '{puzzle.id}', 'b', 900, 1, 0), (1, '{puzzle.id}', 'b', 'c', 1, 0)"
    storage.write(0, lambda store: store.execute(f"INSERT INTO puzzle_attempts VALUES {rows}"))
    book.note_attempt(puzzle, solved=True)
    assert book.standing().tries(puzzle) == 1
