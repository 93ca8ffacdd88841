from types import SimpleNamespace

import pytest

from canfield.engine.puzzles.book import PuzzleBook
from canfield.engine.puzzles.puzzle_game import PuzzleGame, PuzzleHint
from canfield.rules.moves import DRAW
from canfield.solver.puzzles.obvious_play import obvious_play
from canfield.solver.puzzles.puzzle import THEME_OF_CAUSE, PuzzleTheme, catalogue
from canfield.solver.review.report import ReviewedMove
from canfield.wording.puzzle_wording import why_lost
from tests.wording.claims import along, plays
from tests.wording.review_claims import claim

WITH_A_TRAP = [it for it in catalogue() if it.theme is not PuzzleTheme.SPLIT]


@pytest.fixture
def book(session):
    return PuzzleBook(session.history.storage)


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


def test_obvious_play_loses_for_a_true_reason_that_is_the_theme(book):
    for puzzle in WITH_A_TRAP[::20]:
        game = lost_by_obvious_play(puzzle, book)
        assert THEME_OF_CAUSE[game.wrong_move.cause.kind] is puzzle.theme
        check_why(game)


def test_undo_reopens_a_lost_puzzle_whose_miss_stands(book):
    game = lost_by_obvious_play(WITH_A_TRAP[0], book)
    game.undo()
    assert (game.is_open, game.can_undo) == (True, False)
    game.play(game.puzzle.solution_moves)
    assert (game.is_solved, [it.solved for it in book.attempts()]) == (True, [False])


def test_hints_go_on_from_where_the_player_is(book):
    for puzzle in catalogue()[::100]:
        game = PuzzleGame(puzzle, book)
        game.tell_theme()
        for _ in puzzle.solution_moves * 2:
            if game.is_open:
                assert game.next_hint is PuzzleHint.CARD or game.moves[-1] == DRAW
                assert game.tell_card()
                line = game.tell_line()
                rest = line.moves[line.first_ply :]
                assert plays(game.position, rest)[0][0] == game.hinted_card
                game.play(rest[:1])
        assert game.is_solved, puzzle
