"""The coach's strength, calibration and speed, through the real rules.

`python -m tests.benchmarks.coach_strength [RULES [GAMES [FIRST]]]`. No numbered deal is used in
training, and those from FIRST_COACH_DEAL on played no part in tuning the play.
"""

import sys
from math import ceil, sqrt
from statistics import fmean, median, stdev
from time import process_time
from typing import NamedTuple

from canfield.rules import RULE_SETS, STANDARD, deal
from canfield.rules.moves import DRAW
from canfield.solver import advise
from canfield.solver.coaches import has_odds
from resources.variants.measuring import FIRST_COACH_DEAL
from tests.benchmarks.figures import report
from tests.solver.coach.players import careless_game

GAMES = {"standard": 5_000, "classic": 1_000, "draw-one": 1_000}
GAMES_WITHOUT_ODDS = 100
TAKEN_OVER_SHARE = 0.4
PATIENT_SHARE = 0.4


class Followed(NamedTuple):
    won: bool
    odds: list
    """As given at each decision."""
    milliseconds: list
    draws: int


def follow(start, moves):
    """Goes on from `moves` with the coach's advice."""
    position, given, milliseconds = start, [], []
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
    return Followed(position.won, given, milliseconds, moves.count(DRAW))


def take_over(number, rules):
    start = deal(number, rules)
    return follow(start, careless_game(start, number, most_moves=5 + number % 60))


def look_first(number, rules):
    """Turns the whole stock before playing any card, as the coach does not."""
    start = deal(number, rules)
    return follow(start, [DRAW] * ceil(len(start.stock) / rules.cards_per_draw))


def report_calibration(title, pairs):
    print(f"{title}: stated, won (positions)")
    for tenth in range(10):
        inside = [pair for pair in pairs if min(int(10 * pair[0]), 9) == tenth]
        if inside:
            stated, won = map(fmean, zip(*inside, strict=True))
            print(f"  {stated:6.1%} {won:6.1%} ({len(inside)})", flush=True)


def report_games(rules, played):
    share = fmean(game.won for game in played)
    margin = 1.96 * sqrt(share * (1 - share) / len(played))
    print(f"\n{rules.name}: {share:.1%} ± {margin:.1%} of {len(played)} games won")
    if share:
        print(f"The median win has {median(game.draws for game in played if game.won):.0f} draws")
    report("A decision", [time for game in played for time in game.milliseconds])
    if has_odds(rules):
        pairs = [(odds, game.won) for game in played for odds in game.odds]
        report_calibration("Every decision", pairs)
        report_first_decisions("The first decision", played)


def report_first_decisions(title, played):
    report_calibration(title, [(odds, game.won) for game in played for odds in game.odds[:1]])


def report_gain(title, played, others):
    """`others` are on the first of the same deals."""
    gains = [other.won - game.won for game, other in zip(played, others, strict=False)]
    margin = 1.96 * stdev(gains) / sqrt(len(gains))
    print(f"{title}: {fmean(gains):+.1%} ± {margin:.1%} ({len(gains)} deals)")


def measure(rules, games, first=FIRST_COACH_DEAL):
    played = [follow(deal(first + n, rules), []) for n in range(games)]
    report_games(rules, played)
    if has_odds(rules):
        taken = [take_over(first + games + n, rules) for n in range(int(games * TAKEN_OVER_SHARE))]
        report_first_decisions("Taking over from a careless player", taken)
    if rules is STANDARD and (count := int(games * PATIENT_SHARE)) > 1:
        patient = [look_first(first + n, rules) for n in range(count)]
        report_gain("Turning the whole stock first", played, patient)


if __name__ == "__main__":
    for name in sys.argv[1:2] or RULE_SETS:
        count = int(sys.argv[2]) if sys.argv[2:] else GAMES.get(name, GAMES_WITHOUT_ODDS)
        measure(RULE_SETS[name], count, *map(int, sys.argv[3:4]))
