import pytest

from canfield.rules import parse_moves
from canfield.solver import Verdict
from tests.cases import link
from tests.player import wait, wait_until


@pytest.fixture
def analysis(session):
    session.start(link(1))
    return session.analysis


def verdict(analysis):
    answers = []
    analysis.ask_verdict(answers.append)
    wait_until(lambda: answers)
    return answers[0]


def test_following_a_winning_line_leaves_the_solver_at_rest(session, analysis):
    assert verdict(analysis) is Verdict.WINNABLE
    line = analysis.line
    while not session.game.position.won:
        assert verdict(analysis) is Verdict.WINNABLE
        assert not session.jobs.pending
        session.play(analysis.line[0])
    assert session.game.link.moves == line


def test_an_answer_about_an_earlier_position_is_dropped(session, analysis):
    session.start(link(7))
    analysis.ask_verdict(pytest.fail)
    wait_until(lambda: session.jobs.pending)
    session.play(*parse_moves("4f"))
    assert verdict(analysis) is Verdict.LOST
    session.undo()
    assert verdict(analysis) is Verdict.WINNABLE


def test_nothing_is_solved_that_the_player_has_not_asked_about(session):
    session.start(link(1))
    session.play(*parse_moves("s"))
    wait(20)
    assert (session.jobs.pending, session.analysis.verdict) == ([], None)
