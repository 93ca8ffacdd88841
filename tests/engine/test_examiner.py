import pytest

from canfield.engine.examiner import Examiner
from canfield.storage.outcomes import Outcome
from tests.cases import BLOCKED, IMPOSSIBLE, link, reviewed_game
from tests.player import wait, wait_until
from tests.solver_faults import process_ids
from tests.stored import summaries

LOST = reviewed_game(381989)


@pytest.fixture(autouse=True)
def _no_delay(monkeypatch):
    monkeypatch.setattr(Examiner, "delay_ms", 0)


@pytest.fixture
def veteran(sit):
    """With three old games that the last run had no time to examine."""
    first = sit()
    for game in (IMPOSSIBLE, BLOCKED, link(6, "s"), link(1, "s")):
        first.play_game(game)
    first.session.close()
    return sit()


def test_old_games_are_examined_only_when_wanted_newest_first_and_without_help(veteran):
    examiner, examined = veteran.session.examiner, []
    examiner.examined.connect(examined.append)
    wait(50)
    assert not process_ids(veteran.session.jobs)
    workers = set()
    examiner.examined.connect(lambda: workers.update(process_ids(veteran.session.jobs)))
    examiner.set_old_games_wanted(True)
    wait_until(lambda: examiner.at_rest)
    assert len(workers) == 1  # it heard each job, and never had to be replaced
    games = summaries(veteran.history)
    assert list(dict.fromkeys(examined)) == [game.id for game in games[1:]]
    assert veteran.outcomes()[1:] == [Outcome.ABANDONED, Outcome.BLOCKED, Outcome.IMPOSSIBLE]
    assert not any(game.help or veteran.history.had_help(game.deal) for game in games)
    assert veteran.history.unexamined_ids() == []


def test_closing_the_screen_leaves_the_other_old_games_for_later(veteran):
    examiner = veteran.session.examiner
    examiner.examined.connect(lambda: examiner.set_old_games_wanted(False))
    examiner.set_old_games_wanted(True)
    wait_until(lambda: examiner.at_rest)
    assert veteran.history.unexamined_ids() == [it.id for it in summaries(veteran.history)[2:]]


def test_a_game_taken_back_during_its_examination_stays_in_progress(sit):
    sitting = sit()
    sitting.play_game(BLOCKED)
    sitting.session.start(link(1))
    wait_until(lambda: sitting.session.jobs.pending)
    sitting.session.take_back()
    sitting.session.go_to(1)
    wait_until(lambda: sitting.session.examiner.at_rest)
    assert sitting.outcomes() == [Outcome.IN_PROGRESS]
    assert sitting.history.merit(sitting.game.id).accuracy is None


def test_a_game_is_judged_once_for_its_accuracy_and_its_review(sit):
    sitting = sit()
    session = sitting.session
    sitting.play_game(LOST)
    session.start(link(1))
    wait_until(lambda: session.examiner.at_rest and not session.jobs.pending)
    assert not session.history.had_help(LOST.deal)
    assert [it.causes for it in session.history.graded_games(None, 10)] == ["reserve"]
    game = sitting.history.open_game(summaries(sitting.history)[-1].id)[0]
    job = session.solver_help.review(game, session)
    assert job.review.finished
    assert not session.jobs.pending
    assert sitting.history.merit(game.id).accuracy == job.review.accuracy() == 59
    assert session.history.had_help(LOST.deal)


@pytest.mark.parametrize(
    ("game", "hinted", "accuracy"),
    [
        (link(200, "s," * 24), (), None),
        (LOST._replace(moves=LOST.moves[:30]), (), None),
        (LOST, range(1, len(LOST.moves) + 1), None),
        (LOST, (16, 46, 64), 84),
    ],
    ids=["only draws", "given up", "played by hints", "with its faults hinted"],
)
def test_only_own_choices_in_an_ended_game_have_an_accuracy(sit, game, hinted, accuracy):
    sitting = sit()
    session = sitting.session
    session.start(game._replace(moves=()))
    for ply, move in enumerate(game.moves, start=1):
        if ply in hinted:
            session.note_hint(move)
        session.play(move)
    game_id = sitting.game.id
    session.start(link(1))
    wait_until(lambda: session.examiner.at_rest)
    assert not sitting.history.lacks_grade(game_id)
    assert sitting.history.merit(game_id).accuracy == accuracy
    (graded,) = sitting.history.graded_games(None, 10)
    assert graded.coach_won is not None and graded.has_accuracy == (accuracy is not None)
