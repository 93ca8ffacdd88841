"""The network's odds for a position, without any search."""

import math
from collections.abc import Iterator
from random import Random
from statistics import fmean
from typing import NamedTuple

from canfield.rules import STANDARD, Move, Position
from canfield.rules.rule_sets import CLASSIC, DRAW_ONE, RUSH, WHOLE_COLUMNS
from canfield.rules.seen import Seen
from canfield.solver.coach.certainty import short_of_certain
from canfield.solver.coach.features import describe, symmetry_of
from canfield.solver.coach.network import network_for
from canfield.solver.search.bitset.card_sets import BIT, CARDS, number_cards, set_of
from canfield.solver.search.bitset.set_view import SetView, playable_cards
from canfield.solver.solving import solve
from canfield.solver.verdict import Verdict

SMALLEST_LEARNT_RESERVE = 3
"""A smaller one hides nothing, so the solver takes over and the network was never taught it."""

_SOLVED_ORDERS = 6
_POSITIONS_PER_ORDER = 2_000
_WORTH = {Verdict.WINNABLE: 1.0, Verdict.UNKNOWN: 0.5, Verdict.LOST: 0.0}
_luck = Random(0)
_SHUFFLE_KEYS = [_luck.random() for _ in CARDS]  # `random` alone is stable across Python versions


class _Correction(NamedTuple):
    """Of the ratio of wins to losses: a power, then a factor. Fitted to the outcomes of games."""

    power: float = 1.0
    first_pass: float = 1.0
    per_reserve_card: float = 1.0
    per_unseen_stock_card: float = 1.0
    more_power_in_first_pass: float = 0.0


_CORRECTIONS = {
    STANDARD: _Correction(1.1, 1.48, 1.027),
    CLASSIC: _Correction(1.1, 1.42, 1.022),
    DRAW_ONE: _Correction(1.0, 1.28, 1.035),
    WHOLE_COLUMNS: _Correction(0.9, 0.92, 0.95),
    RUSH: _Correction(0.94, 3.5, 1.004, 0.9605, 0.65),
}


def estimate(seen: Seen, *moves: Move) -> float:
    """The odds after some moves of cards, leaving out what the last of them may show."""
    if len(seen.position.reserve) < SMALLEST_LEARNT_RESERVE:
        return _solved_share(seen, moves)
    position = _after(seen.position, moves)
    numbered = number_cards(position)
    _, _, table, bottoms, tops, wanted, left, talon, waste, _ = SetView(numbered).start()
    hidden_count = min(seen.unseen_in_reserve, left)
    showing = set_of(numbered.reserve[hidden_count:])
    known = len(talon) - seen.unseen_in_stock
    unseen = sorted(numbered.reserve[:hidden_count] + numbered.talon[known:], key=_shuffle_key)
    network, symmetry = network_for(position.rules), symmetry_of(wanted)

    def odds(order: tuple[int, ...]) -> float:
        cards, hidden = talon[:known] + order[hidden_count:], sum(order[:hidden_count])
        playable = playable_cards(cards, waste, numbered.cards_per_draw)
        inputs = describe(
            table, bottoms, tops, wanted, cards, playable, hidden, showing, numbered.buildable
        )
        return network.odds(*inputs, symmetry)

    order = tuple(BIT[card] for card in unseen)
    return fmean(map(odds, _rotations(order) if seen.unseen_in_stock else [order]))


def stated(seen: Seen, odds: float) -> float:
    """An estimate as the player is told it. No choice of move depends on this correction.

    The weights are calibrated for the best of one search. A plain estimate falls short of that,
    and the coach does better still, at each reserve card, by looking further.
    """
    fit = _CORRECTIONS.get(seen.position.rules, _Correction())
    if seen.unseen_in_stock:
        power = fit.power + fit.more_power_in_first_pass
        factor = fit.first_pass * fit.per_unseen_stock_card**seen.unseen_in_stock
    else:
        power = fit.power
        factor = fit.per_reserve_card ** (len(seen.position.reserve) - SMALLEST_LEARNT_RESERVE)
    wins = math.pow(odds, power) * factor
    return short_of_certain(wins / (wins + math.pow(1 - odds, power)))


def _shuffle_key(card: int) -> float:
    return _SHUFFLE_KEYS[card]


def _rotations(order: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    """They put each card in each place once, which is steadier than as many shuffles."""
    return (order[cut:] + order[:cut] for cut in range(len(order)))


def _solved_share(seen: Seen, moves: tuple[Move, ...]) -> float:
    """Honest although the solver sees all: with such a reserve, one pass shows every card."""
    luck = Random(0)
    orders = (sorted(seen.unseen, key=lambda _: luck.random()) for _ in range(_SOLVED_ORDERS))
    positions = {_after(seen.dealt(order), moves) for order in orders}
    return fmean(
        _WORTH[solve(position, max_positions=_POSITIONS_PER_ORDER).verdict]
        for position in positions
    )


def _after(position: Position, moves: tuple[Move, ...]) -> Position:
    for move in moves:
        position = position.play(move)
    return position
