"""Odds of exactly 0 or 1 are kept for what is proven."""

LEAST_ODDS = 0.001
"""Also those of a position whose search ran out, with neither a way on nor a proof."""


def short_of_certain(odds: float) -> float:
    return min(max(odds, LEAST_ODDS), 1 - LEAST_ODDS)
