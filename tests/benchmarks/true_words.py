"""Checks every sentence of the hints and reviews of many seeded games, and counts each claim.

`python -m tests.benchmarks.true_words [GAMES [FIRST_DEAL]]`
"""

import sys
from itertools import cycle

from canfield.rules import RULE_SETS, STANDARD, Link
from tests.wording import hint_claims, review_claims
from tests.wording.test_true_words import check_game


def main(games=200, first=2_100_001):
    every_other = (rules for other in RULE_SETS.values() for rules in (STANDARD, other))
    for number, rules in zip(range(first, first + games), cycle(every_other)):
        check_game(number, rules)
        hint_claims.check_hinted_game(Link(number, rules))
    counts = (*hint_claims.claim.counts.items(), *review_claims.claim.counts.items())
    for template, count in counts:
        print(f"{count:6}  {template}")
    print(f"{games} games: {sum(count for _, count in counts)} claims, all true.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
