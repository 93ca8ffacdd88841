"""The one runner of jobs, with its real processes."""

import os
import subprocess
import sys
from functools import partial

import pytest

from canfield.engine.jobs import protocol
from canfield.paths import PACKAGE
from canfield.rules import RULE_SETS, deal
from canfield.solver import Verdict, solve
from tests.player import wait, wait_until
from tests.solver_faults import FAULTS, process_ids

QUICK = partial(solve, deal(3))
ENDLESS = partial(solve, deal(4, RULE_SETS["chameleon"]))


@pytest.fixture
def jobs(session):
    return session.jobs


def result_of(jobs, task):
    results = []
    jobs.start(task, results.append)
    wait_until(lambda: results)
    return results[0]


def test_background_jobs_leave_one_of_two_workers_to_the_player(jobs):
    heard = []
    first, second = (jobs.start(task, heard.append, awaited=False) for task in (ENDLESS, QUICK))
    assert result_of(jobs, QUICK).verdict is Verdict.LOST
    wait_until(lambda: first in [worker.job for worker in jobs.workers])
    assert result_of(jobs, QUICK).verdict is Verdict.LOST
    assert (len(process_ids(jobs)), second.pending, heard) == (2, True, [])
    assert first.cancel()
    wait_until(lambda: not second.pending)
    assert [it.verdict for it in heard] == [Verdict.LOST]


def test_an_idle_worker_ends_and_another_starts_when_needed(jobs):
    for worker in jobs.workers:
        worker.idle_ms = 20
    result_of(jobs, QUICK)
    wait_until(lambda: not process_ids(jobs))
    assert result_of(jobs, QUICK).verdict is Verdict.LOST


def test_nothing_starts_while_on_hold(jobs):
    jobs.set_on_hold(True)
    job = jobs.start(QUICK, lambda _: None)
    wait(20)
    assert not process_ids(jobs)
    jobs.set_on_hold(False)
    wait_until(lambda: not job.pending)


@pytest.mark.parametrize("fault", FAULTS)
def test_a_worker_that_dies_or_hangs_is_replaced(jobs, fault):
    result_of(jobs, QUICK)
    first = process_ids(jobs)
    fault(jobs)
    assert result_of(jobs, QUICK).verdict is Verdict.LOST
    assert process_ids(jobs).isdisjoint(first)


def test_a_fault_in_a_task_is_raised_here_for_the_log_and_work_goes_on(jobs, qtbot):
    with qtbot.capture_exceptions() as raised:
        assert result_of(jobs, partial(solve, "no position")) is None
    assert "AttributeError" in str(raised[0][1])
    assert result_of(jobs, QUICK).verdict is Verdict.LOST


@pytest.mark.skipif(sys.platform == "win32", reason="asks for a POSIX priority")
def test_a_worker_has_a_low_priority(jobs):
    result_of(jobs, QUICK)
    ours, its = (os.getpriority(os.PRIO_PROCESS, pid) for pid in (0, *process_ids(jobs)))
    assert its >= min(ours + 10, 19)


def test_a_worker_ends_as_soon_as_its_input_closes():
    command = [sys.executable, "-m", "canfield", "--solver-process"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, cwd=PACKAGE.parent) as process:
        process.stdin.write(protocol.encode(5, QUICK))
        process.stdin.flush()
        answers = map(protocol.decode, process.stdout)
        number, solution = next(it for it in answers if it[0] != protocol.NO_TASK)
        assert (number, solution.verdict) == (5, Verdict.LOST)
        process.stdin.close()
        assert process.wait(30) == 0
