"""Fits a variant's odds to the coach's games: `python -m resources.coach.fit_odds RULES GAMES`.

It prints the numbers for `coaches.py`, or under `superior` for `estimates.py`. Two games in three
are begun by a careless player. Needs the `train` extra.
"""

import sys
from collections.abc import Iterator

import numpy as np

from canfield.rules import RULE_SETS, RuleSet, deal
from canfield.rules.seen import Seen, replay
from canfield.solver import advise
from canfield.solver.coach import estimates
from canfield.solver.coach.estimates import face_up_counts
from canfield.solver.coaches import COACHES, Correction
from tests.solver.coach.players import careless_game

FIRST_DEAL = 5_000_001  # apart from those on which the coach is measured


def main(rules: RuleSet, games: int) -> None:
    COACHES[rules] = COACHES[rules]._replace(correction=Correction())
    inputs, won = map(np.array, zip(*_samples(rules, games), strict=True))
    fit = _logistic_regression(inputs, won)
    if not rules.reserve_face_up:
        fit[1:-1] = np.exp(fit[1:-1])  # they are factors
    print(rules.name, fit.round(3).tolist(), flush=True)


def _samples(rules: RuleSet, games: int) -> Iterator[tuple[list[float], bool]]:
    for number in range(FIRST_DEAL, FIRST_DEAL + games):
        start, decisions = deal(number, rules), []
        moves = careless_game(start, number, most_moves=number % 3 * (number % 17 + 4))
        while (advice := advise(start, moves)).moves:
            if (seen := Seen.after(start, moves)).unseen:
                decisions.append(_inputs(seen, advice.odds))
            moves += advice.moves
        won = replay(start, moves)[-1][0].won
        yield from ((inputs, won) for inputs in decisions)


def _inputs(seen: Seen, odds: float) -> list[float]:
    if seen.position.rules.reserve_face_up:
        return list(face_up_counts(seen))
    logit = np.log(odds / (1 - odds))
    if seen.unseen_in_stock:
        return [logit, 1, 0, seen.unseen_in_stock, logit]
    return [logit, 0, len(seen.position.reserve) - estimates.SMALLEST_LEARNT_RESERVE, 0, 0]


def _logistic_regression(inputs: np.ndarray, won: np.ndarray) -> np.ndarray:
    fit = np.zeros(inputs.shape[1])
    for _ in range(20):  # Newton's method
        odds = 1 / (1 + np.exp(-inputs @ fit))
        fit += np.linalg.solve(inputs.T * odds * (1 - odds) @ inputs, inputs.T @ (won - odds))
    return fit


if __name__ == "__main__":
    main(RULE_SETS[sys.argv[1]], int(sys.argv[2]))
