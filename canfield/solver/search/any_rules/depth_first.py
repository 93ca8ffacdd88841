"""The exhaustive search for limited passes, which learns from each failure what else must fail.

The search of a position returns the cards that *lacked* a place anywhere below it: they were at
hand but did not fit, or covered a wanted card. Imagine giving every other card a spare place
whenever it likes. That adds no step anywhere below, so the position fails in this looser game too.

Now let a step build a card whose kind never lacked a place afterwards, or send up one whose guests
never did. In the looser game the step costs nothing, so a line that omits it does no better than
one that starts with it, and no other step need be tried. For a talon card this holds only where a
safe one would be forced.
"""

from collections.abc import Sequence
from contextlib import suppress
from itertools import accumulate
from typing import NamedTuple

from canfield.rules import DECK, Position
from canfield.solver.budget import Budget, OutOfBudgetError
from canfield.solver.search.any_rules.columns import (
    ANY_COLUMN,
    UP,
    ColumnSets,
    sets_are_exact,
)
from canfield.solver.search.any_rules.game import AnyRulesGame, Path
from canfield.solver.search.any_rules.numbering import Numbering
from canfield.solver.search.bitset.card_sets import BIT

MAX_REMEMBERED = 600_000  # about 120 MB
_FLOOR = 1 << 52
"""Lies at place 0, under the waste, and is in every talon: the waste always has a top."""
_MAX_REDEALS = 8  # each deepens the recursion

_Trail = tuple["_Trail", int, int, int] | None
"""The steps so far and one more: its card, its place, and the redeals that were left."""


class _StopError(Exception):
    """Unwinds the recursion, after a win or at the end of a turn."""


def suits_depth_first(position: Position) -> bool:
    """Whether the proofs of this search hold. Elsewhere it could miss a win."""
    rules, redeals = position.rules, position.redeals_left
    return (
        redeals is not None
        and redeals <= _MAX_REDEALS
        and rules.draw_size(position.redeals + redeals) == 1
        and rules.refills
        and sets_are_exact(position)
    )


class TalonRow(NamedTuple):
    """The talon as a set of cards, each of which keeps the place that it had at the start."""

    cards: list[int]
    """The card at each place, as a set of one."""
    up_to: list[int]
    """The set of the cards at each place and before it."""

    @staticmethod
    def of(talon: bytes) -> "TalonRow":
        cards = [_FLOOR, *(BIT[card] for card in talon)]
        return TalonRow(cards, list(accumulate(cards)))

    def rest_of_pass(self, talon: int, top: int, draw_size: int) -> list[int]:
        """The places that come to the top of the waste, starting with `top`."""
        cards = self.cards
        stock = [place for place in range(top + 1, len(cards)) if cards[place] & talon]
        places = [top, *stock[draw_size - 1 :: draw_size]]
        return [*places, stock[-1]] if len(stock) % draw_size else places


class UpperBound:
    """A limit to what the last pass can bring: the result of a game in which no card is covered.

    Once a kind is uncovered it stays so, whatever is built on it or goes up. No move then spoils
    another, so playing each card as soon as possible is best, and there is nothing to search. That
    game is never behind the real one: if it neither clears the reserve nor beats the best result,
    the position can be dropped, and the cards that it could not place count as lacking.
    """

    def __init__(
        self, numbering: Numbering, columns: ColumnSets, reserve: bytes, row: TalonRow
    ) -> None:
        self._numbering = numbering
        self._columns = columns
        self._reserve = reserve
        self._row = row

    def falls_short(
        self, shape: int, left: int, wanted: int, talon: int, top: int, goal: int
    ) -> int | None:
        """The cards that lacked a place, if it neither sends up `goal` more nor clears the reserve.

        Otherwise None. The columns must still be refilled, and a click must turn one card.
        """
        numbering, reserve, (row, up_to) = self._numbering, self._reserve, self._row
        kinds, guests, next_in_suit = numbering.kinds, numbering.guests, numbering.next_in_suit
        table, bottoms, uncovered = self._columns.cards(shape)
        fitting = numbering.children(uncovered) & numbering.buildable
        built = table ^ bottoms
        next_reserve_card = BIT[reserve[left - 1]]
        keys = bottoms | next_reserve_card  # playing any of these takes a card from the reserve
        unbuilt = 0  # sent up from the waste, where it could also have waited for a place
        turned, lacking, covered = top, 0, 0

        while goal:
            if cards := wanted & table & uncovered:
                card = cards.bit_length() - 1
                bit = BIT[card]
                wanted ^= bit | next_in_suit[card]
                goal -= 1
                if bit & built:
                    uncovered |= numbering.parents(kinds[card])
                    fitting |= kinds[card] & numbering.buildable
                if not bit & keys:
                    continue
                keys ^= bit
            elif cards := keys & fitting or next_reserve_card & wanted:
                keys ^= cards & -cards
            elif cards := unbuilt & fitting:
                card = cards.bit_length() - 1
                unbuilt ^= BIT[card]
                uncovered |= kinds[card]
                fitting |= guests[card]
                continue
            else:
                useful = (fitting | wanted) & talon
                bit = row[top]
                if not bit & useful:
                    lacking |= keys | bit
                    covered |= wanted & table
                    stock = talon & ~up_to[turned]
                    if not stock & useful:
                        return lacking | stock | numbering.children(numbering.whole_kinds(covered))
                    top = turned + 1
                    while not (bit := row[top]) & useful:
                        top += 1
                    lacking |= stock & up_to[top - 1]
                    turned = top
                talon ^= bit
                while not row[top] & talon:
                    top -= 1
                card = bit.bit_length() - 1
                if bit & fitting:
                    table |= bit
                    uncovered |= kinds[card]
                    fitting |= guests[card]
                else:
                    wanted ^= bit | next_in_suit[card]
                    goal -= 1
                    unbuilt |= bit
                    lacking |= bit
                continue

            left -= 1
            if not left:
                break
            card = reserve[left]
            table |= next_reserve_card
            uncovered |= kinds[card]
            fitting |= guests[card]
            next_reserve_card = BIT[reserve[left - 1]]
            keys |= next_reserve_card
        return None


class DepthFirstSearch:
    """Looks for more than `most_up` cards on the foundations, a little at a time."""

    def __init__(self, game: AnyRulesGame, budget: Budget, most_up: int) -> None:
        position, numbering = game.position, game.numbering
        if not suits_depth_first(position):
            raise ValueError("The depth-first search does not model this position.")
        self.most_up = most_up
        self.over = False
        self._game = game
        self._budget = budget
        self._numbering = numbering
        self._columns = ColumnSets(position, numbering)
        self._row = TalonRow.of(numbering.numbers(position.waste + position.stock[::-1]))
        reserve = numbering.numbers(position.reserve)
        self._bound = UpperBound(numbering, self._columns, reserve, self._row)
        passes = range(position.redeals, position.rules.passes or 0)
        self._draw_sizes = [position.rules.draw_size(redeals) for redeals in reversed(passes)]
        """By the number of redeals left."""
        self._known: dict[int, tuple[int, int]] = {}
        """The earliest top of the waste from which a position failed, and what lacked a place."""
        self._best_trail: _Trail = None
        self._end_of_turn = 0

    @property
    def won(self) -> bool:
        return self.most_up == len(DECK)

    @property
    def best_path(self) -> Path:
        """The way to `most_up` cards, if this search has raised that number."""
        steps, trail = [], self._best_trail
        while trail:
            steps.append(trail[1:])
            trail = trail[0]
        _, _, _, _, talon, cursor, _, _, path = self._game.start()
        for card, place, redeals in reversed(steps):
            if card in talon:
                at = talon.index(card)
                talon = talon[:at] + talon[at + 1 :]
                cursor = len(talon), at, len(self._draw_sizes) - 1 - redeals
            path = path, card, place, cursor
        return path

    def run(self, positions: int) -> None:
        """Search about that many more positions. Raises OutOfBudgetError."""
        position = self._game.position
        _, shape, wanted, left, *_ = self._game.start()
        talon, top, redeals = self._row.up_to[-1], len(position.waste), len(self._draw_sizes) - 1
        self._end_of_turn = self._budget.positions + positions
        # Each turn starts afresh, and is soon back where the last one stopped.
        with suppress(_StopError):
            self._visit(shape, left, wanted, position.cards_up, talon, top, redeals, None)
            self.over = True
        if len(self._known) > MAX_REMEMBERED and not self.over:
            raise OutOfBudgetError

    def _visit(
        self,
        shape: int,
        left: int,
        wanted: int,
        up: int,
        talon: int,
        top: int,
        redeals: int,
        trail: _Trail,
    ) -> int:
        """Search a position unless it is known, and return the cards that lacked a place.

        `top` is the place of the waste's top card, or of a card that has just left from there.
        `redeals` are those still left. The rest is as in a Node, and unpacked for speed.
        """
        row = self._row.cards
        while not row[top] & talon:
            top -= 1
        key = shape << 52 | wanted
        if redeals:  # an earlier top turns other groups, so it is another position
            key = ~(key << 10 | top << 4 | redeals)
        end, lacking = self._known.get(key) or (len(row), 0)
        if end <= top:
            return lacking
        if up > self.most_up:
            self.most_up, self._best_trail = up, trail
            if not wanted:
                self.over = True
                raise _StopError
        if self._budget.spend() > self._end_of_turn:
            raise _StopError
        lacking = self._expand(shape, left, wanted, up, talon, top, redeals, trail, end, lacking)
        self._known[key] = top, lacking
        return lacking

    def _expand(
        self,
        shape: int,
        left: int,
        wanted: int,
        up: int,
        talon: int,
        top: int,
        redeals: int,
        trail: _Trail,
        end: int,
        lacking: int,
    ) -> int:
        """Try each step. From the place `end` on, the talon is known to fail for `lacking`."""
        if left and not redeals:
            goal = self.most_up + 1 - up
            below = self._bound.falls_short(shape, left, wanted, talon, top, goal)
            if below is not None:
                return below
        numbering, columns, visit = self._numbering, self._columns, self._visit
        kinds, guests, next_in_suit = numbering.kinds, numbering.guests, numbering.next_in_suit
        safe = self._game.safe_cards(wanted)
        steps, fitting = columns.steps(shape, left, wanted, safe)
        for new, rest, card, place in steps:
            way = trail, card, place, redeals
            if place == UP:
                after = wanted ^ BIT[card] | next_in_suit[card]
                below = visit(new, rest, after, up + 1, talon, top, redeals, way)
                if fitting is None or not below & guests[card]:
                    return below
            else:
                below = visit(new, rest, wanted, up, talon, top, redeals, way)
                if not below & kinds[card]:
                    return below
            lacking |= below
        assert fitting is not None
        lacking |= columns.lacking(shape, left, wanted, fitting)

        row = self._row.cards
        places: Sequence[int]
        if redeals:
            places = self._row.rest_of_pass(talon, top, self._draw_sizes[redeals])
            harmless = self._draw_sizes[redeals - 1] == 1
        else:
            places, harmless = range(top, end), True
        useful, passed = (wanted | fitting) & talon, 0
        for at in places:
            bit = row[at]
            if not bit & useful:
                passed |= bit
                continue
            card = bit.bit_length() - 1
            if bit & wanted:
                after, way = wanted ^ bit | next_in_suit[card], (trail, card, UP, redeals)
                below = visit(shape, left, after, up + 1, talon ^ bit, at, redeals, way)
                if harmless and (bit & safe or not below & guests[card]):
                    break
                lacking |= below | bit & ~fitting
            if bit & fitting:
                new, way = columns.with_card(shape, card), (trail, card, ANY_COLUMN, redeals)
                below = visit(new, left, wanted, up, talon ^ bit, at, redeals, way)
                if harmless and not below & kinds[card]:
                    break
                lacking |= below
        else:
            if redeals:
                lacking |= visit(shape, left, wanted, up, talon, 0, redeals - 1, trail)
            return lacking | passed & talon
        return below if at == top else lacking | below | passed & talon
