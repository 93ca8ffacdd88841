"""Which cards of the talon clicks can uncover. That depends on their places, not on the cards.

The talon is the waste from the bottom, then the stock from the top: clicks keep this order.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from canfield.rules import Position, RuleSet

_PASSES_COVERED = 3  # looking further ahead would seldom save a position


CursorKey = tuple[int, int, int]
"""The size of the talon, the size of the waste, and the redeals made since the start."""


class Reach(NamedTuple):
    """A card that clicks can uncover."""

    place: int
    flag: int
    """One bit, which stands for this place in this pass."""
    clicks: int
    before: CursorKey
    """With the card on top of the waste."""
    after: CursorKey
    harmless: bool
    """Whether every other card stays within reach when this one is taken."""


class Cursor(NamedTuple):
    reaches: tuple[Reach, ...]
    """In the order in which they come."""
    flags: int
    covered: int
    """The flags, and those of the same places in later passes that are no better."""


class Cursors(dict[CursorKey, Cursor]):
    def __init__(self, rules: RuleSet, redeals: int, redeals_left: int | None) -> None:
        super().__init__()
        self._rules = rules
        self._earlier_redeals = redeals
        self._last_pass = redeals_left

    def __missing__(self, key: CursorKey) -> Cursor:
        size = key[0]
        reaches, flags, covered = [], 0, 0
        for place, redeals, clicks in self._tops(*key):
            flag = _flag(place, redeals)
            if not flag & covered:
                harmless = redeals == self._last_pass or self._draw_size(redeals + 1) == 1
                before, after = (size, place + 1, redeals), (size - 1, place, redeals)
                reaches.append(Reach(place, flag, clicks, before, after, harmless))
                flags |= flag
                covered |= flag | self._no_better(place, redeals)
        self[key] = cursor = Cursor(tuple(reaches), flags, covered)
        return cursor

    def clicks(self, before: CursorKey, after: CursorKey) -> int:
        """How many clicks the step from one cursor to the other takes."""
        if before == after:
            return 0
        return next(clicks for *top, clicks in self._tops(*before) if tuple(top) == after[1:])

    def _tops(self, size: int, waste: int, redeals: int) -> Iterator[tuple[int, int, int]]:
        """(place, redeals, clicks) of the waste's top card, until the passes end or repeat."""
        clicks, fresh_draw_size = 0, 0
        while size:
            if waste:
                yield waste - 1, redeals, clicks
            if waste < size:
                waste = min(size, waste + self._draw_size(redeals))
            elif redeals == self._last_pass or self._draw_size(redeals + 1) == fresh_draw_size:
                return
            else:
                redeals += self._last_pass is not None
                waste, fresh_draw_size = 0, self._draw_size(redeals)
            clicks += 1

    def _no_better(self, place: int, redeals: int) -> int:
        """Playing a card later only costs passes, unless the later pass turns other groups."""
        last = min(self._last_pass or 0, redeals + _PASSES_COVERED)
        return sum(
            _flag(place, later)
            for later in range(redeals + 1, last + 1)
            if self._draw_size(later) in (1, self._draw_size(redeals))
        )

    def _draw_size(self, redeals: int) -> int:
        return self._rules.draw_size(self._earlier_redeals + redeals)


_cursors = lru_cache(maxsize=3)(Cursors)  # filling one costs as much as an easy search


def cursors_of(position: Position) -> Cursors:
    return _cursors(position.rules, position.redeals, position.redeals_left)


def _flag(place: int, redeals: int) -> int:
    return 1 << 52 * redeals + place
