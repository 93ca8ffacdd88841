"""The game as the search sees it: sets of cards instead of columns, and no clicks on the stock.

A *step* takes one card to the foundations or builds it in the columns. Clicks, and moves that only
rearrange the columns, are left for `write_out` to add. The manual's solver page explains why this
game is won exactly when the real one is.
"""

from typing import Final

from canfield.solver.search.bitset.card_sets import (
    ALL,
    BIT,
    CARDS,
    FIRST_TWINS,
    HEIGHT,
    NEXT_IN_SUIT,
    PARENT_UNIT,
    UNIT,
    NumberedPosition,
    children,
    members,
    parents,
    set_of,
    with_twins,
)

UP = 64
"""A step is a byte: its card, plus UP when that goes to the foundations."""

Talon = tuple[int, ...]
"""Each card as a set of one, so that `sum` of a slice is a set."""

Node = tuple[int, bytes, int, int, int, int, int, Talon, int, int]
"""A plain tuple, which is several times faster to make than a named one:

score     moves made so far, plus an estimate for the talon; nodes sort by it
steps     the way here
table     the set of the cards in the columns
bottoms   the set of those that lie on no other; unused once the reserve is empty
tops      how many cards of each kind are uncovered; likewise
wanted    the set of the cards that the foundations take next; 0 when the game is won
left      the size of the reserve
talon     waste and stock
waste     how many of the talon's cards are in the waste
playable  the set of the talon's cards that clicks can uncover
"""
SCORE: Final = 0
STEPS: Final = 1
TABLE: Final = 2
WANTED: Final = 5
LEFT: Final = 6
TALON: Final = 7

MOVES_PER_TALON_CARD = 3
_BUILD = [bytes([card]) for card in CARDS]
_SEND_UP = [bytes([card + UP]) for card in CARDS]
_REST_OF_SUIT = [
    sum(BIT[(card + 28 * step) % 52] for step in range(13 - HEIGHT[card])) for card in CARDS
]


def playable_cards(talon: Talon, waste: int, draw: int) -> int:
    """The cards that come to the top of the waste in the rest of this pass, or in a fresh one."""
    if not talon:
        return 0
    cards = sum(talon[draw - 1 :: draw]) | talon[-1]
    return cards | sum(talon[waste - 1 :: draw]) if waste % draw else cards


class SafeCards(dict[int, int]):
    """Maps the cards that the foundations want to those among them that no column needs.

    A card is not needed when each card that could lie on it is up already, or is itself wanted
    and not needed.
    """

    def __init__(self, buildable: int) -> None:
        super().__init__()
        self._buildable = buildable

    def __missing__(self, wanted: int) -> int:
        in_play = sum(_REST_OF_SUIT[card] for card in members(wanted))
        safe = 0
        while True:
            needed = with_twins(parents(in_play & ~safe & self._buildable))
            if wanted & ~needed == safe:
                self[wanted] = safe
                return safe
            safe = wanted & ~needed


class SetView:
    def __init__(self, numbered: NumberedPosition, click_cost: int = 1) -> None:
        """A click on the stock adds `click_cost` to the score, and any other move 1."""
        self.numbered = numbered
        self._click_cost = click_cost
        self.safe_cards = SafeCards(numbered.buildable)
        self._reserve = numbered.reserve
        self._draw = numbered.cards_per_draw
        self._buildable = numbered.buildable

    def start(self) -> Node:
        numbered = self.numbered
        columns = [column for column in numbered.columns if column]
        talon = tuple(BIT[card] for card in numbered.talon)
        return (
            MOVES_PER_TALON_CARD * len(talon),
            b"",
            sum(map(set_of, columns)),
            set_of(column[0] for column in columns),
            sum(UNIT[column[-1]] for column in columns),
            numbered.wanted,
            len(numbered.reserve),
            talon,
            numbered.waste_size,
            playable_cards(talon, numbered.waste_size, self._draw),
        )

    def successors(self, node: Node) -> list[Node]:
        """The nodes one step on; only one when a card can go up safely.

        This is the hot loop: sets are taken apart in place, highest card first.
        """
        score, steps, table, bottoms, tops, wanted, left, talon, waste, playable = node
        if left:
            uncovered = ((tops | tops >> 1) & FIRST_TWINS) * 3
            fitting = (uncovered >> 2 | (uncovered & 3) << 50) & self._buildable
            top = self._reserve[left - 1]
            top_bit = BIT[top]
        else:
            uncovered, fitting = self._openings_without_reserve(table)
            bottoms = tops = top = top_bit = 0
        found: list[Node] = []
        score += 1

        cards = (table & uncovered | top_bit) & wanted
        safe = cards and cards & self.safe_cards[wanted]
        if safe:
            cards = safe & -safe
        while cards:
            card = cards.bit_length() - 1
            bit = BIT[card]
            cards ^= bit
            if bit == top_bit:
                columns, rest = (table, bottoms, tops), left - 1
            elif bit & bottoms:
                refilled = bit | top_bit
                columns = table ^ refilled, bottoms ^ refilled, tops - UNIT[card] + UNIT[top]
                rest = left - 1
            else:
                columns, rest = (table ^ bit, bottoms, tops - UNIT[card] + PARENT_UNIT[card]), left
            after = wanted ^ bit | NEXT_IN_SUIT[card]
            way = steps + _SEND_UP[card]
            # At the very end, low cards first: that is the order of the automatic finish.
            cost = score if left or talon else score + HEIGHT[card]
            found.append((cost, way, *columns, after, rest, talon, waste, playable))
        if safe:
            return found

        # Building the reserve's card, or moving a whole column, brings that card into the columns.
        cards = (bottoms | top_bit) & fitting
        while cards:
            card = cards.bit_length() - 1
            bit = BIT[card]
            cards ^= bit
            ends = tops - PARENT_UNIT[card] + UNIT[top]
            columns = table | top_bit, (bottoms | top_bit) ^ bit, ends
            way = steps + _BUILD[card]
            found.append((score, way, *columns, wanted, left - 1, talon, waste, playable))

        cards = playable & (wanted | fitting)
        draw, size, click_cost = self._draw, len(talon), self._click_cost
        score -= MOVES_PER_TALON_CARD
        while cards:
            card = cards.bit_length() - 1
            bit = BIT[card]
            cards ^= bit
            at = talon.index(bit)
            others = talon[:at] + talon[at + 1 :]
            reach = playable_cards(others, at, draw)
            # Count the clicks, rounding up: on through the stock, or to its end and round again.
            ahead = at + 1 - waste
            if ahead >= 0 and (not ahead % draw or at + 1 == size):
                cost = score - -ahead // draw * click_cost
            else:
                cost = score + (2 + at // draw - (waste - size) // draw) * click_cost
            if bit & wanted:
                after = wanted ^ bit | NEXT_IN_SUIT[card]
                way = steps + _SEND_UP[card]
                found.append((cost, way, table, bottoms, tops, after, left, others, at, reach))
            if bit & fitting:
                columns = table | bit, bottoms, tops - PARENT_UNIT[card] + UNIT[card]
                way = steps + _BUILD[card]
                found.append((cost, way, *columns, wanted, left, others, at, reach))
        return found

    def _openings_without_reserve(self, table: int) -> tuple[int, int]:
        """The cards that can be uncovered, and those that can be added to the columns.

        Columns now join and split freely, so take them as joined wherever they can be.
        """
        # One bit for a kind's first card in the columns, the other for its second.
        present = (table | table >> 1) & FIRST_TWINS | table & table << 1 & ~FIRST_TWINS
        places = children(present) & self._buildable
        if (present & ~places).bit_count() < len(self.numbered.columns):
            return ALL, ALL
        covered = parents(present & self._buildable)
        return with_twins(present & ~covered), with_twins(places & ~present)
