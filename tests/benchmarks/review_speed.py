"""How soon the review of a careless game has its first moment, in each variant.

Wall time, through the runner of jobs and with a worker that has to start. It needs a quiet machine.
`python -m tests.benchmarks.review_speed [GAMES [RULES...]]`
"""

import sys

from PySide6.QtCore import QCoreApplication

from canfield.engine.advice.review_job import ReviewJob
from canfield.engine.jobs.runner import Jobs
from canfield.rules import RULE_SETS, Link, deal
from tests.benchmarks.figures import report, timed
from tests.player import wait_until
from tests.solver.coach.players import careless_game

FIRST_DEAL = 2_000_301


def first_moment(link):
    """Milliseconds, and whether there is one. For a game that has none, until the review ends."""
    jobs = Jobs(QCoreApplication.instance())
    job = ReviewJob(jobs, link)
    milliseconds = timed(wait_until, lambda: job.review.moments or not job.running)
    assert job.review.moments or job.review.finished
    jobs.stop()
    return milliseconds, bool(job.review.moments)


def main(games=30, *names):
    _application = QCoreApplication()
    for rules in map(RULE_SETS.get, names or RULE_SETS):
        numbers = range(FIRST_DEAL, FIRST_DEAL + int(games))
        links = (Link(it, rules, tuple(careless_game(deal(it, rules), it))) for it in numbers)
        times = list(map(first_moment, links))
        for label, wanted in (("first moment", True), ("end of a review that has none", False)):
            if chosen := [milliseconds for milliseconds, has_one in times if has_one == wanted]:
                report(f"{rules.name}, {label}", chosen)


if __name__ == "__main__":
    main(*sys.argv[1:])
