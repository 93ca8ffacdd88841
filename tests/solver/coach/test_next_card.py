"""The choice between ways to the next reserve card."""

from functools import cache, reduce
from itertools import permutations
from statistics import fmean

import pytest

from canfield.rules import DECK, RULE_SETS, STANDARD, Pile, Position, deal
from canfield.rules.moves import DRAW
from canfield.rules.seen import Seen
from canfield.solver import advise, solve
from canfield.solver.coach.endings import (
    Effort,
    draws_between,
    rated_endings,
    view_for,
    with_fewest_draws,
    with_top_card,
)
from canfield.solver.coach.next_card import best_way
from canfield.solver.coach.planning import plan, solve_with_few_draws
from canfield.solver.search.bitset.card_sets import number_cards, set_of
from canfield.solver.search.bitset.set_view import LEFT, STEPS, TABLE, SetView
from canfield.solver.search.bitset.winning_line import write_out


@cache
def decisions():
    """What the coach had seen at each decision of a few games, once the stock was known."""
    found = []
    for start in map(deal, range(1, 9)):
        moves = [DRAW] * 12
        while advised := advise(start, moves).moves:
            found.append(Seen.after(start, moves))
            moves += advised
    return found


def with_hidden_reserve():
    return [seen.position for seen in decisions() if seen.unseen]


def after(position, moves):
    return reduce(Position.play, moves, position)


def odds_one_card_further(position):
    cards = position.reserve
    orders = (cards[cut:] + cards[:cut] for cut in range(len(cards)))
    return fmean(best_way(position._replace(reserve=order), 30).odds for order in orders)


def draws_of_every_order(view, start, ending):
    for steps in permutations(ending[STEPS]):
        node = start
        for step in steps:
            following = view.successors(node) if node and node[LEFT] == start[LEFT] else []
            node = next((new for new in following if new[STEPS][-1] == step), None)
        if node and node[TABLE:LEFT] == ending[TABLE:LEFT] and not ending[-1] & ~node[-1]:
            yield draws_between(start, node)


def test_looking_further_keeps_the_odds_and_finds_better_ways():
    gains = []
    for position in with_hidden_reserve():
        quick, careful = best_way(position), best_way(position, look_further=True)
        assert careful.odds == quick.odds
        if careful.moves != quick.moves:
            ends = after(position, careful.moves), after(position, quick.moves)
            gains.append(odds_one_card_further(ends[0]) - odds_one_card_further(ends[1]))
    assert len(gains) >= 5
    assert fmean(gains) > 0.01


def test_no_order_of_the_same_steps_draws_less():
    view, saved = view_for(STANDARD), 0
    for position in with_hidden_reserve()[::2]:
        numbered = number_cards(position)
        start = with_top_card(SetView(numbered).start(), numbered.reserve[-1])
        endings = rated_endings(STANDARD, start, set_of(numbered.reserve[:-1]), Effort(60, 60))
        for ending in [node for _, node in endings if len(node[STEPS]) <= 5][-3:]:
            best = with_fewest_draws(view, start, ending)
            moves, first_found = (write_out(numbered, node[STEPS]) for node in (best, ending))
            assert moves.count(DRAW) == min(draws_of_every_order(view, start, ending))
            assert after(position, moves).reserve == after(position, first_found).reserve
            saved += first_found.count(DRAW) - moves.count(DRAW)
    assert saved > 0


def test_with_every_card_known_the_win_draws_less_than_the_solvers():
    own = solvers = 0
    for position in map(deal, range(1, 9)):
        solution, (verdict, line) = solve(position), solve_with_few_draws(position, 300_000)
        assert verdict is solution.verdict
        if line:
            assert after(position, line).won
            own, solvers = own + line.count(DRAW), solvers + solution.moves.count(DRAW)
    assert own < solvers


@pytest.mark.parametrize(
    ("name", "turned"), [("standard", 0), ("standard", 34), ("rush", 0), ("casino", 0)]
)
@pytest.mark.parametrize("twins", [("JS TH 9C", "9S"), ("9S", "JS TH 9C")])
def test_of_two_equal_places_the_shorter_column_is_advised(name, turned, twins):
    cards = {str(card): card for card in DECK}
    piles = [tuple(map(cards.pop, it.split())) for it in (*twins, "5C", "5S", "8H", "AC")]
    *columns, top, first = piles
    rest = tuple(cards.values())
    position = deal(1, RULE_SETS[name])._replace(
        base=1,
        columns=tuple(columns),
        foundations=(first, (), (), ()),
        reserve=rest[:10] + top,
        stock=rest[10:],
    )
    (move,) = (it for it in plan(Seen.of(position, turned)).moves if it.source is Pile.RESERVE)
    assert position.cards(move.target) == min(columns[:2], key=len)
