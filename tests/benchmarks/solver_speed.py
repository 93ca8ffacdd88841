"""How many deals the solver decides within 0.1, 1 and 10 seconds of CPU, on one core."""

import argparse
import csv
import statistics
import sys
from collections import Counter

from canfield.cli.solve import summary
from canfield.rules import RULE_SETS, deal
from canfield.solver import Verdict, solve
from tests.cases import DATA


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--last", type=int, default=1000)
    parser.add_argument("--rules", choices=RULE_SETS, default="standard")
    parser.add_argument("--time-limit", type=float, default=10)
    options, _ = parser.parse_known_args()
    solutions = {
        number: solve(deal(number, RULE_SETS[options.rules]), max_seconds=options.time_limit)
        for number in range(options.first, options.last + 1)
    }
    print(f"Deals {options.first}-{options.last}, {options.rules}")
    report(list(solutions.values()), options.time_limit)
    contradictions = contradicted(solutions, options.rules)
    print("Contradicts tests/data on:", contradictions or "no deal")
    if contradictions:
        sys.exit(1)


def report(solutions, time_limit):
    decided = [solution for solution in solutions if solution.verdict is not Verdict.UNKNOWN]
    for seconds in (0.1, 1, 10):
        if seconds <= time_limit:
            count = sum(solution.cpu_ms <= 1000 * seconds for solution in decided)
            print(f"Decided within {seconds} s: {count}")
    print(summary(Counter(solution.verdict for solution in solutions)))
    print(f"Median CPU time: {statistics.median(each.cpu_ms for each in solutions):.0f} ms")
    if lengths := [len(solution.moves) for solution in solutions if solution.moves]:
        print(f"Median line: {statistics.median(lengths):.0f} moves")
    if sys.platform == "linux":
        import resource

        print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MiB")


def rows(name):
    return csv.DictReader((DATA / name).read_text("utf-8").splitlines())


def contradicted(solutions, rules):
    known = {int(row["deal"]): row.get(rules) for row in rows("verdicts.csv")}
    for row in rows("family-verdicts.csv"):
        if row["rules"] == rules:
            known[int(row["deal"])] = row["verdict"]
    return [
        number
        for number, solution in solutions.items()
        if {solution.verdict, known.get(number)} == {"winnable", "lost"}
    ]


if __name__ == "__main__":
    main()
