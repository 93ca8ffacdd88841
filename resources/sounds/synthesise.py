"""Write the game's sounds into `wav/`. The same script always gives the same files."""

import struct
import wave
from collections.abc import Callable
from pathlib import Path
from random import Random

from waves import RATE, Wave, at_level, flick, in_room, mix, note, pat, slide

from canfield.table.scene import Cue
from canfield.window.output.sound import FOLDER, TAKES, file_name
from canfield.window.output.speaker import SILENT_END_MS

# Semitones above middle C. The scale is pentatonic, in F, so that any notes that overlap agree.
SCALE = (0, 2, 5, 7, 9, 12, 14, 17, 19, 21, 24, 26, 29)


def pitch(semitones: float) -> float:
    return float(261.63 * 2 ** (semitones / 12))


def near(random: Random, value: float) -> float:
    return value * random.uniform(0.9, 1.1)


def draw(random: Random, _take: int) -> Wave:
    return mix(
        (0, 0.7, flick(random, near(random, 2900))),
        (0.004, 0.3, slide(random, near(random, 0.075), 2600, 1500)),
        (near(random, 0.024), 0.8, pat(random, near(random, 235))),
    )


def turn_over(random: Random, _take: int) -> Wave:
    """The packet is swept up, then squared with two knocks."""
    return mix(
        (0, 0.5, flick(random, near(random, 1900))),
        (0, 0.36, slide(random, 0.15, near(random, 900), 2300)),
        (near(random, 0.085), 1.0, pat(random, near(random, 165))),
        (near(random, 0.16), 0.5, pat(random, near(random, 185))),
    )


def lift(random: Random, _take: int) -> Wave:
    return mix(
        (0, 0.5, flick(random, near(random, 2100), 0.004)),
        (0, 0.6, slide(random, near(random, 0.065), 1400, near(random, 3300))),
    )


def land(random: Random, _take: int) -> Wave:
    return mix(
        (0, 1.0, pat(random, near(random, 195))),
        (0.008, 0.09, slide(random, near(random, 0.06), 2000, 1100)),
    )


def foundation(random: Random, step: int) -> Wave:
    """The last card also sounds the octave below, which closes the scale."""
    hz = pitch(SCALE[step - 1])
    return mix(
        (0, 0.3, pat(random, near(random, 210))),
        (0.002, 1.0, note(hz, 0.115 - 0.002 * step, 1.15 - 0.06 * step)),
        *[(0.002, 0.55, note(hz / 2, 0.13))] * (step == len(SCALE)),
    )


def refusal(random: Random, _take: int) -> Wave:
    """Two muffled knocks, the second lower."""
    return mix(
        (0, 1.0, note(pitch(2), 0.028, 2.6)),
        (0, 0.25, flick(random, 650)),
        (near(random, 0.095), 0.85, note(pitch(-2), 0.036, 2.6)),
    )


def deal(random: Random, _take: int) -> Wave:
    """A run of flicks that swells, then four cards laid down."""
    flicks = [
        (0.03 * n + random.uniform(0, 0.007), near(random, gain), flick(random, near(random, 2400)))
        for n, gain in enumerate((0.4, 0.45, 0.5, 0.58, 0.62, 0.65, 0.62, 0.6, 0.55, 0.5, 0.42))
    ]
    pats = [(0.36 + 0.062 * n, 0.8, pat(random, near(random, 205))) for n in range(4)]
    return mix((0, 0.13, slide(random, 0.5, 1200, 2200)), *flicks, *pats)


def win(_random: Random, _take: int) -> Wave:
    """The chord of F climbs, then rings."""
    climb = [
        (0.095 * n, 0.55 + 0.05 * n, note(pitch(semitones), 0.17, 0.8))
        for n, semitones in enumerate((5, 9, 12, 17, 21))
    ]
    chord = [
        (0.56 + 0.014 * n, gain, note(pitch(semitones), 0.3, 0.6))
        for n, (semitones, gain) in enumerate(
            ((-7, 0.45), (5, 0.45), (12, 0.4), (21, 0.4), (24, 0.5))
        )
    ]
    return mix(*climb, *chord, (0.76, 0.2, note(pitch(29), 0.24, 0.3)))


# Each recipe, and the level of its loudest 50 ms in decibels below full scale.
RECIPES: dict[Cue, tuple[Callable[[Random, int], Wave], float]] = {
    Cue.DRAW: (draw, -25),
    Cue.TURN_OVER: (turn_over, -25),
    Cue.LIFT: (lift, -33),
    Cue.LAND: (land, -25),
    Cue.FOUNDATION: (foundation, -20),
    Cue.REFUSAL: (refusal, -23),
    Cue.DEAL: (deal, -27),
    Cue.WIN: (win, -17),
}


def write(path: Path, samples: Wave) -> None:
    numbers = [round(32767 * sample) for sample in samples] + [0] * (RATE * SILENT_END_MS // 1000)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(numbers)}h", *numbers))


def main() -> None:
    for sound, (recipe, level) in RECIPES.items():
        for take in range(1, TAKES[sound] + 1):
            name = file_name(sound, take)
            # The ear is keener higher up the scale.
            softer = 0.35 * (take - 1) if sound is Cue.FOUNDATION else 0
            write(FOLDER / name, at_level(in_room(recipe(Random(name), take)), level - softer))


if __name__ == "__main__":
    main()
