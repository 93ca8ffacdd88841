import os
import subprocess
import sys
from functools import partial

import pytest

from canfield.engine.jobs import protocol
from canfield.paths import PACKAGE
from canfield.rules import deal, parse_moves
from canfield.solver import Verdict, solve
from tests.cases import link
from tests.player import wait, wait_until
from tests.solver_faults import hang, kill, needs_signals, process_id


@pytest.fixture
def analysis(session):
    session.start(link(1))
    session.analysis.start()
    return session.analysis


def verdict(analysis):
    wait_until(lambda: analysis.verdict)
    return analysis.verdict


def test_following_a_winning_line_leaves_the_solver_at_rest(session, analysis):
    assert verdict(analysis) is Verdict.WINNABLE
    line = analysis.line
    while not session.game.position.won:
        wait(0)
        assert not analysis.solver.busy
        session.play(analysis.line[0])
    assert session.game.link.moves == line


@needs_signals
def test_a_process_that_has_stopped_is_replaced(session, analysis):
    verdict(analysis)
    first = process_id(analysis.solver)
    hang(analysis.solver)
    session.start(link(3))
    assert verdict(analysis) is Verdict.LOST
    assert process_id(analysis.solver) != first


def test_an_answer_about_an_earlier_position_is_dropped(session, analysis):
    session.start(link(7))
    wait_until(lambda: analysis.solver.busy)
    session.play(*parse_moves("4f"))
    assert verdict(analysis) is Verdict.LOST
    session.undo()
    assert verdict(analysis) is Verdict.WINNABLE


def test_the_process_comes_back_after_it_dies(session, analysis):
    session.start(link(1))
    verdict(analysis)
    first = process_id(analysis.solver)
    session.start(link(3))
    kill(analysis.solver)
    assert verdict(analysis) is Verdict.LOST
    session.start(link(2))
    assert verdict(analysis) is Verdict.WINNABLE
    assert process_id(analysis.solver) not in (0, first)


def test_a_fault_in_the_solver_is_raised_here_for_the_log_and_play_goes_on(
    session, analysis, qtbot
):
    session.start(link(3))
    results = []
    with qtbot.capture_exceptions() as raised:
        analysis.start_task(partial(solve, "no position"), results.append)
        wait_until(lambda: results)
    assert "AttributeError" in str(raised[0][1])
    assert results == [None]
    assert verdict(analysis) is Verdict.LOST


@pytest.mark.skipif(sys.platform == "win32", reason="asks for a POSIX priority")
def test_the_process_has_a_low_priority(session, analysis):
    verdict(analysis)
    ours, its = (os.getpriority(os.PRIO_PROCESS, pid) for pid in (0, process_id(analysis.solver)))
    assert its >= min(ours + 10, 19)


def test_the_process_ends_as_soon_as_its_input_closes():
    command = [sys.executable, "-m", "canfield", "--solver-process"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, cwd=PACKAGE.parent) as process:
        process.stdin.write(protocol.encode(5, partial(solve, deal(3))))
        process.stdin.flush()
        number, solution = protocol.decode(process.stdout.readline())
        assert (number, solution.verdict) == (5, Verdict.LOST)
        process.stdin.close()
        assert process.wait(30) == 0
