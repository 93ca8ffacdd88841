"""The coach's strength, calibration and speed, through the real rules.

`python -m tests.benchmarks.coach_strength [RULES [GAMES [FIRST]]]`. No numbered deal is used in
training, and those from FIRST_COACH_DEAL on played no part in tuning the play.
"""

import sys
from math import sqrt
from statistics import fmean
from time import process_time

from canfield.rules import RULE_SETS, deal
from canfield.solver import advise
from resources.variants.measuring import FIRST_COACH_DEAL
from tests.benchmarks.figures import report
from tests.solver.coach.players import careless_game

GAMES = {"standard": 5_000, "classic": 1_000, "draw-one": 1_000}
GAMES_WITHOUT_ODDS = 100
TAKEN_OVER_SHARE = 0.4


def follow(start, moves, milliseconds):
    """Whether following the advice wins, and the odds given on the way."""
    position, given = start, []
    for move in moves:
        position = position.play(move)
    while not position.won:
        began = process_time()
        advice = advise(start, moves)
        milliseconds.append(1000 * (process_time() - began))
        given.append(advice.odds)
        if not advice.moves:
            break
        moves += advice.moves
        for move in advice.moves:
            position = position.play(move)
    return position.won, given


def report_calibration(title, pairs):
    print(f"{title}: stated, won (positions)")
    for tenth in range(10):
        inside = [pair for pair in pairs if min(int(10 * pair[0]), 9) == tenth]
        if inside:
            stated, won = map(fmean, zip(*inside, strict=True))
            print(f"  {stated:6.1%} {won:6.1%} ({len(inside)})", flush=True)


def measure(rules, games, first=FIRST_COACH_DEAL):
    milliseconds = []
    played = [follow(deal(first + n, rules), [], milliseconds) for n in range(games)]
    share = fmean(won for won, _ in played)
    margin = 1.96 * sqrt(share * (1 - share) / games)
    print(f"\n{rules.name}: {share:.1%} ± {margin:.1%} of {games} games won")
    report("A decision", milliseconds)
    if played[0][1][0] is None:
        return
    report_calibration("Every decision", [(odds, won) for won, given in played for odds in given])
    report_calibration("The first decision", [(given[0], won) for won, given in played])
    pairs = []
    for number in range(first + games, first + games + int(games * TAKEN_OVER_SHARE)):
        start = deal(number, rules)
        won, given = follow(start, careless_game(start, number, most_moves=5 + number % 60), [])
        pairs += [(odds, won) for odds in given[:1]]
    report_calibration("Taking over from a careless player", pairs)


if __name__ == "__main__":
    for name in sys.argv[1:2] or RULE_SETS:
        count = int(sys.argv[2]) if sys.argv[2:] else GAMES.get(name, GAMES_WITHOUT_ODDS)
        measure(RULE_SETS[name], count, *map(int, sys.argv[3:4]))
