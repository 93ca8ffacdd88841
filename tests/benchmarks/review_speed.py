"""How soon the review of a careless game shows its first moment, in each variant. CPU time.

`python -m tests.benchmarks.review_speed [GAMES [RULES...]]`
"""

import sys
from time import process_time

from canfield.rules import RULE_SETS, Link, deal
from canfield.solver.review.task import review
from tests.benchmarks.figures import report
from tests.solver.coach.players import careless_game

FIRST_DEAL = 2_000_301


def first_moment(link):
    """In milliseconds, and whether there is one. For a game with none, until the review ends."""
    began = process_time()
    has_one = any(result.moments for result in review(link))
    return 1000 * (process_time() - began), has_one


def main(games=20, *names):
    for rules in map(RULE_SETS.get, names or RULE_SETS):
        numbers = range(FIRST_DEAL, FIRST_DEAL + int(games))
        links = (Link(it, rules, tuple(careless_game(deal(it, rules), it))) for it in numbers)
        times = list(map(first_moment, links))
        for label, wanted in (("first moment", True), ("end of a review without any", False)):
            if chosen := [milliseconds for milliseconds, has_one in times if has_one == wanted]:
                report(f"{rules.name}, {label}", chosen)


if __name__ == "__main__":
    main(*sys.argv[1:])
