"""The game as the search sees it. A *step* sends one card up or builds it, clicks included."""

from typing import Any, NamedTuple

from canfield.rules import Move, Position
from canfield.solver.bitset.card_sets import BIT
from canfield.solver.family.column_lists import ColumnLists
from canfield.solver.family.column_sets import ColumnSets, sets_are_exact
from canfield.solver.family.numbering import numbering_of
from canfield.solver.family.steps import ANY_COLUMN, EMPTY_COLUMN, UP, Columns, Path, steps_along
from canfield.solver.family.talon import CursorKey, Cursors
from canfield.solver.real_columns import RealColumns

Node = tuple[int, Any, int, int, bytes, CursorKey, int, int | None, Path]
"""A plain tuple, which is several times faster to make than a named one:

score    lower is more promising; nodes sort by it
shape    the columns
wanted   the set of the cards that the foundations take next; 0 when the game is won
left     the size of the reserve
talon    waste and stock
cursor   where the clicks have got to
untried  the flags of the talon's cards that are still to be tried from here
fitting  None, unless only talon cards are left to try: then the cards that the columns take
path     the way here
"""


class _Costs(NamedTuple):
    """What adds to a node's score."""

    step: int
    click: int
    card_up: int
    reserve_card: int
    talon_card: int
    low_talon_card: int
    """For each rank by which it is below the last."""


# With free redeals a win is easy to find, and a short one is wanted. Without, the talon's low
# cards are the danger: once passed over, they hold up their suits.
_FREE_REDEALS = _Costs(1, click=1, card_up=0, reserve_card=0, talon_card=-3, low_talon_card=0)
_LIMITED_PASSES = _Costs(0, click=0, card_up=-1, reserve_card=-10, talon_card=-6, low_talon_card=-1)


class Game:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.numbering = numbering = numbering_of(position)
        self.cursors = Cursors(position)
        view = ColumnSets if sets_are_exact(position) else ColumnLists
        self._columns: Columns[Any] = view(position, numbering)
        self._safe_cards: dict[int, int] = {}
        self._costs = costs = _FREE_REDEALS if position.rules.passes is None else _LIMITED_PASSES
        self._talon_costs = [
            costs.step + costs.talon_card + costs.low_talon_card * (12 - height)
            for height in numbering.height
        ]

    def start(self) -> Node:
        position, numbers, cursor = self.position, self.numbering.numbers, self.cursors.start
        wanted = self.numbering.wanted(position)
        talon = numbers(position.waste + position.stock[::-1])
        left, untried = len(position.reserve), self.cursors[cursor].flags
        return 0, self._columns.start, wanted, left, talon, cursor, untried, None, None

    def successors(self, node: Node) -> list[Node]:
        """The nodes one step on, but for the next useful card of the talon only.

        If there are others, the last node is this one again, clicked on to the second.
        """
        score, shape, wanted, left, talon, cursor, untried, fitting, path = node
        per_step, per_click, per_card_up, per_reserve_card, _, _ = self._costs
        next_in_suit, cursors = self.numbering.next_in_suit, self.cursors
        safe = self._safe_cards.get(wanted)
        if safe is None:
            safe = self._safe_cards[wanted] = self._unneeded(wanted)
        found: list[Node] = []

        if fitting is None:
            steps, fitting = self._columns.steps(shape, left, wanted, safe)
            for new, rest, card, place in steps:
                cost, after = score + per_step + per_reserve_card * (left - rest), wanted
                if place == UP:
                    cost, after = cost + per_card_up, wanted ^ BIT[card] | next_in_suit[card]
                way = path, card, place, cursor
                found.append((cost, new, after, rest, talon, cursor, untried, None, way))
            if fitting is None:
                return found

        useful, played = wanted | fitting, False
        for at, flag, clicks, on_top, taken, harmless in cursors[cursor][0]:
            card = talon[at]
            bit = BIT[card]
            if not bit & useful:
                continue
            forced = harmless and bit & safe
            if forced and not clicks:
                found.clear()
            if flag & untried:
                cost = score + per_click * clicks
                if played:
                    found.append((cost, shape, wanted, left, talon, on_top, untried, fitting, path))
                    break
                played, untried = True, untried ^ flag
                cost += self._talon_costs[card]
                others, flags = talon[:at] + talon[at + 1 :], cursors[taken][1]
                if bit & wanted:
                    after, way = wanted ^ bit | next_in_suit[card], (path, card, UP, taken)
                    found.append(
                        (cost + per_card_up, shape, after, left, others, taken, flags, None, way)
                    )
                if bit & fitting and not forced:
                    for new, place in self._columns.placings(shape, card):
                        way = path, card, place, taken
                        found.append((cost, new, wanted, left, others, taken, flags, None, way))
            if forced:
                break
        return found

    def moves(self, path: Path) -> list[Move]:
        """The moves along a path, without regard to the automatic finish."""
        position, numbers, steps = self.position, self.numbering.numbers, steps_along(path)
        columns = RealColumns(
            map(numbers, position.columns),
            numbers(position.reserve),
            self.numbering.guests,
            (card for card, place, _ in steps if place == UP),
            refills=position.rules.refills,
        )
        before = self.cursors.start
        for card, place, after in steps:
            clicks, before = self.cursors.clicks(before, after), after
            if place in (UP, ANY_COLUMN):
                columns.play(card, clicks, goes_up=place == UP)
            else:
                columns.play_onto(card, clicks, None if place == EMPTY_COLUMN else place)
        return columns.moves

    def _unneeded(self, wanted: int) -> int:
        """The wanted cards on which only such cards, or cards that are up, could lie."""
        numbering = self.numbering
        guests = numbering.rest_of_suits(wanted) & numbering.buildable
        safe, before = 0, None
        while safe != before:
            safe, before = wanted & ~numbering.whole_kinds(numbering.parents(guests & ~safe)), safe
        return safe
