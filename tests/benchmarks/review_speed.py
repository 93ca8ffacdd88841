"""How long the review of a careless game takes, and how many of its faults it explains."""

from collections import Counter
from statistics import quantiles
from time import process_time

from canfield.rules import Link, deal
from canfield.solver.review.task import assess, review
from tests.benchmarks.figures import report
from tests.solver.coach.players import careless_game

DEALS = range(2_000_001, 2_000_201)
ASSESSED_DEALS = range(2_000_201, 2_000_241)  # others, so that the coach remembers nothing
FULL_LENGTH = 150


def careless(number):
    return Link(number, moves=tuple(careless_game(deal(number), number, FULL_LENGTH)))


def main():
    milliseconds, kinds, accuracies = [], Counter(), []
    for link in map(careless, DEALS):
        began = process_time()
        *_, result = review(link)
        if len(link.moves) == FULL_LENGTH:
            milliseconds.append(1000 * (process_time() - began))
        kinds.update(move.cause and move.cause.kind for move in result.moves if move.is_serious)
        accuracies.append(result.accuracy)
    report(f"A review of {FULL_LENGTH} moves", milliseconds)
    total = kinds.total()
    print(f"Of {total} mistakes and blunders, {1 - kinds.pop(None, 0) / total:.1%} have a cause:")
    for kind, count in kinds.most_common():
        print(f"{count / total:8.1%}  {kind}")
    print("Quartiles of the accuracy:", *quantiles(accuracies), flush=True)
    milliseconds = []
    for link in map(careless, ASSESSED_DEALS):
        began = process_time()
        assess(link)
        milliseconds.append(1000 * (process_time() - began))
    report("The accuracy and causes alone", milliseconds)


if __name__ == "__main__":
    main()
