"""The odds of the endings, and which is best."""

from math import log

from canfield.solver.coach.estimates import SMALLEST_LEARNT_RESERVE
from canfield.solver.coach.features import symmetry_of
from canfield.solver.coach.network import Network
from canfield.solver.coach.three_passes.features import describe
from canfield.solver.coach.three_passes.search import Tree, find_endings, finds_a_win
from canfield.solver.coach.three_passes.steps import LEFT, PASS, TALON, WANTED, WASTE, Known, Node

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
