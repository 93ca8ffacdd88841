"""The network in floating point, and how it learns: Adam on the cross-entropy, in small batches."""

from typing import Any

import numpy as np
from numba import njit
from numpy.typing import NDArray

from canfield.solver.coach.features import INPUT_COUNT
from canfield.solver.coach.network import FIRST_WIDTH, SECOND_WIDTH

Array = NDArray[Any]
Layers = tuple[Array, Array, Array, Array, Array]

MOST_INPUTS = 128
"""A sample is a row of this size: how many inputs are on, then their numbers."""

BATCH = 512
_FIRST = INPUT_COUNT * FIRST_WIDTH  # no bias: one input of each number is always on
_SECOND = _FIRST + SECOND_WIDTH * FIRST_WIDTH
_BIASES = _SECOND + SECOND_WIDTH
_LAST = _BIASES + SECOND_WIDTH
f32 = np.float32


def random_weights(generator: np.random.Generator) -> Array:
    """All the weights in one array; `layers` gives the parts."""
    weights = np.zeros(_LAST + 1, f32)
    first, second, biases, last, _ = layers(weights)
    first[:] = generator.normal(0, 0.03, first.shape)
    second[:] = generator.normal(0, FIRST_WIDTH**-0.5, second.shape)
    biases[:] = 0.3
    last[:] = generator.normal(0, SECOND_WIDTH**-0.5, last.shape)
    return weights


@njit
def layers(weights: Array) -> Layers:
    return (
        weights[:_FIRST].reshape(INPUT_COUNT, FIRST_WIDTH),
        weights[_FIRST:_SECOND].reshape(SECOND_WIDTH, FIRST_WIDTH),
        weights[_SECOND:_BIASES],
        weights[_BIASES:_LAST],
        weights[_LAST:],
    )


@njit(fastmath=True)
def predict(network: Layers, sample: Array, units: Array) -> float:
    """The odds. Leaves the values of both hidden layers in `units`."""
    first, second, biases, last, last_bias = network
    for unit in range(FIRST_WIDTH):
        units[unit] = 0
    end, index = sample[0] + 1, 1
    while index + 4 <= end:  # four rows at a time, to spare stores
        a, b, c, d = sample[index], sample[index + 1], sample[index + 2], sample[index + 3]
        for unit in range(FIRST_WIDTH):
            units[unit] += first[a, unit] + first[b, unit] + first[c, unit] + first[d, unit]
        index += 4
    for rest in range(index, end):
        row = sample[rest]
        for unit in range(FIRST_WIDTH):
            units[unit] += first[row, unit]
    for unit in range(FIRST_WIDTH):
        units[unit] = max(units[unit], f32(0))
    logit = last_bias[0]
    for upper in range(SECOND_WIDTH):
        total = biases[upper]
        for unit in range(FIRST_WIDTH):
            total += second[upper, unit] * units[unit]
        units[FIRST_WIDTH + upper] = max(total, f32(0))
        logit += last[upper] * max(total, f32(0))
    return 1 / (1 + np.exp(-min(max(logit, -30), 30)))


@njit(fastmath=True)
def learn(
    weights: Array,
    moments: Array,
    samples: Array,
    targets: Array,
    batches: int,
    rate: float,
    decay: float,
) -> None:
    """Fit the weights to samples taken at random."""
    gradient = np.zeros_like(weights)
    network, slopes = layers(weights), layers(gradient)
    units, blame = np.zeros(FIRST_WIDTH + SECOND_WIDTH, f32), np.zeros(FIRST_WIDTH, f32)
    mean, square, step, kept = moments[0], moments[1], f32(rate), f32(1 - rate * decay)
    for _ in range(batches):
        for pick in np.random.randint(0, len(targets), BATCH):
            error = f32(predict(network, samples[pick], units) - targets[pick])
            _add_gradient(network, slopes, samples[pick], units, blame, error)
        for index in range(len(weights)):
            # The tiny term keeps unused weights' moments from becoming slow subnormal numbers.
            slope = gradient[index] + f32(1e-12)
            mean[index] = f32(0.9) * mean[index] + f32(0.1) * slope
            square[index] = f32(0.998) * square[index] + f32(0.002) * slope * slope
            change = step * mean[index] / np.sqrt(square[index] + f32(1e-4))
            weights[index] = kept * weights[index] - change
            gradient[index] = 0


@njit(fastmath=True, inline="always")
def _add_gradient(
    network: Layers, slopes: Layers, sample: Array, units: Array, blame: Array, error: float
) -> None:
    _, second, _, last, _ = network
    first_slopes, second_slopes, bias_slopes, last_slopes, last_bias_slope = slopes
    last_bias_slope[0] += error
    blame[:] = 0
    for upper in range(SECOND_WIDTH):
        if units[FIRST_WIDTH + upper] > 0:
            last_slopes[upper] += error * units[FIRST_WIDTH + upper]
            share = error * last[upper]
            bias_slopes[upper] += share
            for unit in range(FIRST_WIDTH):
                second_slopes[upper, unit] += share * units[unit]
                blame[unit] += share * second[upper, unit]
    for unit in range(FIRST_WIDTH):
        blame[unit] = blame[unit] if units[unit] > 0 else f32(0)
    for index in range(1, sample[0] + 1):
        row = sample[index]
        for unit in range(FIRST_WIDTH):
            first_slopes[row, unit] += blame[unit]
