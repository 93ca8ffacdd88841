"""What greedy play would do with the rest of the passes, if no card came out of the reserve."""

from typing import NamedTuple

from canfield.solver.coach.features import next_in_suit
from canfield.solver.coach.three_passes.steps import (
    LAST_PASS,
    Known,
    Node,
    draw_size,
    next_draw_shows,
    unit,
)
from canfield.solver.search.bitset.card_sets import children, parents, with_twins


class Moment(NamedTuple):
    """Just before a click on the stock, or at the end."""

    placed: int
    """The set of the cards that have had a place so far."""
    freed: int
    """How many columns have been emptied."""
    talon: int
    lap: int


def outlook(start: Node, known: Known) -> tuple[list[Moment], Node]:
    """A moment for each number of clicks, and the last node. Unseen cards are never played."""
    table, bottoms, tops, wanted, left, talon, waste, lap = start
    cards = [card for card in known.order if card & talon] + [0] * known.unseen_in_stock
    size, turned, placed, freed = len(cards), waste, 0, 0
    may_play = left < known.left or not next_draw_shows(start, known)
    moments = []
    while True:
        while may_play:
            fitting, can_go_up = children(with_twins(tops)), table & with_twins(tops) & wanted
            placed |= fitting | wanted
            top = cards[waste - 1] if waste else 0
            if bottoms & fitting:
                card = _lowest(bottoms & fitting)
                bottoms, tops, freed = bottoms ^ card, tops - parents(unit(card)), freed + 1
            elif bottoms & can_go_up:
                card = _lowest(bottoms & can_go_up)
                table, bottoms, tops = table ^ card, bottoms ^ card, tops - unit(card)
                wanted, freed = wanted ^ card | next_in_suit(card), freed + 1
            elif top & wanted:
                wanted, talon, waste = wanted ^ top | next_in_suit(top), talon ^ top, waste - 1
            elif top & fitting:
                table, tops = table | top, tops - parents(unit(top)) + unit(top)
                talon, waste = talon ^ top, waste - 1
            elif can_go_up:
                card = _lowest(can_go_up)
                table, tops = table ^ card, tops - unit(card) + parents(unit(card))
                wanted = wanted ^ card | next_in_suit(card)
            else:
                break
        moments.append(Moment(placed, freed, talon, lap))
        if turned == size:
            if lap == LAST_PASS:
                return moments, (table, bottoms, tops, wanted, left, talon, waste, lap)
            size, turned, waste, lap = waste, 0, 0, lap + 1
        for _ in range(min(draw_size(lap), size - turned)):
            cards[waste] = cards[turned]
            waste, turned = waste + 1, turned + 1
        may_play = True


def _lowest(cards: int) -> int:
    return cards & -cards
