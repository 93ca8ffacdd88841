"""The wins of a player who follows every hint, beside those of `advise` on the same deals.

`python -m tests.benchmarks.hint_strength [GAMES [FIRST]]`
"""

import sys
from math import sqrt
from statistics import median

from canfield.rules import Link, deal
from canfield.rules.moves import DRAW
from canfield.solver.advice import coached_game
from resources.variants.measuring import FIRST_COACH_DEAL
from tests.engine.advice.hinted_games import hinted_plans

_GAMES_BETWEEN_REPORTS = 250


def report(title, games):
    wins = [game for game in games if game.position().won]
    share = len(wins) / len(games)
    margin = 1.96 * sqrt(share * (1 - share) / len(games))
    draws = median(game.moves.count(DRAW) for game in wins)
    print(f"{title}: {share:.1%} ± {margin:.1%} of {len(games)}; {draws:.0f} draws a win")


def main(count=2_000, first=FIRST_COACH_DEAL):
    hinted, advised, told = [], [], []
    for number in range(first, first + count):
        plans = list(hinted_plans(Link(number)))
        hinted.append(Link(number, moves=tuple(it.moves[0] for it in plans if it.moves)))
        advised.append(Link(number, moves=coached_game(deal(number))))
        if not hinted[-1].position().won:
            told.append(plans[-1].is_lost)
        if len(hinted) % _GAMES_BETWEEN_REPORTS == 0 or len(hinted) == count:
            report("Hints", hinted)
            report("advise", advised)
            print(f"Told of {sum(told)} of the {len(told)} losses", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
