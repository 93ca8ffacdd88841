"""What the network is told about an ending: as many sets and numbers as under the other rules.

Any change here calls for new weights.
"""

from typing import NamedTuple

from canfield.solver.coach.features import NUMBER_RANGE, next_in_suit
from canfield.solver.coach.three_passes.steps import (
    LAST_PASS,
    TALON,
    Known,
    Node,
    draw_size,
    next_draw_shows,
    unit,
)
from canfield.solver.search.bitset.card_sets import children, parents, with_twins

_HORIZONS = 2, 6, 14, 99  # in clicks
_CLICKS_WORTH_WAITING = 30


class Snapshot(NamedTuple):
    """Of greedy play, just before a click on the stock, or at the end."""

    placed: int
    """The set of the cards that have had a place so far."""
    freed: int
    """How many columns have been emptied."""
    talon: int
    lap: int


def describe(node: Node, known: Known) -> tuple[list[int], list[int]]:
    table, bottoms, tops, wanted, left, talon, waste, lap = node
    showing, unseen = known.top if left == known.left else 0, known.unseen
    size, hidden = talon.bit_count(), left - (showing != 0)
    last_waste = sum([card for card in known.order if card & talon][:waste]) * (lap == LAST_PASS)
    pairs = _share(children(with_twins(unseen)), unseen, hidden)
    sets = [table, bottoms, table & with_twins(tops), wanted, unseen, showing, last_waste]
    numbers = [left, size // 3, 5 * lap + (size - waste + 7) // 9, (size - waste + 2) // 3]
    numbers.extend((table.bit_count() // 2, pairs))

    snapshots, end = _greedy_playout(node, known)
    placed = 0
    for level, clicks in enumerate(_HORIZONS):
        snapshot = snapshots[min(clicks, len(snapshots) - 1)]
        sets.append(snapshot.placed & unseen & ~placed)
        placed = snapshot.placed
        played = (talon ^ snapshot.talon).bit_count() // (level + 1)
        numbers.extend((_share(placed, unseen, 12), min(snapshot.freed, 3) + 4 * min(played, 3)))

    in_this_pass = talon ^ [it.talon for it in snapshots if it.lap == lap][-1]
    end_table, end_bottoms, _, end_wanted, _, _, end_waste, _ = end
    sets.extend((in_this_pass, end[TALON] & ~unseen, end_table & ~table, end_wanted, end_bottoms))
    numbers.extend((in_this_pass.bit_count(), _share(~placed, unseen, hidden), end_waste // 2))
    numbers.extend((end_table.bit_count() // 2, 2 * bool(known.unseen_in_stock) + bool(showing)))
    numbers.append(
        len([it for it in snapshots if not it.freed]) // 3 + 15 * (not snapshots[-1].freed)
    )
    numbers.append(len([it for it in snapshots if not it.placed & showing]) // 3 if showing else 15)
    numbers.append(_promptness(snapshots, unseen))
    return sets, [min(number, NUMBER_RANGE - 1) for number in numbers]


def _share(cards: int, unseen: int, out_of: int) -> int:
    return out_of * (cards & unseen).bit_count() // max(unseen.bit_count(), 1)


def _promptness(snapshots: list[Snapshot], unseen: int) -> int:
    """The higher, the sooner an unseen card would find a place."""
    total = 0
    for clicks in range(_CLICKS_WORTH_WAITING):
        snapshot = snapshots[min(clicks, len(snapshots) - 1)]
        total += (unseen if snapshot.freed else unseen & snapshot.placed).bit_count()
    return total // (2 * max(unseen.bit_count(), 1))


def _greedy_playout(start: Node, known: Known) -> tuple[list[Snapshot], Node]:
    """What greedy play would do with the rest of the passes, if no card came out of the reserve.

    A snapshot for each number of clicks, and the last node. Unseen cards are never played.
    """
    table, bottoms, tops, wanted, left, talon, waste, lap = start
    cards = [card for card in known.order if card & talon] + [0] * known.unseen_in_stock
    size, turned, placed, freed = len(cards), waste, 0, 0
    may_play = left < known.left or not next_draw_shows(start, known)
    snapshots = []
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
        snapshots.append(Snapshot(placed, freed, talon, lap))
        if turned == size:
            if lap == LAST_PASS:
                return snapshots, (table, bottoms, tops, wanted, left, talon, waste, lap)
            size, turned, waste, lap = waste, 0, 0, lap + 1
        for _ in range(min(draw_size(lap), size - turned)):
            cards[waste] = cards[turned]
            waste, turned = waste + 1, turned + 1
        may_play = True


def _lowest(cards: int) -> int:
    return cards & -cards
