"""With the talon known: the ways to show the next reserve card, rated by the network.

The search takes the set view's steps, and stops at each one that shows a card. That node is an
*ending*. The rest of the reserve is only ever a set.
"""

from collections.abc import Iterator
from functools import cache
from heapq import heappop, heappush
from typing import NamedTuple

from canfield.rules import RuleSet, deal
from canfield.solver.coach.features import describe, symmetry_of
from canfield.solver.coach.network import network_for
from canfield.solver.search.bitset.card_sets import CARDS, number_cards
from canfield.solver.search.bitset.set_view import (
    LEFT,
    MOVES_PER_TALON_CARD,
    SCORE,
    STEPS,
    TABLE,
    TALON,
    WANTED,
    Node,
    SetView,
)

_MOST_REORDERINGS = 500
_EFFORT_PER_ENDING = 4
_DEFERRED_COST = 5


class Effort(NamedTuple):
    """How many positions a search may expand."""

    usual: int
    when_stuck: int


class Ending(NamedTuple):
    odds: float
    node: Node


def with_top_card(node: Node, card: int) -> Node:
    """The node for `view_for`, with this card on top of its reserve."""
    return (*node[:LEFT], card + 1, *node[TALON:])


@cache
def view_for(rules: RuleSet) -> SetView:
    """Its reserve is the whole deck, so that one view serves whichever card is on top."""
    return SetView(number_cards(deal(1, rules))._replace(reserve=tuple(CARDS)))


def rated_endings(rules: RuleSet, start: Node, hidden: int, effort: Effort) -> list[Ending]:
    """`start` comes from `with_top_card`, and `hidden` is the set of the cards under that one."""
    return [rated(rules, start, node, hidden) for node in _endings(view_for(rules), start, effort)]


def rated(rules: RuleSet, start: Node, node: Node, hidden: int) -> Ending:
    _, _, table, bottoms, tops, wanted, _, talon, _, playable = node
    buildable = view_for(rules).numbered.buildable
    inputs = describe(table, bottoms, tops, wanted, talon, playable, hidden, 0, buildable)
    return Ending(network_for(rules).odds(*inputs, symmetry_of(start[WANTED])), node)


def _endings(view: SetView, start: Node, effort: Effort) -> Iterator[Node]:
    """The most direct ways come first.

    A step is *deferred* when it could have come before the one that it follows. Chains of steps
    that each allow the next cost less, so they are searched much deeper. A deferred ending is
    dropped: showing the card first leaves every choice open.
    """
    # Plain tuples, as nodes are, for speed: cost, order of arrival, node, the steps open before it.
    queue: list[tuple[int, int, Node, set[int]]] = [(0, 0, start, set())]
    met: set[tuple[int, int, int, int]] = set()
    spent, allowed = 0, effort.when_stuck
    while queue and spent < allowed:
        cost, _, parent, earlier_steps = heappop(queue)
        spent += 1
        steps: set[int] = set()
        for node in view.successors(parent):
            _, way, table, bottoms, _, wanted, left, _, _, playable = node
            steps.add(way[-1])
            deferred, shows_card = way[-1] in earlier_steps, left < start[LEFT]
            key = table, bottoms, wanted, playable
            if (deferred and shows_card) or key in met:
                continue
            met.add(key)
            if shows_card:
                spent, allowed = spent + _EFFORT_PER_ENDING, effort.usual
                yield node
            else:
                heappush(queue, (cost + (_DEFERRED_COST if deferred else 1), len(met), node, steps))


def draws_between(start: Node, node: Node) -> int:
    """In a view where a click counts as one move."""
    played = len(start[TALON]) - len(node[TALON])
    moves = node[SCORE] - start[SCORE] + MOVES_PER_TALON_CARD * played
    return moves - (len(node[STEPS]) - len(start[STEPS]))


def with_fewest_draws(view: SetView, start: Node, ending: Node) -> Node:
    """The same steps, in the order that draws least. In a tie, the nearer to its own wins."""
    steps, most = ending[STEPS], draws_between(start, ending)
    queue: list[tuple[int, tuple[int, ...], Node]] = [(0, (), start)]
    met: set[object] = set()
    while queue and len(met) < _MOST_REORDERINGS:
        _, order, node = heappop(queue)
        if node[LEFT] < start[LEFT]:
            if _is_as_good(node, ending):
                return node
        elif node[TABLE:] not in met:
            met.add(node[TABLE:])
            for after in view.successors(node):
                step, draws = after[STEPS][-1], draws_between(start, after)
                if step in steps and draws < most:
                    heappush(queue, (draws, (*order, steps.index(step)), after))
    return ending


def _is_as_good(node: Node, other: Node) -> bool:
    """The same cards in the same places, and all of the other's talon cards within reach."""
    playable, needed = node[-1], other[-1]
    return node[TABLE:LEFT] == other[TABLE:LEFT] and not needed & ~playable
