"""How often two players who cannot see hidden cards win the deals of each level."""

import argparse
import math
import statistics
from itertools import islice
from random import Random
from time import process_time

from canfield.rules import RULE_SETS, Pile, deal
from canfield.rules.moves import COLUMNS, DRAW
from canfield.solver.dealing.offers import levels_offered
from canfield.solver.dealing.sensible_player import chances, games
from canfield.solver.dealing.winnable_deals import find_winnable_deal

SENSIBLE_GAMES = 50
CASUAL_GAMES = 5


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", nargs="+", choices=RULE_SETS, default=RULE_SETS)
    parser.add_argument("--deals", type=int, default=40, help="of each level")
    options, _ = parser.parse_known_args()
    print("Rules         Level   Sensible player  Casual player  Median ms  Longest ms")
    luck, chance = chances(10**9), Random(1)  # not the games that chose the deals
    for rules in map(RULE_SETS.get, options.rules):
        for difficulty in levels_offered(rules):
            sensible, casual, times = [], [], []
            for seed in range(options.deals):
                start = process_time()
                position = deal(find_winnable_deal(difficulty, rules, seed, max_seconds=60), rules)
                times.append(1000 * (process_time() - start))
                sensible.append(statistics.fmean(islice(games(position, luck), SENSIBLE_GAMES)))
                outcomes = (casual_player_wins(position, chance) for _ in range(CASUAL_GAMES))
                casual.append(statistics.fmean(outcomes))
            print(
                f"{rules.name:13} {difficulty:7} {share(sensible):>15} {share(casual):>14}"
                f" {statistics.median(times):10.0f} {max(times):11.0f}",
                flush=True,
            )


def share(rates):
    """The mean over the deals, with its 95 % interval."""
    margin = 1.96 * statistics.stdev(rates) / math.sqrt(len(rates))
    return f"{100 * statistics.fmean(rates):.1f} ± {100 * margin:.1f} %"


def casual_player_wins(position, chance):
    """Makes any useful move at random, misses one in ten, and never splits a column.

    It plays through the real rules, and shares no code with the player that grades the deals.
    """
    idle_turns = 0
    while not position.won and idle_turns < 3:
        moves = useful_moves(position)
        can_draw = position.refusal(DRAW) is None
        if moves and not (can_draw and chance.random() < 0.1):
            position, idle_turns = position.play(chance.choice(moves)), 0
        elif can_draw:
            idle_turns += not position.stock
            position = position.play(DRAW)
        else:
            break
    return position.won


def useful_moves(position):
    moves = position.moves_from(Pile.RESERVE) + position.moves_from(Pile.WASTE)
    for pile, column in zip(position.rules.column_piles, position.columns, strict=True):
        if column:
            moves += [move for move in position.moves_from(pile) if move.target is Pile.FOUNDATION]
            moves += [
                move
                for move in position.moves_from(pile, len(column))
                if move.target in COLUMNS and position.cards(move.target)
            ]
    return moves


if __name__ == "__main__":
    main()
