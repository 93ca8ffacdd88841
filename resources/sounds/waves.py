"""The raw materials of the sounds: paper, felt and struck notes, as lists of samples."""

from math import exp, pi, sin, sqrt, tan
from random import Random

RATE = 32_000
Wave = list[float]


def mix(*parts: tuple[float, float, Wave]) -> Wave:
    """Add up waves, each given as (start in seconds, gain, wave)."""
    total = [0.0] * max(round(start * RATE) + len(wave) for start, _, wave in parts)
    for start, gain, wave in parts:
        for place, sample in enumerate(wave, round(start * RATE)):
            total[place] += gain * sample
    return total


def slide(random: Random, seconds: float, from_hz: float, to_hz: float) -> Wave:
    """One card rubbing on another: noise that swells and fades, made uneven by the grain."""
    count = round(seconds * RATE)
    grain = _band(_noise(random, count), 140, 140, 0.6)
    rub = _band(_noise(random, count), from_hz, to_hz, 0.9)
    return [
        rub[n] * abs(1 + 0.45 * grain[n]) * sin(pi * (n / count) ** 0.6) ** 2 for n in range(count)
    ]


def flick(random: Random, hz: float, decay: float = 0.007) -> Wave:
    """The edge of a card springing free."""
    return _struck(_band(_noise(random, round(7 * decay * RATE)), hz, 0.7 * hz, 1.1), 0.0015, decay)


def pat(random: Random, hz: float) -> Wave:
    """A card falling flat on felt: a dull thump, the air under it, and a little paper."""
    return mix(
        (0, 1.0, _partial(hz, 0.013, 0.003)),
        (0, 0.8, flick(random, 3.4 * hz, 0.011)),
        (0.001, 0.42, flick(random, 11 * hz)),
    )


def note(hz: float, decay: float, brightness: float = 1) -> Wave:
    """A wooden bar under a soft mallet. Its overtones die first; a detuned twin warms it."""
    overtones = ((2, 0.16, 0.55), (3, 0.05, 0.3), (4, 0.09, 0.16))
    return mix(
        (0, 0.8, _partial(hz, decay, 0.005)),
        (0, 0.2, _partial(hz + 1.3, decay, 0.012)),
        *(
            (0, gain * brightness, _partial(hz * ratio, decay * life, 0.004))
            for ratio, gain, life in overtones
        ),
    )


def in_room(wave: Wave) -> Wave:
    """Add the faint, dull reflections of a small furnished room."""
    dull = _low_pass(wave, 2200)
    echoes = ((0.017, 0.09), (0.029, -0.07), (0.043, 0.05), (0.061, -0.03))
    return mix((0, 1, _low_pass(wave, 6500)), *((delay, gain, dull) for delay, gain in echoes))


def at_level(wave: Wave, decibels: float) -> Wave:
    """Scale a wave by the power of its loudest 50 ms, and fade its end to nothing."""
    span, fade = RATE // 20, len(wave) // 5
    loudest = max(
        sum(sample * sample for sample in wave[start : start + span])
        for start in range(0, len(wave), span // 10)
    )
    gain = 10 ** (decibels / 20) / sqrt(loudest / span)
    return [gain * sample * min(1, (len(wave) - 1 - n) / fade) for n, sample in enumerate(wave)]


def _partial(hz: float, decay: float, attack: float) -> Wave:
    tone = [sin(2 * pi * hz * n / RATE) for n in range(round(5.5 * decay * RATE))]
    return _struck(tone, attack, decay)


def _struck(wave: Wave, attack: float, decay: float) -> Wave:
    return [
        sample * sin(pi / 2 * min(1, n / RATE / attack)) ** 2 * exp(-n / RATE / decay)
        for n, sample in enumerate(wave)
    ]


def _noise(random: Random, count: int) -> Wave:
    return [random.uniform(-1, 1) for _ in range(count)]


def _band(wave: Wave, from_hz: float, to_hz: float, sharpness: float) -> Wave:
    """A state-variable band-pass filter whose centre glides. The result has unit power."""
    first = second = 0.0
    passed = []
    for n, sample in enumerate(wave):
        step = tan(pi * from_hz * (to_hz / from_hz) ** (n / len(wave)) / RATE)
        band = (first + step * (sample - second)) / (1 + step * (step + 1 / sharpness))
        first, second = 2 * band - first, second + 2 * step * band
        passed.append(band)
    power = sqrt(sum(sample * sample for sample in passed) / len(passed))
    return [sample / power for sample in passed]


def _low_pass(wave: Wave, hz: float) -> Wave:
    share = 1 - exp(-2 * pi * hz / RATE)
    first = second = 0.0
    passed = []
    for sample in wave:
        first += share * (sample - first)
        second += share * (first - second)
        passed.append(second)
    return passed
