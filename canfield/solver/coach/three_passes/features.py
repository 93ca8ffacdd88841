"""What the network is told about an ending: as many sets and numbers as under the other rules.

Any change here calls for new weights.
"""

from canfield.solver.coach.features import NUMBER_RANGE
from canfield.solver.coach.three_passes.outlook import Moment, outlook
from canfield.solver.coach.three_passes.steps import LAST_PASS, TALON, Known, Node
from canfield.solver.search.bitset.card_sets import children, with_twins

_HORIZONS = 2, 6, 14, 99  # in clicks
_CLICKS_WORTH_WAITING = 30


def describe(node: Node, known: Known) -> tuple[list[int], list[int]]:
    table, bottoms, tops, wanted, left, talon, waste, lap = node
    showing, unseen = known.top if left == known.left else 0, known.unseen
    size, hidden = talon.bit_count(), left - (showing != 0)
    last_waste = sum([card for card in known.order if card & talon][:waste]) * (lap == LAST_PASS)
    pairs = _share(children(with_twins(unseen)), unseen, hidden)
    sets = [table, bottoms, table & with_twins(tops), wanted, unseen, showing, last_waste]
    numbers = [left, size // 3, 5 * lap + (size - waste + 7) // 9, (size - waste + 2) // 3]
    numbers.extend((table.bit_count() // 2, pairs))

    moments, end = outlook(node, known)
    placed = 0
    for level, clicks in enumerate(_HORIZONS):
        moment = moments[min(clicks, len(moments) - 1)]
        sets.append(moment.placed & unseen & ~placed)
        placed = moment.placed
        played = (talon ^ moment.talon).bit_count() // (level + 1)
        numbers.extend((_share(placed, unseen, 12), min(moment.freed, 3) + 4 * min(played, 3)))

    in_this_pass = talon ^ [it.talon for it in moments if it.lap == lap][-1]
    end_table, end_bottoms, _, end_wanted, _, _, end_waste, _ = end
    sets.extend((in_this_pass, end[TALON] & ~unseen, end_table & ~table, end_wanted, end_bottoms))
    numbers.extend((in_this_pass.bit_count(), _share(~placed, unseen, hidden), end_waste // 2))
    numbers.extend((end_table.bit_count() // 2, 2 * bool(known.unseen_in_stock) + bool(showing)))
    numbers.append(len([it for it in moments if not it.freed]) // 3 + 15 * (not moments[-1].freed))
    numbers.append(len([it for it in moments if not it.placed & showing]) // 3 if showing else 15)
    numbers.append(_promptness(moments, unseen))
    return sets, [min(number, NUMBER_RANGE - 1) for number in numbers]


def _share(cards: int, unseen: int, out_of: int) -> int:
    return out_of * (cards & unseen).bit_count() // max(unseen.bit_count(), 1)


def _promptness(moments: list[Moment], unseen: int) -> int:
    """The higher, the sooner an unseen card would find a place."""
    total = 0
    for clicks in range(_CLICKS_WORTH_WAITING):
        moment = moments[min(clicks, len(moments) - 1)]
        total += (unseen if moment.freed else unseen & moment.placed).bit_count()
    return total // (2 * max(unseen.bit_count(), 1))
