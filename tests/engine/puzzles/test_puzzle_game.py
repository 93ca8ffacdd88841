from datetime import date, timedelta
from types import SimpleNamespace

import pytest

from canfield.engine.puzzles.book import PuzzleBook
from canfield.engine.puzzles.puzzle_game import PuzzleGame, PuzzleHint
from canfield.rules import Pile
from canfield.rules.moves import DRAW
from canfield.solver.puzzles.obvious_play import obvious_play
from canfield.solver.puzzles.puzzle import Goal, PuzzleTheme, catalogue
from canfield.solver.review.report import ReviewedMove
from canfield.storage import progress
from canfield.storage.live_store import LiveStore
from canfield.storage.progress import PuzzleAttempt
from canfield.wording.puzzle_wording import explanation, why_lost
from tests.wording.claims import along, plays
from tests.wording.review_claims import claim

WITH_A_TRAP = [it for it in catalogue() if it.theme not in (PuzzleTheme.SPLIT, PuzzleTheme.JOIN)]


@pytest.fixture
def storage():
    return LiveStore(None, print)


@pytest.fixture
def book(storage):
    return PuzzleBook(storage)


def lost_by_obvious_play(puzzle, book):
    game = PuzzleGame(puzzle, book)
    game.play([move for move, _ in obvious_play(game.position)])
    return game


def check_why(game):
    """With the checks of a review's sentences."""
    before, move, better, cause = wrong = game.wrong_move
    ply, line = game.positions.index(before, game.first_ply) + 1, along(before, better)
    assert game.puzzle.goal.is_reached(before, line[-1])
    said = SimpleNamespace(
        link=game.link._replace(moves=game.link.moves[:ply]),
        positions=game.positions[: ply + 1],
        before=before,
        after=before.play(move),
        move=ReviewedMove(ply, move, better=better, cause=cause),
        line=line,
        plays=plays(before, better),
        played=next(iter(plays(before, [move])), (None, None)),
    )
    assert why_lost(wrong)
    claim.check(why_lost(wrong), said)


def test_obvious_play_loses_for_a_true_reason(book):
    for puzzle in WITH_A_TRAP[::30]:
        check_why(lost_by_obvious_play(puzzle, book))


def test_undo_reopens_a_lost_puzzle_whose_miss_stands(book):
    game = lost_by_obvious_play(WITH_A_TRAP[0], book)
    game.undo()
    assert (game.is_open, game.can_undo) == (True, False)
    game.play(game.puzzle.solution_moves)
    assert (game.is_solved, [it.solved for it in book.standing().attempts]) == (True, [False])


def test_hints_go_on_from_where_the_player_is(book):
    for puzzle in catalogue()[::100]:
        game = PuzzleGame(puzzle, book)
        game.tell_theme()
        for _ in puzzle.solution_moves * 2:
            if game.is_open:
                assert game.next_hint is PuzzleHint.CARD or game.moves[-1] == DRAW
                assert game.tell_card()
                line = game.tell_line()
                rest = line.moves[line.cursor :]
                assert plays(game.position, rest)[0][0] == game.hinted_card
                game.play(rest[:1])
        assert game.is_solved, puzzle


def test_a_win_is_solved_as_soon_as_only_sending_cards_up_is_left(book):
    early = 0
    for puzzle in [it for it in catalogue() if it.goal is Goal.WIN][::20]:
        game, moves = PuzzleGame(puzzle, book), iter(puzzle.solution_moves)
        while game.is_open:
            game.play([next(moves)])
        assert game.succeeded, puzzle
        early += not (position := game.position).won
        for _ in range(600):
            ups = (it for it in position.legal_moves() if it.target is Pile.FOUNDATION)
            position = position if position.won else position.play(next(ups, DRAW))
        assert position.won, puzzle
    assert early > 10


def test_a_lost_puzzle_comes_back_lost_and_is_missed_only_once(book):
    lost = lost_by_obvious_play(WITH_A_TRAP[0], book)
    game = PuzzleGame(book.next_puzzle(date.today()), book)
    assert (game.link, game.wrong_move) == (lost.link, lost.wrong_move)
    game.go_to(game.first_ply)
    assert explanation(game).startswith("Second try, unrated.")
    game.play(game.puzzle.solution_moves)
    assert [it.solved for it in book.standing().attempts] == [False]
    assert not book.under_way()


def test_a_miss_left_on_the_table_is_a_new_try_on_another_day(book, storage):
    puzzle, yesterday = WITH_A_TRAP[0], date.today() - timedelta(days=1)
    attempt = PuzzleAttempt(1, puzzle.id, yesterday.isoformat(), puzzle.rating, False)
    storage.write(0, lambda store: progress.add_attempt(store, attempt))
    book.keep(puzzle, "s", 1, 4, ended=False)
    game = PuzzleGame(puzzle, book)
    assert (game.line, game.succeeded, game.earlier_tries) == ((), None, 1)


@pytest.mark.parametrize("moves", ["s,zz", "s,14x9"])
def test_stored_moves_that_make_no_sense_leave_a_puzzle_at_its_start(book, moves):
    book.keep(catalogue()[0], moves, 2, 1, ended=False)
    game = PuzzleGame(catalogue()[0], book)
    assert (game.link, game.is_open) == (game.puzzle.link, True)
