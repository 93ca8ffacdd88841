"""What the strategy page's rules win, together and with each left out, beside obvious play.

`python -m tests.benchmarks.rules_of_thumb [DEALS [FIRST]]`. The rules were chosen on deals above
a million, which are not among those reported.
"""

import sys
from math import sqrt
from statistics import fmean, stdev
from time import process_time

from canfield.rules import deal
from canfield.rules.seen import Seen, count_turned
from canfield.solver.puzzles.obvious_play import obvious_play
from canfield.solver.thumb_rules import ALL_RULES, Rule, next_moves


def game(number, rules=ALL_RULES):
    """Each position, with the count of cards turned and the move played there, or None at the end.

    Without the first rule, the player makes the obvious moves for as long as there are any.
    """
    position, turned = deal(number), 0
    while not position.won:
        if Rule.RESERVE not in rules:
            for _, after in obvious_play(position):
                position, turned = after, count_turned(after, turned)
        moves = next_moves(Seen.of(position, turned), rules)
        if not moves:
            break
        for move in moves:
            yield position, turned, move
            position = position.play(move)
            turned = count_turned(position, turned)
            if position.won:
                break
    yield position, turned, None


def wins(number, rules=ALL_RULES):
    *_, (last, _, _) = game(number, rules)
    return last.won


def obvious_play_wins(number):
    return any(position.won for _, position in obvious_play(deal(number)))


def margin(values):
    """Of their mean, at 95 %."""
    return 1.96 * stdev(values) / sqrt(len(values))


def report(name, results, whole=None):
    line = f"{name}: {sum(results)} of {len(results)}, {fmean(results):.1%} ± {margin(results):.1%}"
    if whole:
        losses = [all_rules - fewer for all_rules, fewer in zip(whole, results, strict=True)]
        line += f"; the rule is worth {fmean(losses):.1%} ± {margin(losses):.1%}"
    print(f"{line} ({process_time():.0f} s so far)", flush=True)


def measure(count=2000, first=1):
    deals = range(first, first + count)
    whole = list(map(wins, deals))
    report("All the rules", whole)
    for place, rule in enumerate(Rule, start=1):
        others = ALL_RULES - {rule}
        report(f"Without {place}, {rule}", [wins(number, others) for number in deals], whole)
    report("Obvious play", list(map(obvious_play_wins, deals)))


if __name__ == "__main__":
    measure(*map(int, sys.argv[1:]))
