"""The game's sounds: which one plays, and how loud. `resources/sounds/` makes the files."""

import os
import random
from collections import deque
from time import perf_counter

from PySide6.QtCore import QObject, Signal

from canfield.paths import RESOURCES
from canfield.table.scene import Cue
from canfield.window.output.speaker import Speaker

FOLDER = RESOURCES / "sounds" / "wav"


def file_name(sound: Cue, take: int) -> str:
    return f"{sound.replace('_', '-')}-{take}.wav"


TAKES = dict.fromkeys(Cue, 2) | {
    **dict.fromkeys((Cue.DRAW, Cue.LIFT, Cue.LAND), 4),
    Cue.FOUNDATION: 13,
    Cue.WIN: 1,
}
"""How many files a sound has: variations, or for a foundation one note for each card."""

_SECONDS_APART = dict.fromkeys(Cue, 0.07) | {
    Cue.FOUNDATION: 0.05,  # every card of the finish has its note
    Cue.REFUSAL: 0.3,
    Cue.DEAL: 0.4,
    Cue.WIN: 2,
}
_RECENT_SECONDS = 0.5


class RateLimit:
    """Keeps a fast run from piling up: repeats are dropped, and a crowd of sounds is softened."""

    def __init__(self) -> None:
        self._last: dict[Cue, float] = {}
        self._recent: deque[float] = deque()

    def gain(self, sound: Cue, now: float) -> float:
        """From 1 for a sound on its own, to 0 for one that must not play."""
        if sound in self._last and now - self._last[sound] < _SECONDS_APART[sound]:
            return 0
        while self._recent and now - self._recent[0] > _RECENT_SECONDS:
            self._recent.popleft()
        self._last[sound] = now
        self._recent.append(now)
        return 1 if sound is Cue.WIN else min(1.0, float((2 / len(self._recent)) ** 0.5))


class Sounds(QObject):
    played = Signal(str, float)
    """A file's name and its volume, whether or not there is a device to play it on."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._volume, self._muted, self._may_load = 1.0, False, False
        self._limit = RateLimit()
        self._last_takes: dict[Cue, int] = {}
        self._random = random.Random()  # its own, so that sounds leave seeded games alone
        self._speaker = Speaker(self)

    def load(self) -> None:
        """Load the files in the background: now, or when the sound is turned on."""
        self._may_load = not os.environ.get("CANFIELD_SILENT")
        self._update_speaker()

    def set_volume(self, percent: int) -> None:
        before = self._volume
        self._volume = (min(max(percent, 0), 100) / 100) ** 2  # closer to what the ear hears
        self._update_speaker()
        if self._may_load and self._volume != before:  # so that the player hears what they chose
            self.play(Cue.LAND)

    def set_muted(self, muted: bool) -> None:
        self._muted = muted
        self._update_speaker()

    def play(self, sound: Cue, step: int = 0) -> None:
        """`step` is for FOUNDATION: how many cards the pile now holds, from 1 to 13."""
        if self._muted or not (volume := self._volume * self._limit.gain(sound, perf_counter())):
            return
        name = file_name(sound, self._choose_take(sound, step))
        volume *= self._random.uniform(0.85, 1)
        self._speaker.play(name, volume)
        self.played.emit(name, volume)

    def _choose_take(self, sound: Cue, step: int) -> int:
        if sound is Cue.FOUNDATION:
            return min(max(step, 1), TAKES[sound])
        others = [
            take for take in range(1, TAKES[sound] + 1) if take != self._last_takes.get(sound)
        ]
        self._last_takes[sound] = self._random.choice(others or [1])
        return self._last_takes[sound]

    def _update_speaker(self) -> None:
        if self._muted or not self._volume:
            self._speaker.stop()
        elif self._may_load:
            self._speaker.load(FOLDER)
