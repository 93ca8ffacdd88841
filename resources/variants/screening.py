"""Sifts millions of deals for those that may be of a level, with a compiled player.

It only suggests deals, so a fault here costs time and never puts a wrong deal in a catalogue.
A card is `4 * height + suit`, where the height counts from the base rank.
"""

from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from canfield.rules import Card, RuleSet, Suit
from canfield.solver.verdict import Difficulty

Array = NDArray[np.int8]
Luck = NDArray[np.int64]
"""The state of a generator that is quicker to seed for each deal than NumPy's."""

_RESERVE, _STOCK, _WASTE, _FIRST_COLUMN = range(4)
_SIZE = 52  # a pile is a row of cards, with its size in this place
_NONE = -1
_STEADY_GAMES = 12
_STEADY_WINS = {Difficulty.EASY: (7, 12), Difficulty.MEDIUM: (1, 5), Difficulty.HARD: (0, 1)}
_GAMES_IF_THE_RESERVE_EMPTIES, _GAMES_IF_A_PASS_MORE_WINS = 150, 12
_STEADY, _ERRATIC = 0.05, 0.15  # the share of moves that the player passes over

# For code that allocates nothing: counting references to arrays would take most of its time.
_in_place = njit(_nrt=False, forceinline=True)


class _Rules(NamedTuple):
    passes: int
    reserve_size: int
    column_count: int
    base_rank: int
    """From 0 for the ace; `_NONE` when a dealt card decides."""
    suits_taken: int
    """Bit `4 * below + above` is set if a column may hold these suits one on the other."""


def can_screen(rules: RuleSet) -> bool:
    return rules.passes is not None and rules.cards_per_draw == 1


def promising_deals(level: Difficulty, rules: RuleSet, numbers: range) -> list[int]:
    assert rules.passes is not None
    suits = list(enumerate(Suit))
    suits_taken = sum(
        rules.follows(Card(1, upper), Card(2, lower)) << 4 * below + above
        for below, lower in suits
        for above, upper in suits
    )
    base_rank = _NONE if rules.base_rank is None else rules.base_rank - 1
    plain = _Rules(rules.passes, rules.reserve_size, rules.column_count, base_rank, suits_taken)
    return list(_sift(plain, numbers.start, numbers.stop, *_STEADY_WINS[level]))


@njit
def _sift(rules: _Rules, start: int, stop: int, fewest_wins: int, most_wins: int) -> list[int]:
    dealt = np.zeros((_FIRST_COLUMN + rules.column_count + 1, _SIZE + 1), np.int8)
    piles = dealt.copy()
    luck = np.zeros(1, np.int64)
    found = []
    for number in range(start, stop):
        _deal(rules, number, dealt)
        luck[0] = number
        if fewest_wins:
            won = _wins(rules, dealt, piles, luck, rules.passes, _STEADY)
        else:
            won = _is_won_by_holding_back(rules, dealt, piles, luck)
        if won and fewest_wins <= _steady_wins(rules, dealt, piles, luck) <= most_wins:
            found.append(number)
    return found


@njit
def _steady_wins(rules: _Rules, dealt: Array, piles: Array, luck: Luck) -> int:
    wins = 0
    for _ in range(_STEADY_GAMES):
        wins += _wins(rules, dealt, piles, luck, rules.passes, _STEADY)
    return wins


@njit
def _is_won_by_holding_back(rules: _Rules, dealt: Array, piles: Array, luck: Luck) -> bool:
    """Taking every move loses, though not by much, and passing over some of them wins."""
    if _wins(rules, dealt, piles, luck, rules.passes, 0.0):
        return False
    if piles[_RESERVE, _SIZE] == 0:
        games = _GAMES_IF_THE_RESERVE_EMPTIES
    elif rules.passes > 1 and _wins(rules, dealt, piles, luck, rules.passes + 1, 0.0):
        games = _GAMES_IF_A_PASS_MORE_WINS
    else:
        return False
    for _ in range(games):  # noqa: SIM110 (Numba compiles no generator expression)
        if _wins(rules, dealt, piles, luck, rules.passes, _ERRATIC):
            return True
    return False


@njit
def _deal(rules: _Rules, number: int, piles: Array) -> None:
    """As `canfield.rules.deal`. The last row counts each suit's cards on the foundations."""
    deck, state = np.arange(52), number
    for left in range(52, 0, -1):  # the dealt cards gather at the end, the first one last
        state = (state * 214013 + 2531011) % 2**31
        index = (state >> 16) % left
        deck[index], deck[left - 1] = deck[left - 1], deck[index]
    deck = deck[::-1]
    base = deck[rules.reserve_size] // 4 if rules.base_rank == _NONE else rules.base_rank
    piles[:] = 0
    placed = 0
    for index in range(52):
        card = (deck[index] - 4 * base) % 52
        if index == rules.reserve_size if rules.base_rank == _NONE else card < 4:
            piles[-1, card] = 1
            continue
        column = placed - rules.reserve_size
        if column < 0:
            _push(piles, _RESERVE, card)
        else:
            _push(piles, _FIRST_COLUMN + column if column < rules.column_count else _WASTE, card)
        placed += 1
    _turn_over(piles)


@njit(_nrt=False)
def _wins(
    rules: _Rules, dealt: Array, piles: Array, luck: Luck, passes: int, erratic: float
) -> bool:
    for pile in range(len(piles)):
        for place in range(_SIZE + 1):
            piles[pile, place] = dealt[pile, place]
    _tidy(rules, piles)
    while True:
        last_chance = passes == 1 and not piles[_STOCK, _SIZE]
        if piles[_WASTE, _SIZE] and _play_waste(rules, piles, luck, erratic, last_chance):
            _tidy(rules, piles)
        elif piles[_STOCK, _SIZE]:
            _push(piles, _WASTE, _pop(piles, _STOCK))
        elif last_chance:
            return piles[-1, 0] + piles[-1, 1] + piles[-1, 2] + piles[-1, 3] == 52
        else:
            passes -= 1
            _turn_over(piles)


@_in_place
def _play_waste(rules: _Rules, piles: Array, luck: Luck, erratic: float, eager: bool) -> bool:
    card = _top(piles, _WASTE)
    if _goes_up(piles, card):
        if not eager and _chance(luck) < min(erratic, _STEADY):
            return False
        _send_up(piles, _WASTE)
        return True
    column, keenness = _column_taking(rules, piles, card, _NONE), 1 - 2 * erratic
    if column == _NONE:
        column, keenness = _empty_column(rules, piles), card / 52
    if column == _NONE or not (eager or _chance(luck) < keenness):
        return False
    _push(piles, column, _pop(piles, _WASTE))
    return True


@_in_place
def _tidy(rules: _Rules, piles: Array) -> None:
    while _play_reserve(rules, piles) or _play_columns(rules, piles):
        pass


@_in_place
def _play_reserve(rules: _Rules, piles: Array) -> bool:
    if not piles[_RESERVE, _SIZE]:
        return False
    card = _top(piles, _RESERVE)
    column = _empty_column(rules, piles)  # a refill
    if column == _NONE and _goes_up(piles, card):
        _send_up(piles, _RESERVE)
        return True
    if column == _NONE:
        column = _column_taking(rules, piles, card, _NONE)
    if column != _NONE:
        _push(piles, column, _pop(piles, _RESERVE))
    return column != _NONE


@_in_place
def _play_columns(rules: _Rules, piles: Array) -> bool:
    """Send a card up, or move a whole column, or the cards that cover one that can go up."""
    for column in range(_FIRST_COLUMN, _FIRST_COLUMN + rules.column_count):
        if piles[column, _SIZE] and _goes_up(piles, _top(piles, column)):
            _send_up(piles, column)
            return True
    for column in range(_FIRST_COLUMN, _FIRST_COLUMN + rules.column_count):
        size = piles[column, _SIZE]
        for depth in range(size):
            if depth and not _goes_up(piles, piles[column, depth - 1]):
                continue
            target = _column_taking(rules, piles, piles[column, depth], column)
            if depth and target == _NONE:
                target = _empty_column(rules, piles)
            if target != _NONE:
                for place in range(depth, size):
                    _push(piles, target, piles[column, place])
                piles[column, _SIZE] = depth
                if depth:
                    _send_up(piles, column)
                return True
    return False


@_in_place
def _column_taking(rules: _Rules, piles: Array, card: int, besides: int) -> int:
    height_below = 0 if card >= 48 else (card >> 2) + 1
    for column in range(_FIRST_COLUMN, _FIRST_COLUMN + rules.column_count):
        if column != besides and piles[column, _SIZE]:
            top = _top(piles, column)
            if top >> 2 == height_below and rules.suits_taken >> 4 * (top & 3) + (card & 3) & 1:
                return column
    return _NONE


@_in_place
def _empty_column(rules: _Rules, piles: Array) -> int:
    for column in range(_FIRST_COLUMN, _FIRST_COLUMN + rules.column_count):
        if not piles[column, _SIZE]:
            return column
    return _NONE


@_in_place
def _goes_up(piles: Array, card: int) -> bool:
    return piles[-1, card & 3] == card >> 2


@_in_place
def _send_up(piles: Array, pile: int) -> None:
    piles[-1, _pop(piles, pile) & 3] += 1


@_in_place
def _turn_over(piles: Array) -> None:
    while piles[_WASTE, _SIZE]:
        _push(piles, _STOCK, _pop(piles, _WASTE))


@_in_place
def _chance(luck: Luck) -> float:
    """From 0 to 1."""
    luck[0] = luck[0] * 6364136223846793005 + 1442695040888963407
    return (luck[0] >> 40 & 0xFFFFFF) / 0x1000000


@_in_place
def _top(piles: Array, pile: int) -> int:
    return piles[pile, piles[pile, _SIZE] - 1]


@_in_place
def _pop(piles: Array, pile: int) -> int:
    piles[pile, _SIZE] -= 1
    return piles[pile, piles[pile, _SIZE]]


@_in_place
def _push(piles: Array, pile: int, card: int) -> None:
    piles[pile, piles[pile, _SIZE]] = card
    piles[pile, _SIZE] += 1
