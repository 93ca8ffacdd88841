"""What an export or an import yields: the share of it that is done, and at last what it did."""

from collections.abc import Generator
from typing import NamedTuple, TypeVar

Result = TypeVar("Result")
Steps = Generator[float, None, Result]


class Exported(NamedTuple):
    games: int
    skipped_games: int


class Imported(NamedTuple):
    new_games: int
    further_games: int
    skipped_games: int
    skipped_rows: int
    """Of the other tables."""


def between(start: float, end: float, steps: Steps[Result]) -> Steps[Result]:
    """Steps that are one part of a longer work. It only yields when a thousandth is gained."""
    told = start
    while True:
        try:
            share = start + (end - start) * next(steps)
        except StopIteration as stop:
            result: Result = stop.value
            return result
        if share - told >= 0.001:
            yield (told := share)
