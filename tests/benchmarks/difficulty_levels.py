"""How often two players who cannot see hidden cards win the deals of each level."""

import math
import statistics
from random import Random
from time import process_time

from canfield.rules import RULE_SETS, Pile, deal
from canfield.rules.moves import COLUMNS, DRAW
from canfield.solver import sensible_player
from canfield.solver.bitset.card_sets import lay_out
from canfield.solver.dealing.winnable_deals import find_winnable_deal
from canfield.solver.verdict import Difficulty

DEALS = 40
SENSIBLE_GAMES = 50
CASUAL_GAMES = 5


def main():
    print("Rules     Level   Sensible player  Casual player  Median ms  Longest ms")
    luck, chance = sensible_player.chances(10**9), Random(1)  # not the games that chose the deals
    for rules in RULE_SETS.values():
        for difficulty in Difficulty:
            sensible, casual, times = [], [], []
            for seed in range(DEALS):
                start = process_time()
                position = deal(find_winnable_deal(difficulty, rules, seed), rules)
                times.append(1000 * (process_time() - start))
                games = (
                    sensible_player.wins(lay_out(position), luck) for _ in range(SENSIBLE_GAMES)
                )
                sensible.append(statistics.fmean(games))
                games = (casual_player_wins(position, chance) for _ in range(CASUAL_GAMES))
                casual.append(statistics.fmean(games))
            print(
                f"{rules.name:9} {difficulty:7} {share(sensible):>15} {share(casual):>14}"
                f" {statistics.median(times):10.0f} {max(times):11.0f}"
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
    for pile, column in zip(COLUMNS, position.columns, strict=True):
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
