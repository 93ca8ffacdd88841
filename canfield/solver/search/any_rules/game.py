"""The game as the search sees it. A *step* sends one card up or builds it, clicks included."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any, NamedTuple

from canfield.rules import Move, Position
from canfield.solver.search.any_rules.columns import (
    ANY_COLUMN,
    EMPTY_COLUMN,
    UP,
    ColumnLinks,
    ColumnLists,
    Columns,
    ColumnSets,
    links_are_exact,
    sets_are_exact,
)
from canfield.solver.search.any_rules.numbering import Numbering, numbering_of
from canfield.solver.search.any_rules.talon import CursorKey, cursors_of
from canfield.solver.search.bitset.card_sets import BIT
from canfield.solver.search.lines import RealColumns

Step = tuple[int, int, CursorKey]
"""A card, its place, and the cursor afterwards. A place is a card, or one of those in `columns`."""
Path = tuple["Path", int, int, CursorKey] | None
"""The path so far and one more step, so that nodes share what they have in common.

Both are plain tuples for the same reason as `ColumnStep`.
"""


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


_STAGES = 27  # for each reserve card or pass


class Priorities(NamedTuple):
    """The order in which nodes are tried. It changes how soon a win is found, never a verdict.

    Within a stage, the node with the lowest score comes first. The numbers add to the score.
    """

    stage: Callable[[int, int, CursorKey], int]
    """From the size of the reserve, the number of cards up, and the cursor."""
    move: int
    card_up: int
    reserve_card: int
    talon_card: int
    low_talon_card: int
    """For each rank by which a card taken from the talon is below the last."""


def _by_cards_up(left: int, up: int, _cursor: CursorKey) -> int:
    return (52 - left) * _STAGES + up // 2


def _by_talon_size(left: int, _up: int, cursor: CursorKey) -> int:
    return (52 - left) * _STAGES + (52 - cursor[0]) // 3


def _by_cards_turned(left: int, up: int, cursor: CursorKey) -> int:
    size, waste, redeals = cursor
    if size > waste:
        return 3 * redeals * _STAGES + (52 - size + waste) // 2
    return (3 * redeals + 1) * _STAGES + (52 - size - left + up) // 2


SHORT_LINE = Priorities(
    _by_cards_up, move=1, card_up=0, reserve_card=0, talon_card=-3, low_talon_card=0
)
"""With free redeals: wins most games, and with few clicks."""
ANY_LINE = Priorities(
    _by_talon_size, move=1, card_up=-24, reserve_card=0, talon_card=0, low_talon_card=-2
)
"""With free redeals: wins more of the hard games, with more clicks."""
LIMITED_PASSES = Priorities(
    _by_cards_turned, move=0, card_up=-1, reserve_card=-10, talon_card=-6, low_talon_card=-1
)
"""Low cards are the danger: once passed over, they hold up their suits."""


class AnyRulesGame:
    def __init__(self, position: Position, priorities: Priorities) -> None:
        self.position = position
        self.priorities = priorities
        self.numbering = numbering = numbering_of(position)
        self.cursors = cursors_of(position)
        self._first_cursor = (len(position.stock + position.waste), len(position.waste), 0)
        self._columns = _quickest_view(position, numbering)
        self.safe_cards = cache(partial(_unneeded, numbering))
        self._talon_costs = [
            priorities.move + priorities.talon_card + priorities.low_talon_card * (12 - height)
            for height in numbering.height
        ]

    def start(self) -> Node:
        position, numbers, cursor = self.position, self.numbering.numbers, self._first_cursor
        wanted = self.numbering.wanted(position)
        talon = numbers(position.waste + position.stock[::-1])
        left, untried = len(position.reserve), self.cursors[cursor].flags
        return 0, self._columns.start, wanted, left, talon, cursor, untried, None, None

    def successors(self, node: Node) -> list[Node]:
        """The nodes one step on, but for the next useful card of the talon only.

        If there are others, the last node is this one again, clicked on to the second.
        """
        score, shape, wanted, left, talon, cursor, untried, fitting, path = node
        _, per_move, per_card_up, per_reserve_card, _, _ = self.priorities
        next_in_suit, cursors = self.numbering.next_in_suit, self.cursors
        safe = self.safe_cards(wanted)
        found: list[Node] = []

        if fitting is None:
            steps, fitting = self._columns.steps(shape, left, wanted, safe)
            for new, rest, card, place in steps:
                cost, after = score + per_move + per_reserve_card * (left - rest), wanted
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
                cost = score + per_move * clicks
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
        position, numbers, steps = self.position, self.numbering.numbers, _steps_along(path)
        columns = RealColumns(
            map(numbers, position.columns),
            numbers(position.reserve),
            self.numbering.guests,
            (card for card, place, _ in steps if place == UP),
            refills=position.rules.refills,
        )
        before = self._first_cursor
        for card, place, after in steps:
            clicks, before = self.cursors.clicks(before, after), after
            if place in (UP, ANY_COLUMN):
                columns.play(card, clicks, goes_up=place == UP)
            else:
                columns.play_onto(card, clicks, None if place == EMPTY_COLUMN else place)
        return columns.moves


def _quickest_view(position: Position, numbering: Numbering) -> Columns[Any]:
    if sets_are_exact(position):
        return ColumnSets(position, numbering)
    if links_are_exact(position):
        return ColumnLinks(position, numbering)
    return ColumnLists(position, numbering)


def _unneeded(numbering: Numbering, wanted: int) -> int:
    """The wanted cards on which only such cards, or cards that are up, could lie."""
    guests = numbering.rest_of_suits(wanted) & numbering.buildable
    safe, before = 0, None
    while safe != before:
        safe, before = wanted & ~numbering.whole_kinds(numbering.parents(guests & ~safe)), safe
    return safe


def _steps_along(path: Path) -> list[Step]:
    steps = []
    while path is not None:
        steps.append(path[1:])
        path = path[0]
    return steps[::-1]
