"""The ways to show another card, the greediest first, and which is best.

An *ending* is a node that shows a reserve card, or whose next draw shows cards.
"""

from heapq import heappop, heappush
from math import log

from canfield.solver.coach.estimates import SMALLEST_LEARNT_RESERVE
from canfield.solver.coach.features import symmetry_of
from canfield.solver.coach.network import Network
from canfield.solver.coach.three_passes.features import describe
from canfield.solver.coach.three_passes.steps import (
    CLICKS,
    GOES_UP,
    LEFT,
    PASS,
    TALON,
    WANTED,
    WASTE,
    Known,
    Node,
    next_draw_shows,
    shows_reserve_card,
    successors,
)

Tree = list[tuple[int, Node, int]]
"""Each node, between the step to it and its parent's index. The start comes first."""

_EFFORT_PER_ENDING = 4
# What a step costs, as a departure from greedy play.
_COLUMN_CARD_COST = 1
_DEFERRED_COLUMN_CARD_COST = 3
_DRAWING_PAST_COST = 2
_LEAVING_THE_RESERVE_COST = 3

Rated = tuple[float, float, int]
"""An ending's worth, its odds and its index in the tree."""

_MOST_RIVALS = 8
_EFFORT_PER_CARD = 24, 150
_POSITIONS_PER_CARD = 1_500
_SLIGHT_ODDS = 0.003
_TRUST_IN_THE_FIRST_RATING = 0.3
# The network tells positions apart better than it does moves. These settle its near ties.
_COST_PER_TALON_CARD = 0.03
_COST_PER_RESERVE_CARD = 0.1
_COST_PER_WASTE_CARD = 0.025
_COST_PER_PASS = 1.0


def find_endings(
    start: Node, known: Known, effort: tuple[int, int]
) -> tuple[Tree, list[int], bool]:
    """The tree, its endings' indexes, and whether it is whole.

    `effort` is how many nodes may be expanded: as a rule, and while nothing has been found. A step
    is *deferred* when it could have come before the one that it follows. A deferred ending is
    dropped: showing the card first leaves every choice open.
    """
    tree, met, spent = [(CLICKS, start, -1)], {start}, 0
    endings = [0] * int(next_draw_shows(start, known))
    queue = [
        (0, 0, 0, 0)
    ]  # cost, minus the index, the cards that its parent could send up or build
    while queue and spent < (effort[0] if endings else effort[1]):
        cost, minus_index, earlier_ups, earlier_builds = heappop(queue)
        parent, spent = tree[-minus_index][1], spent + 1
        steps = successors(parent, known)
        ups = builds = 0
        can_show = can_play_waste = False
        for step, node in steps:
            can_show |= shows_reserve_card(node, known)
            if node[TALON] != parent[TALON]:
                can_play_waste = True
            elif step & GOES_UP:
                ups |= step ^ GOES_UP
            else:
                builds |= step
        for step, node in steps:
            is_last = shows_reserve_card(node, known)
            deferred = step & (earlier_ups if step & GOES_UP else earlier_builds) != 0
            if node in met or (is_last and deferred):
                continue
            met.add(node)
            tree.append((step, node, -minus_index))
            if is_last or next_draw_shows(node, known):
                endings.append(len(tree) - 1)
                spent += _EFFORT_PER_ENDING
            if not is_last:
                extra = _LEAVING_THE_RESERVE_COST * can_show
                if step == CLICKS:
                    extra += _DRAWING_PAST_COST * can_play_waste
                elif node[TALON] == parent[TALON] and len(steps) > 1:
                    extra += _DEFERRED_COLUMN_CARD_COST if deferred else _COLUMN_CARD_COST
                heappush(queue, (cost + extra, 1 - len(tree), ups, builds))
    return tree, endings, len(queue) == 0


def finds_a_win(start: Node, known: Known, positions: int) -> bool:
    """A depth-first search, when the only unseen card is the reserve's last."""
    last_card = Known(known.order, 0, 0, known.unseen, 1)
    stack, met = [start], {start}
    while stack and len(met) < positions:
        node = stack.pop()
        if not node[WANTED]:
            return True
        for _, after in successors(node, known if node[LEFT] == known.left else last_card)[::-1]:
            if after not in met:
                met.add(after)
                stack.append(after)
    return False


def ranked(network: Network, tree: Tree, endings: list[int], known: Known) -> list[Rated]:
    """The best first."""
    rated = []
    for index in endings:
        node = tree[index][1]
        odds = network_odds(network, node, known)
        worth = log((odds + 1e-9) / (1 - odds + 1e-9)) - _cost(node)
        rated.append((worth, odds, index))
    return sorted(rated)[::-1]


def network_odds(network: Network, node: Node, known: Known) -> float:
    sets, numbers = describe(node, known)
    return network.odds(sets, numbers, symmetry_of(node[WANTED]))


def ranked_further(network: Network, tree: Tree, rated: list[Rated], known: Known) -> list[Rated]:
    """With the stock seen: the best few again, by `odds_one_card_further`."""
    rivals = []
    for worth, _, index in rated[:_MOST_RIVALS]:
        odds = odds_one_card_further(network, tree[index][1], known)
        rivals.append((log(odds + _SLIGHT_ODDS) + _TRUST_IN_THE_FIRST_RATING * worth, odds, index))
    return sorted(rivals)[::-1]


def odds_one_card_further(network: Network, node: Node, known: Known) -> float:
    """The mean of a short search for each reserve card that the ending may show."""
    total, cards = 0.0, known.unseen
    while cards:
        card = cards & -cards
        cards ^= card
        shown = Known(known.order, 0, known.unseen ^ card, card, node[LEFT])
        if node[LEFT] < SMALLEST_LEARNT_RESERVE:
            total += finds_a_win(node, shown, _POSITIONS_PER_CARD)
        else:
            tree, endings, _ = find_endings(node, shown, _EFFORT_PER_CARD)
            total += ranked(network, tree, endings, shown)[0][1] if endings else 0.0
    return total / known.unseen.bit_count()


def _cost(node: Node) -> float:
    return (
        _COST_PER_TALON_CARD * node[TALON].bit_count()
        + _COST_PER_RESERVE_CARD * node[LEFT]
        + _COST_PER_WASTE_CARD * node[WASTE]
        + _COST_PER_PASS * node[PASS]
    )
