"""The odds of a position without any search, and how much of them the coach gives up for looks."""

from collections.abc import Iterator
from math import exp, pow
from operator import mul
from random import Random
from statistics import fmean

from canfield.rules import Move, Pile, Position
from canfield.rules.seen import Seen
from canfield.solver.coach.features import describe, symmetry_of
from canfield.solver.coach.network import network_for
from canfield.solver.coaches import coach_for
from canfield.solver.search.bitset.card_sets import (
    BIT,
    CARDS,
    FIRST_TWINS,
    NEXT_IN_SUIT,
    PARENT_UNIT,
    UNIT,
    NumberedPosition,
    children,
    number_cards,
    set_of,
    with_twins,
)
from canfield.solver.search.bitset.set_view import SetView, playable_cards
from canfield.solver.solving import solve
from canfield.solver.verdict import Verdict

LEAST_ODDS = 0.001
"""Also those of a position whose search ran out, with neither a way on nor a proof."""
SMALLEST_LEARNT_RESERVE = 3
"""A smaller one hides nothing, so the solver takes over and the network was never taught it."""

_SOLVED_ORDERS = 6
_POSITIONS_PER_ORDER = 2_000
_WORTH = {Verdict.WINNABLE: 1.0, Verdict.UNKNOWN: 0.5, Verdict.LOST: 0.0}
_FACE_UP_WEIGHTS = (6.5, -1.71, -0.34, -0.81, 0.2, 0.39, -0.12)
_TOLERANCE = 0.01
_BASE_CARD_TOLERANCE = 0.04
_LEAST_DOUBT = 0.2
_luck = Random(0)
_SHUFFLE_KEYS = [_luck.random() for _ in CARDS]  # `random` alone is stable across Python versions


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
    fit = coach_for(seen.position.rules).correction
    if seen.unseen_in_stock:
        power = fit.power + fit.more_power_in_first_pass
        factor = fit.first_pass * fit.per_unseen_stock_card**seen.unseen_in_stock
    else:
        power = fit.power
        factor = fit.per_reserve_card ** (len(seen.position.reserve) - SMALLEST_LEARNT_RESERVE)
    wins = pow(odds, power) * factor
    return short_of_certain(wins / (wins + pow(1 - odds, power)))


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


def face_up_odds(seen: Seen) -> float:
    """With the reserve face up, until one pass has shown the stock and the solver can play.

    A logistic model of a few counts is enough. `resources/coach/fit_odds.py` prints its weights.
    """
    return short_of_certain(1 / (1 + exp(-sum(map(mul, _FACE_UP_WEIGHTS, face_up_counts(seen))))))


def face_up_counts(seen: Seen) -> tuple[int, ...]:
    numbered = number_cards(seen.position)
    talon, draw = numbered.talon, numbered.cards_per_draw
    table = sum(map(set_of, numbered.columns))
    turned_up = set_of(talon[: len(talon) - seen.unseen_in_stock][draw - 1 :: draw])
    tops = set_of(column[-1] for column in numbered.columns if column)
    playable = turned_up & (numbered.wanted | children(with_twins(tops)))
    return (
        1,
        _columns_needed(table),
        _left_without_the_talon(numbered, table),
        _lying_over_both_parents(numbered.reserve),
        len(talon),
        playable.bit_count(),
        (turned_up ^ playable).bit_count(),
    )


def _columns_needed(table: int) -> int:
    """When they are joined wherever they can be."""
    present = (table | table >> 1) & FIRST_TWINS | table & table << 1 & ~FIRST_TWINS
    return (present & ~children(present)).bit_count()


def _left_without_the_talon(numbered: NumberedPosition, table: int) -> int:
    """The reserve's size once its cards have been played for as long as there is room."""
    wanted = numbered.wanted
    for played, card in enumerate(reversed(numbered.reserve)):
        if BIT[card] & wanted:
            wanted |= NEXT_IN_SUIT[card]
        else:
            table |= BIT[card]
        if _columns_needed(table) > len(numbered.columns):
            return len(numbered.reserve) - played
    return 0


def _lying_over_both_parents(reserve: tuple[int, ...]) -> int:
    kinds = [UNIT[card] for card in reserve]
    return sum(kinds[:depth].count(PARENT_UNIT[card]) == 2 for depth, card in enumerate(reserve))


def short_of_certain(odds: float) -> float:
    """Odds of exactly 0 or 1 are kept for what is proven."""
    return min(max(odds, LEAST_ODDS), 1 - LEAST_ODDS)


def doubt(odds: float) -> float:
    """Scales what the coach will give up for looks: a point is worth more when few are at stake."""
    return max(4 * odds * (1 - odds), _LEAST_DOUBT)


def tolerance(position: Position, move: Move, odds: float) -> float:
    """The odds worth giving up for a plain move: advice that ignores one is not believed."""
    starts_suit = move.target is Pile.FOUNDATION and position.lead_card(move).rank == position.base
    return plain_move_tolerance(odds, starts_suit)


def plain_move_tolerance(odds: float, starts_suit: bool) -> float:
    return _BASE_CARD_TOLERANCE if starts_suit else _TOLERANCE * doubt(odds)
