"""The ways to show another card, the greediest first.

An *ending* is a node that shows a reserve card, or whose next draw shows cards.
"""

from heapq import heappop, heappush

from canfield.solver.coach.three_passes.steps import (
    CLICKS,
    GOES_UP,
    LEFT,
    TALON,
    WANTED,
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
