"""The learnt odds: a small network, computed in integers so that every system agrees.

Few inputs are on at once. Each input's row of weights is packed into one long integer, a field
for each unit, so that a layer is a `sum`.
"""

import struct
import zlib
from collections.abc import Sequence
from functools import cache
from itertools import compress
from math import exp
from operator import getitem, mul

from canfield.rules import RuleSet
from canfield.solver.coach.features import INPUT_COUNT, NUMBER_RANGE, SET_COUNT, renamed
from canfield.solver.coaches import weights_file
from canfield.solver.search.bitset.card_sets import CARDS

FIRST_WIDTH = 128
SECOND_WIDTH = 16
FIRST_SCALE = 256
"""The first layer's weights are stored multiplied by this."""
LATER_SCALE = 2048
_REMEMBERED_SETS = 128


class _Fields:
    """Some signed numbers of equal width, side by side in one integer."""

    def __init__(self, count: int, code: str) -> None:
        self._format = struct.Struct(f"<{count}{code}")
        self._sign_shift = 8 * struct.calcsize(f"<{code}") - 1
        self._signs = int.from_bytes(self._format.pack(*[1] * count), "little") << self._sign_shift

    def pack(self, numbers: Sequence[int]) -> int:
        return (int.from_bytes(self._format.pack(*numbers), "little") ^ self._signs) - self._signs

    def rectified(self, packed: int) -> tuple[int, ...]:
        """The numbers, with 0 in place of each negative one."""
        packed += self._signs
        positive = packed & self._signs
        packed &= positive - (positive >> self._sign_shift)
        return self._format.unpack(packed.to_bytes(self._format.size, "little"))


_FIRST = _Fields(FIRST_WIDTH, "h")
_SECOND = _Fields(SECOND_WIDTH, "i")


class _SetRows(dict[int, int]):
    """Maps a set of cards to the sum of their rows. A search meets the same sets again soon."""

    def __init__(self, rows: list[int]) -> None:
        super().__init__()
        self._rows = rows

    def __missing__(self, cards: int) -> int:
        if len(self) == _REMEMBERED_SETS:
            self.clear()
        total, rest, rows = 0, cards, self._rows
        while rest:
            card = rest.bit_length() - 1
            rest ^= 1 << card
            total += rows[card]
        self[cards] = total
        return total


class Network:
    def __init__(self, weights: Sequence[int]) -> None:
        """The first layer by input, the second by unit, its biases, the last layer, its bias."""
        end = INPUT_COUNT * FIRST_WIDTH
        rows = [_FIRST.pack(weights[at : at + FIRST_WIDTH]) for at in range(0, end, FIRST_WIDTH)]
        self._set_rows = [
            [
                _SetRows([rows[52 * index + renamed(card, symmetry)] for card in CARDS])
                for index in range(SET_COUNT)
            ]
            for symmetry in range(8)
        ]
        self._number_rows = [
            rows[at : at + NUMBER_RANGE] for at in range(52 * SET_COUNT, INPUT_COUNT, NUMBER_RANGE)
        ]
        second = weights[end : end + FIRST_WIDTH * SECOND_WIDTH]
        self._second = [_SECOND.pack(second[unit::FIRST_WIDTH]) for unit in range(FIRST_WIDTH)]
        *rest, last_bias = weights[end + len(second) :]
        self._biases = _SECOND.pack(rest[:SECOND_WIDTH]) * FIRST_SCALE
        self._last = rest[SECOND_WIDTH:]
        self._last_bias = last_bias * FIRST_SCALE * LATER_SCALE

    def odds(self, sets: list[int], numbers: list[int], symmetry: int) -> float:
        """The chance of a win from a position, given as `features.describe` gives it."""
        total = sum(map(getitem, self._number_rows, numbers))
        total = sum(map(getitem, self._set_rows[symmetry], sets), total)
        units = _FIRST.rectified(total)  # most are 0
        total = sum(map(mul, filter(None, units), compress(self._second, units)), self._biases)
        logit = sum(map(mul, _SECOND.rectified(total), self._last), self._last_bias)
        return 1 / (1 + exp(-logit / (FIRST_SCALE * LATER_SCALE**2)))


@cache
def network_for(rules: RuleSet) -> Network:
    return Network(decode(weights_file(rules).read_bytes()))


def encode(weights: Sequence[int]) -> bytes:
    """A file's contents. Nearly all high bytes are equal, and compress best apart from the rest."""
    shifted = [weight + 128 + 256 * 128 for weight in weights]
    return zlib.compress(bytes([n % 256 for n in shifted] + [n // 256 for n in shifted]), 9)


def decode(contents: bytes) -> list[int]:
    stored = zlib.decompress(contents)
    pairs = zip(stored, stored[len(stored) // 2 :], strict=False)
    return [low - 128 + 256 * (high - 128) for low, high in pairs]
