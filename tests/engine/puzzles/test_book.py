from datetime import date, timedelta

from canfield.engine.puzzles.book import PuzzleBook
from canfield.engine.results.puzzle_progress import FIRST_RATING, PuzzleAttempt, player_rating
from canfield.solver.puzzles.puzzle import PuzzleTheme, catalogue
from tests.stored import sql

TODAY = date.today()
TOMORROW = TODAY + timedelta(days=1)


def test_only_first_attempts_at_rated_puzzles_move_the_rating_in_whatever_order_they_come():
    first = PuzzleAttempt(1, "a", "2026-12-24", FIRST_RATING, False)
    others = [first._replace(at_ms=2, solved=True), PuzzleAttempt(3, "b", "2026-12-24", 0, True)]
    assert player_rating([*others, first]) == player_rating([first]) == FIRST_RATING - 80


def test_successes_lead_to_harder_puzzles_of_every_theme(session):
    book, met = PuzzleBook(session.history.storage), []
    for _ in range(12):
        met.append(book.next_puzzle(TODAY))
        book.note_attempt(met[-1], solved=True)
    assert len(set(met)) == 12
    assert met[-1].rating > met[0].rating + 400
    assert {it.theme for it in met} == set(PuzzleTheme)


def test_a_miss_comes_back_from_the_next_day_until_it_is_solved(session):
    book = PuzzleBook(session.history.storage)
    missed = book.next_puzzle(TODAY, PuzzleTheme.HOLD)
    book.note_attempt(missed, solved=False)
    assert book.next_puzzle(TODAY) != missed == book.next_puzzle(TOMORROW)
    assert book.next_puzzle(TOMORROW, PuzzleTheme.LOOK).theme is PuzzleTheme.LOOK
    book.note_attempt(missed, solved=True)
    assert book.next_puzzle(TOMORROW) != missed


def test_once_all_are_solved_the_oldest_comes_again(sit, folder):
    book = PuzzleBook(sit().storage)
    rows = (f"({-at}, '{it.id}', '2026-01-01', 900, 1)" for at, it in enumerate(catalogue()))
    sql(folder, f"INSERT INTO puzzle_attempts VALUES {', '.join(rows)}")
    assert book.next_puzzle(TODAY) == catalogue()[-1]


def test_progress_is_in_the_file_at_once(sit, folder):
    book, rated = PuzzleBook(sit().storage), catalogue()[0]
    book.note_attempt(rated, solved=True)
    assert sql(folder, "SELECT puzzle, solved FROM puzzle_attempts") == [(rated.id, 1)]
    later = PuzzleBook(sit().storage)
    assert later.rating() == book.rating() > FIRST_RATING


def test_rows_that_make_no_sense_are_left_out(sit, folder):
    book = PuzzleBook(sit().storage)
    sql(folder, "INSERT INTO puzzle_attempts VALUES ('x', 'a', 'b', 900, 1), (1, 'a', 'b', 'c', 1)")
    assert book.rating() == FIRST_RATING
