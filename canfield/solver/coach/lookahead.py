"""With the talon known: the best way to show the next reserve card.

The search takes the set view's steps, and stops at each one that shows a card. The network rates
these endings, with the rest of the reserve as a set.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from canfield.rules import Move, Pile, Position
from canfield.rules.moves import DRAW
from canfield.rules.plain_moves import reserve_moves
from canfield.rules.seen import Seen
from canfield.solver.coach.certainty import LEAST_ODDS, short_of_certain
from canfield.solver.coach.estimates import estimate
from canfield.solver.coach.features import describe, symmetry_of
from canfield.solver.coach.network import network_for
from canfield.solver.coach.tolerance import doubt, tolerance
from canfield.solver.coach.way_out import way_out
from canfield.solver.search.bitset.card_sets import (
    NEXT_IN_SUIT,
    NumberedPosition,
    members,
    number_cards,
    set_of,
)
from canfield.solver.search.bitset.lines import write_out
from canfield.solver.search.bitset.set_view import (
    LEFT,
    MOVES_PER_TALON_CARD,
    SCORE,
    STEPS,
    TABLE,
    TALON,
    UP,
    Node,
    SetView,
)
from canfield.solver.search.bitset.shortening import nodes_along
from canfield.solver.verdict import Advice, Verdict

_EFFORT = 500  # positions expanded for a decision
_EFFORT_WHEN_STUCK = 12_000
_EFFORT_PER_ENDING = 4
_DEFERRED_COST = 5
# Between endings that are nearly as good, take a short way and keep the columns short.
_ODDS_PER_MOVE = 0.0003
_ODDS_PER_COLUMN_CARD = 0.002


class Way(NamedTuple):
    moves: tuple[Move, ...]
    """Empty when no way to show a card was found."""
    odds: float
    """0 only when there is proof that none exists."""


def plan_to_next_card(seen: Seen) -> Advice:
    moves, odds = _with_plain_moves_first(seen, best_way(seen.position))
    return Advice(moves, short_of_certain(odds) if moves else odds)


def best_way(position: Position, effort: int = _EFFORT) -> Way:
    """Of the reserve, only the top card and the set of the others are read."""
    numbered = number_cards(position)
    network, symmetry = network_for(position.rules), symmetry_of(numbered.wanted)
    hidden = set_of(numbered.reserve[:-1])
    view, rated = SetView(numbered), []
    endings = list(_endings(view, effort))
    if not endings:
        verdict, steps = way_out(numbered)
        if verdict is not Verdict.WINNABLE:
            return Way((), 0.0 if verdict is Verdict.LOST else LEAST_ODDS)
        endings = nodes_along(view, steps)[-1:]
    for node in endings:
        _, _, table, bottoms, tops, wanted, _, talon, _, playable = node
        inputs = describe(
            table, bottoms, tops, wanted, talon, playable, hidden, 0, numbered.buildable
        )
        rated.append((network.odds(*inputs, symmetry), node))
    # The highest odds rather than the chosen ones, so that idle clicks leave the figure alone.
    odds = max(odds for odds, _ in rated)
    _, best = max(rated, key=lambda pair: pair[0] - doubt(odds) * _trouble(pair[1]))
    return Way(tuple(write_out(numbered, best[STEPS], _likely_order(numbered))), odds)


def _with_plain_moves_first(seen: Seen, way: Way) -> Way:
    """Rather than go through the stock, make the plain moves that cost next to nothing."""
    position = seen.position
    if way.moves[:1] != (DRAW,):
        return way
    ways = [Way((move,), estimate(seen, move)) for move in reserve_moves(position)]
    for pile in (*position.rules.column_piles, Pile.WASTE):
        move = Move(pile, Pile.FOUNDATION)
        if position.refusal(move) is None and not position.frees_reserve(move):
            rest = best_way(position.play(move))
            if rest.moves:
                ways.append(Way((move, *rest.moves), rest.odds))
    cheap = [
        new for new in ways if new.odds >= way.odds - tolerance(position, new.moves[0], way.odds)
    ]
    if not cheap:
        return way
    (first, *others), odds = max(cheap, key=lambda new: new.odds)
    later = seen._replace(position=position.play(first))
    rest = _with_plain_moves_first(later, Way(tuple(others), odds))
    return Way((first, *rest.moves), rest.odds)


def _endings(view: SetView, effort: int) -> Iterator[Node]:
    """The nodes just after a step that shows a card, the most direct ways first.

    A step is *deferred* when it could have come before the one that it follows. Chains of steps
    that each allow the next cost less, so they are searched much deeper. A deferred ending is
    dropped: showing the card first leaves every choice open.
    """
    start = view.start()
    # Plain tuples, as nodes are, for speed: cost, order of arrival, node, the steps open before it.
    queue: list[tuple[int, int, Node, set[int]]] = [(0, 0, start, set())]
    met: set[tuple[int, int, int, int]] = set()
    spent, allowed = 0, _EFFORT_WHEN_STUCK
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
                spent, allowed = spent + _EFFORT_PER_ENDING, effort
                yield node
            else:
                heappush(queue, (cost + (_DEFERRED_COST if deferred else 1), len(met), node, steps))


def _trouble(node: Node) -> float:
    moves = node[SCORE] - MOVES_PER_TALON_CARD * len(node[TALON])  # clicks included
    return _ODDS_PER_MOVE * moves + _ODDS_PER_COLUMN_CARD * node[TABLE].bit_count()


def _likely_order(numbered: NumberedPosition) -> bytes:
    """The steps that send the cards up, those that the foundations want soonest first."""
    order: list[int] = []
    cards = numbered.wanted
    while cards:
        order += members(cards)
        cards = sum(NEXT_IN_SUIT[card] for card in members(cards))
    return bytes(card + UP for card in order)
