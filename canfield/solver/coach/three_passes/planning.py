"""From what has been seen to the search, and from its best ending back to moves."""

from itertools import pairwise

from canfield.rules import Move, Position
from canfield.rules.moves import DRAW, Moves
from canfield.rules.seen import Seen
from canfield.solver.coach.estimates import LEAST_ODDS, stated
from canfield.solver.coach.greedy import greedy_moves
from canfield.solver.coach.network import network_for
from canfield.solver.coach.three_passes.search import (
    Tree,
    find_endings,
    network_odds,
    odds_one_card_further,
    ranked,
    ranked_further,
)
from canfield.solver.coach.three_passes.steps import (
    CLICKS,
    GOES_UP,
    PASS,
    TALON,
    WASTE,
    Known,
    Node,
    clicked,
    make_node,
    shows_reserve_card,
)
from canfield.solver.search.bitset.card_sets import BIT, UNIT, children, number_cards, set_of
from canfield.solver.search.bitset.set_view import SetView
from canfield.solver.search.lines import RealColumns
from canfield.solver.verdict import Advice

_EFFORT = 200
_EFFORT_WHEN_STUCK = 60_000


def plan_across_passes(seen: Seen, effort: int = _EFFORT) -> Advice:
    start, known = start_of(seen)
    tree, endings, is_whole = find_endings(start, known, (effort, _EFFORT_WHEN_STUCK))
    if not endings:
        return Advice((), 0.0) if is_whole else Advice(greedy_moves(seen), LEAST_ODDS)
    network = network_for(seen.position.rules)
    rated = ranked(network, tree, endings, known)
    if not seen.unseen_in_stock:
        rated = ranked_further(network, tree, rated, known)
    _, odds, index = rated[0]
    end = tree[index][1]
    moves = moves_along(seen.position, _path_to(index, tree))
    if not shows_reserve_card(end, known):
        moves += (DRAW,)
    return Advice(moves, stated(seen, odds))


def odds_before_showing(seen: Seen, move: Move) -> float:
    """The odds of a move that shows a card, without regard to which."""
    start, known = start_of(seen)
    end = start if move == DRAW else node_of(seen.position.play(move))
    odds_of = network_odds if seen.unseen_in_stock else odds_one_card_further
    return stated(seen, odds_of(network_for(seen.position.rules), end, known))


def start_of(seen: Seen) -> tuple[Node, Known]:
    numbered = number_cards(seen.position)
    reserve, talon = numbered.reserve, numbered.talon
    seen_count = len(talon) - seen.unseen_in_stock
    known = Known(
        order=[BIT[card] for card in talon[:seen_count]],
        unseen_in_stock=seen.unseen_in_stock,
        unseen=set_of(reserve[:-1] + talon[seen_count:]),
        top=set_of(reserve[-1:]),
        left=len(reserve),
    )
    return node_of(seen.position), known


def node_of(position: Position) -> Node:
    start = SetView(number_cards(position)).start()
    _, _, table, bottoms, tops, wanted, left, talon, waste, _ = start
    return make_node((table, bottoms, tops), wanted, left, sum(talon), waste, position.redeals)


def moves_along(position: Position, path: list[tuple[int, Node]]) -> Moves:
    numbered = number_cards(position)
    guests = [children(3 * unit) for unit in UNIT]
    going_up = ((step ^ GOES_UP).bit_length() - 1 for step, _ in path if step & GOES_UP)
    columns = RealColumns(numbered.columns, numbered.reserve, guests, going_up)
    for (_, before), (step, after) in pairwise(path):
        if step == CLICKS:
            columns.moves += _clicks(before, after)
        else:
            columns.play((step & ~GOES_UP).bit_length() - 1, 0, goes_up=step >= GOES_UP)
    return tuple(columns.moves)


def _clicks(before: Node, after: Node) -> list[Move]:
    clicks, cursor = [], (before[WASTE], before[PASS])
    while cursor != (after[WASTE], after[PASS]):
        cursor = clicked(*cursor, before[TALON].bit_count())
        clicks.append(DRAW)
    return clicks


def _path_to(index: int, tree: Tree) -> list[tuple[int, Node]]:
    step, node, parent = tree[index]
    return [*(_path_to(parent, tree) if index else []), (step, node)]
