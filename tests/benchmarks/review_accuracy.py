"""Whether accuracy ranks three simulated players, none of whom asks the coach.

`python -m tests.benchmarks.review_accuracy [GAMES]`
"""

import sys
from random import Random
from statistics import fmean, stdev

from canfield.rules import Link, Pile, deal
from canfield.rules.moves import DRAW
from canfield.rules.plain_moves import is_progress
from canfield.rules.seen import Seen, replay
from canfield.solver.coach.planning import proven_lost
from canfield.solver.puzzles.obvious_play import obvious_play
from canfield.solver.review.task import review
from tests.benchmarks.rules_of_thumb import game as game_by_the_rules

FIRST_DEAL = 2_000_601
MOST_CARELESS_MOVES = 400


def careless(number):
    """Plays the waste's card whenever it fits, and looks at the other piles one time in five."""
    luck, position = Random(number), deal(number)
    for _ in range(MOST_CARELESS_MOVES):
        moves = position.moves_from(Pile.WASTE)
        if not moves and luck.random() < 1 / 5:
            moves = [move for move in position.legal_moves() if is_progress(position, move)]
        if not moves and position.refusal(DRAW):
            return
        yield (move := luck.choice(moves or [DRAW]))
        position = position.play(move)


def obvious(number):
    return [move for move, _ in obvious_play(deal(number))]


def careful(number):
    return [move for _, _, move in game_by_the_rules(number) if move]


def reviewed(number, moves):
    """Up to the win, or to where the game would be said to be lost."""
    states = enumerate(replay(deal(number), tuple(moves), 0))
    end = next((ply for ply, state in states if proven_lost(Seen.of(*state))), None)
    link = Link(number, moves=tuple(moves[:end]))
    result = next(it for it in review(link) if it.reached_end is not None)
    return result.accuracy(), link.position().won


def main(games=100):
    for player in (careless, obvious, careful):
        numbers = range(FIRST_DEAL, FIRST_DEAL + int(games))
        results = [reviewed(number, list(player(number))) for number in numbers]
        rated = [accuracy for accuracy, _ in results if accuracy is not None]
        margin = 1.96 * stdev(rated) / len(rated) ** 0.5
        print(
            f"{player.__name__}: accuracy {fmean(rated):.0f} ± {margin:.0f} in the {len(rated)} "
            f"games that have one; {sum(won for _, won in results)} of {games} won",
            flush=True,
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
