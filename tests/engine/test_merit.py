"""Perfect wins, and the accuracy of stored games."""

import json
import shutil

import pytest

from canfield import cli
from canfield.rules import deal
from canfield.storage import grades
from canfield.storage.grades import CoachGame, Grade
from tests.cases import BLOCKED, DATA, WIN, link
from tests.player import wait_until
from tests.solver.coach.players import coached_game
from tests.stored import sql, summaries


def undo(sitting):
    sitting.session.undo()
    sitting.session.redo()


def replay(sitting):
    sitting.session.replay()
    sitting.session.undo()


def hint(sitting):
    hints = []
    sitting.session.ask_hint(hints.append)
    wait_until(lambda: hints)


def help_(sitting):
    sitting.peek()


def is_perfect(sitting):
    return sitting.history.merit(sitting.game.id).perfect


@pytest.mark.parametrize("slip", [undo, replay, hint, help_])
def test_a_slip_is_remembered_after_a_restart(sit, slip):
    sitting = sit()
    sitting.play_game(WIN._replace(moves=WIN.moves[:3]))
    slip(sitting)
    sitting.session.close()
    sitting = sit()
    sitting.play(WIN.moves[3:])
    assert sitting.game.position.won
    assert not is_perfect(sitting)


def test_a_win_that_a_link_gives_is_not_perfect(sit):
    sitting = sit()
    sitting.session.start(WIN)
    assert not is_perfect(sitting)


def test_nothing_that_follows_a_perfect_win_changes_it(sit, capsys):
    sitting = sit()
    sitting.play_game(WIN)
    for slip in (undo, replay, help_):
        slip(sitting)
    sitting.play_game(WIN)
    sitting.session.close()
    cli.main(["games", "--json"])
    games = map(json.loads, capsys.readouterr().out.splitlines())
    assert [(it["perfect"], it["accuracy"]) for it in games] == [(False, None), (True, None)]


@pytest.mark.parametrize(("moves", "perfect"), [("", True), ("s", False)])
def test_a_game_under_other_rules_was_a_first_try(sit, moves, perfect):
    sitting = sit()
    sitting.play_game(link(WIN.deal, moves, "draw-one"))
    sitting.play_game(WIN)
    assert is_perfect(sitting) == perfect


def test_no_win_of_an_earlier_release_is_perfect(sit, folder):
    folder.mkdir()
    shutil.copyfile(DATA / "version-2.sqlite3", folder / "games.sqlite3")
    history = sit().history
    assert [history.merit(it.id).perfect for it in summaries(history) if it.won] == [False]


def test_a_finished_game_is_graded_without_help_until_it_changes(sit, folder):
    sitting = sit()
    worker = sitting.session.examiner
    worker.delay_ms = 0
    sitting.play_game(BLOCKED)
    wait_until(lambda: not worker.is_pending(sitting.game.id))
    sitting.session.set_attended(False)
    game = summaries(sitting.history)[0]
    assert not sitting.history.lacks_grade(game.id)
    coached = BLOCKED._replace(moves=tuple(coached_game(deal(BLOCKED.deal))))
    played = sql(folder, "SELECT won, length FROM coach_games")
    assert played == [(coached.position().won, len(coached.moves))]
    assert sitting.history.coach_game(game) is None
    assert not sitting.session.is_helped
    sitting.session.go_to(1)
    late = Grade(50, (), CoachGame(False, 1))
    sitting.storage.write("test", lambda store: grades.note_grade(store, game, late))
    assert sitting.history.merit(game.id).accuracy is None
