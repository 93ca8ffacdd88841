"""Remakes the coach's weights by self-play: `python resources/coach/train.py`.

Needs the `train` extra, one core and under 1 GB. The games are shuffled by a seeded generator, so
no numbered deal plays a part. Another processor may round otherwise, and give other weights.
"""

from time import process_time

import numpy as np
from calibration import calibrate
from compiled_coach import Efforts, make_room
from learning import BATCH, MOST_INPUTS, Array, layers, learn, random_weights
from self_play import play, seed

from canfield.rules import RuleSet
from canfield.rules.rule_sets import CLASSIC, DRAW_ONE, STANDARD
from canfield.solver.coach.network import FIRST_SCALE, LATER_SCALE, decode, encode
from canfield.solver.coaches import weights_file
from canfield.solver.search.bitset.card_sets import ALL, LAST_CARDS

_SEED = 1
_GAMES_PER_ROUND = 2_000
_REMEMBERED_SAMPLES = 1_500_000
_USES_PER_SAMPLE = 3
_FIRST_RATE = 0.0015
_WEIGHT_DECAY = 0.02
_EFFORTS = 120, 1_500, 5, 4  # less than in play, for the sake of speed


def main() -> None:
    seed(_SEED)
    standard = train(STANDARD, random_weights(np.random.default_rng(_SEED)), games=1_000_000)
    train(CLASSIC, standard.copy(), games=250_000)
    train_draw_one()
    for rules in STANDARD, CLASSIC, DRAW_ONE:
        finish(rules)


def train_draw_one() -> None:
    """Nearly every game is won, often by a long chain: spend the time on those in doubt."""
    seed(_SEED + 2)
    train(DRAW_ONE, load(STANDARD), games=400_000, efforts=(120, 12_000, 5, 4), sure=0.97)


def train(
    rules: RuleSet, weights: Array, games: int, efforts: Efforts = _EFFORTS, sure: float = 1.0
) -> Array:
    moments = np.stack([np.zeros_like(weights), np.ones_like(weights)])
    samples = np.zeros((_REMEMBERED_SAMPLES, MOST_INPUTS), np.uint16)
    targets = np.zeros(_REMEMBERED_SAMPLES, np.float32)
    room, written, rounds, shares = make_room(), 0, games // _GAMES_PER_ROUND, []
    game = _GAMES_PER_ROUND, rules.cards_per_draw, buildable(rules), efforts, sure
    for done in range(1, rounds + 1):
        before = written
        written, share = play(layers(weights), room, *game, samples, targets, written)
        batches = (written - before) * _USES_PER_SAMPLE // BATCH
        rate = _FIRST_RATE * (rounds + 1 - done) / rounds
        learn(weights, moments, samples[:written], targets[:written], batches, rate, _WEIGHT_DECAY)
        shares.append(share)
        if done % 25 == 0:
            played, won = done * _GAMES_PER_ROUND, np.mean(shares[-25:])
            print(
                f"{rules.name}: {played} games, {won:.1%} won, {process_time():.0f} s", flush=True
            )
            save(rules, weights)
    return weights


def finish(rules: RuleSet) -> None:
    """Calibrate the weights as they were saved, so that their rounding is allowed for."""
    seed(_SEED + 1)
    weights = load(rules)
    scale, shift = calibrate(weights, rules.cards_per_draw, buildable(rules))
    print(f"{rules.name}: logits scaled by {scale:.3f}, shifted by {shift:.3f}", flush=True)
    save(rules, weights)


def buildable(rules: RuleSet) -> int:
    return ALL if rules.builds_on_base else ALL ^ LAST_CARDS


def scales(weights: Array) -> Array:
    factors = np.full_like(weights, LATER_SCALE)
    layers(factors)[0][:] = FIRST_SCALE
    return factors


def load(rules: RuleSet) -> Array:
    stored = np.array(decode(weights_file(rules).read_bytes()), np.float32)
    return stored / scales(stored)


def save(rules: RuleSet, weights: Array) -> None:
    scaled = (weights * scales(weights)).round()
    weights_file(rules).write_bytes(encode(scaled.astype(int).tolist()))


if __name__ == "__main__":
    main()
