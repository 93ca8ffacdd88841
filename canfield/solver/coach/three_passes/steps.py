"""The game as sets of cards, as in the solver's set view, but with the clicks on the stock."""

from typing import Final, NamedTuple

from canfield.solver.coach.features import next_in_suit
from canfield.solver.search.bitset.card_sets import ALL, FIRST_TWINS, children, parents, with_twins

LAST_PASS = 2
"""Passes are counted from 0."""
GOES_UP = 1 << 52
CLICKS = 0
"""A step is CLICKS, or a card as a set of one, plus GOES_UP unless it is built."""

Node = tuple[int, int, int, int, int, int, int, int]
"""A plain tuple, for speed: `table`, `bottoms`, `tops`, `wanted` and `left` as in the set view,
then the set of the talon's cards, the size of the waste, and the pass."""
TABLE: Final = 0
WANTED: Final = 3
LEFT: Final = 4
TALON: Final = 5
WASTE: Final = 6
PASS: Final = 7


class Known(NamedTuple):
    """What holds until the next card is shown. Each card is a set of one."""

    order: list[int]
    """The talon's seen cards: the waste from the bottom, then the stock from the top."""
    unseen_in_stock: int
    unseen: int
    """The set of the unseen cards, in the stock or in the reserve."""
    top: int
    """The reserve's top card, or 0."""
    left: int


def successors(node: Node, known: Known) -> list[tuple[int, Node]]:
    """Each step and where it leads; only one when a card can go up safely. No draw shows a card."""
    table, bottoms, tops, wanted, left, talon, waste, lap = node
    top = known.top if left else 0
    uncovered, fitting = openings(node)
    found = []

    cards = (table & uncovered | top) & wanted
    safe = cards & ~with_twins(parents(table | talon | top | known.unseen))
    if safe:
        cards = safe & -safe
    while cards:
        card = cards & -cards
        cards ^= card
        if card == top:
            columns, rest = (table, bottoms, tops), left - 1
        elif left and card & bottoms:
            refilled = card | top
            columns = table ^ refilled, bottoms ^ refilled, tops - unit(card) + unit(top)
            rest = left - 1
        else:
            columns, rest = (table ^ card, bottoms, tops - unit(card) + parents(unit(card))), left
        after = wanted ^ card | next_in_suit(card)
        found.append((card | GOES_UP, make_node(columns, after, rest, talon, waste, lap)))
    if safe:
        return found

    # Building the reserve's card, or moving a whole column, brings that card into the columns.
    cards = (bottoms | top) & fitting
    while cards:
        card = cards & -cards
        cards ^= card
        columns = table | top, (bottoms | top) ^ card, tops - parents(unit(card)) + unit(top)
        found.append((card, make_node(columns, wanted, left - 1, talon, waste, lap)))

    order = [card for card in known.order if card & talon]
    card = order[waste - 1] if waste else 0
    if card & wanted:
        columns, after = (table, bottoms, tops), wanted ^ card | next_in_suit(card)
        found.append(
            (card | GOES_UP, make_node(columns, after, left, talon ^ card, waste - 1, lap))
        )
    if card & fitting:
        columns = table | card, bottoms, tops - parents(unit(card)) + unit(card)
        found.append((card, make_node(columns, wanted, left, talon ^ card, waste - 1, lap)))

    # Other moves can as well be made before clicks, so these go on to a card that can be played.
    size = len(order) + known.unseen_in_stock
    while (waste < size or lap < LAST_PASS) and not _draw_shows(waste, lap, len(order), size):
        waste, lap = clicked(waste, lap, size)
        useful = waste > 0 and order[waste - 1] & (wanted | fitting) != 0
        if useful or _draw_shows(waste, lap, len(order), size):
            found.append((CLICKS, (table, bottoms, tops, wanted, left, talon, waste, lap)))
            break
    return found


def clicked(waste: int, lap: int, size: int) -> tuple[int, int]:
    """The size of the waste and the pass after a click, with `size` cards in the talon."""
    if waste == size:
        return 0, lap + 1
    return min(waste + draw_size(lap), size), lap


def draw_size(lap: int) -> int:
    return LAST_PASS + 1 - lap


def shows_reserve_card(node: Node, known: Known) -> bool:
    return 0 < node[LEFT] < known.left


def next_draw_shows(node: Node, known: Known) -> bool:
    size = node[TALON].bit_count()
    return _draw_shows(node[WASTE], node[PASS], size - known.unseen_in_stock, size)


def openings(node: Node) -> tuple[int, int]:
    """The cards that can be uncovered, and those that can be added to the columns."""
    table, _, tops, _, left, _, _, _ = node
    if left:
        return with_twins(tops), children(with_twins(tops))
    # Columns now join and split freely, so take them as joined wherever they can be.
    present = (table | table >> 1) & FIRST_TWINS | table & table << 1 & ~FIRST_TWINS
    if (present & ~children(present)).bit_count() < 4:
        return ALL, ALL
    return with_twins(present & ~parents(present)), with_twins(children(present) & ~present)


def unit(card: int) -> int:
    """One card of this kind, in an integer that holds a two-bit count for each kind."""
    return (card | card >> 1) & FIRST_TWINS


def _draw_shows(waste: int, lap: int, seen: int, size: int) -> bool:
    return seen < min(waste + draw_size(lap), size)


def make_node(
    columns: tuple[int, int, int], wanted: int, left: int, talon: int, waste: int, lap: int
) -> Node:
    table, bottoms, tops = columns
    if not left:  # they no longer matter, and would tell equal nodes apart
        bottoms = tops = 0
    return table, bottoms, tops, wanted, left, talon, waste, lap
