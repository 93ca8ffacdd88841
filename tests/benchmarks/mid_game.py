"""How often “Can I still win?” is answered in mid-game, within the window's limit of CPU time."""

import argparse
import statistics
from collections import Counter
from random import Random

from canfield.engine.advice.analysis import THINKING_SECONDS
from canfield.rules import RULE_SETS, deal
from canfield.solver import Verdict, solve
from canfield.solver.puzzles.obvious_play import obvious_play


def mid_game(number, rules):
    """A position at random in the middle half of the game that obvious play makes of a deal."""
    positions = [position for _, position in obvious_play(deal(number, rules))]
    return positions[int(len(positions) * Random(number).uniform(1 / 4, 3 / 4))]


def report(name, solutions):
    verdicts = Counter(solution.verdict for solution in solutions.values())
    times = [it.cpu_ms for it in solutions.values() if it.verdict is not Verdict.UNKNOWN]
    unknown = [number for number, it in solutions.items() if it.verdict is Verdict.UNKNOWN]
    print(
        f"{name}: {len(times)} of {len(solutions)} answered "
        f"({verdicts[Verdict.WINNABLE]} winnable, {verdicts[Verdict.LOST]} lost), "
        f"{sum(ms <= 1000 for ms in times)} within 1 s, "
        f"median {statistics.median(it.cpu_ms for it in solutions.values()):.0f} ms. "
        f"Unknown: {unknown or 'none'}",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=20_001)
    parser.add_argument("--last", type=int, default=20_200)
    parser.add_argument("--rules", nargs="+", choices=RULE_SETS, default=RULE_SETS)
    parser.add_argument("--time-limit", type=float, default=THINKING_SECONDS)
    options, _ = parser.parse_known_args()
    for name in options.rules:
        solutions = {
            number: solve(mid_game(number, RULE_SETS[name]), max_seconds=options.time_limit)
            for number in range(options.first, options.last + 1)
        }
        report(name, solutions)


if __name__ == "__main__":
    main()
