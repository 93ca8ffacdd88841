"""Remakes the weights of `rush` by self-play: `python resources/coach/train_three_passes.py`.

What `train.py` says of its needs and its seeds holds here too. `fit_odds.py` comes next.
"""

from time import process_time

import numpy as np
from learning import BATCH, layers, learn, random_weights
from self_play import seed
from three_passes_play import MOST_INPUTS, Learner, play
from train import save

from canfield.rules.rule_sets import RUSH
from canfield.solver.coach.network import FIRST_WIDTH, SECOND_WIDTH

_SEED = 1
_ROUNDS = 160
_GAMES_PER_ROUND = 1_000
_REMEMBERED_SAMPLES = 1_500_000
_USES_PER_SAMPLE = 2
_FIRST_RATE = 0.001
_WEIGHT_DECAY = 0.1
_GRAIN = 1 / 64  # of the first layer as it is saved, to keep the file small


def main() -> None:
    seed(_SEED)
    weights = random_weights(np.random.default_rng(_SEED))
    moments = np.stack([np.zeros_like(weights), np.ones_like(weights)])
    samples = np.zeros((_REMEMBERED_SAMPLES, MOST_INPUTS), np.uint16)
    targets = np.zeros(_REMEMBERED_SAMPLES, np.float32)
    units = np.zeros(FIRST_WIDTH + SECOND_WIDTH, np.float32)
    learner = Learner(layers(weights), np.zeros(MOST_INPUTS, np.uint16), units)
    written, shares = 0, []
    for done in range(1, _ROUNDS + 1):
        before = written
        written, share = play(learner, _GAMES_PER_ROUND, samples, targets, written)
        batches = (written - before) * _USES_PER_SAMPLE // BATCH
        rate = _FIRST_RATE * (_ROUNDS + 1 - done) / _ROUNDS
        recent = slice(written // 3 if written < _REMEMBERED_SAMPLES else 0, written)
        learn(weights, moments, samples[recent], targets[recent], batches, rate, _WEIGHT_DECAY)
        shares.append(share)
        if done % 20 == 0:
            played, won = done * _GAMES_PER_ROUND, np.mean(shares[-20:])
            print(f"{played} games, {won:.1%} won, {process_time():.0f} s", flush=True)
    first = layers(weights)[0]
    first[:] = (first / _GRAIN).round() * _GRAIN
    save(RUSH, weights)


if __name__ == "__main__":
    main()
