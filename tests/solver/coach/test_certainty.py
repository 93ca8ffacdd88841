"""Odds of 0 and 1 are given only with a proof, and a short search is not a dead end."""

from collections import Counter
from itertools import permutations
from random import Random

import pytest

from canfield.rules import DECK, RULE_SETS, Pile, deal, parse_moves
from canfield.rules.seen import Seen
from canfield.solver import Verdict, advise, solve
from canfield.solver.coach import next_card, planning
from canfield.solver.coach.estimates import estimate
from canfield.solver.coach.planning import proven_lost
from canfield.solver.search.bitset.card_sets import number_cards
from canfield.solver.search.bitset.set_view import LEFT, SetView
from canfield.solver.search.bitset.winning_line import free_reserve_card, write_out
from tests.cases import WIN
from tests.solver.coach.players import careless_game
from tests.solver.small_games import late_position, rule_sets

NEARLY_STUCK = parse_moves(
    "r4,s,s,s,s,s,s,s,s,s,s,s,s,wf,s,s,s,s,s,s,s,s,wf,s,s,s,s,s,s,s,wf,2f,s,s,s,s,s,s,s,s,s,s,s,wf,"
    "s,s,s,s,s,s,s,s,s,s,s,s,s,s,w1,s,s,s,s,s,s,s,s,s,s,s,s,s,s,s,s,s,wf,3f,r3,s,s,s,s,s,s,w3,43x2,"
    "s,s,s,s,s,s,s,s,w3,s,s,s,s,s,wf,s,s,s,s,s,s,s,wf,rf"
)
"""On deal 397549, where the next card is twenty moves away."""


def weak_games(name, count):
    for number in range(1, count + 1):
        start = deal(number, RULE_SETS[name])
        yield start, careless_game(start, number, most_moves=20 + 7 * number % 90)


def shows_a_card_with_its_last_move(seen, moves):
    position, shown = seen.position, []
    for move in moves:
        position = position.play(move)
        shown.append(seen.shows_unseen_card(position))
    return shown == [False] * (len(moves) - 1) + [True]


def any_step_shows_a_card(numbered):
    """Tries every node, with none of the solver's shortcuts."""
    view = SetView(numbered)
    waiting, met = [view.start()], set()
    while waiting:
        for node in view.successors(waiting.pop()):
            if node[LEFT] < len(numbered.reserve):
                return True
            if node[2:] not in met:
                met.add(node[2:])
                waiting.append(node)
    return False


def test_a_long_way_to_the_next_card_is_found():
    moves, odds = advise(deal(397549), NEARLY_STUCK)
    assert shows_a_card_with_its_last_move(Seen.after(deal(397549), NEARLY_STUCK), moves)
    assert 0.3 < odds < 1


@pytest.mark.parametrize("name", ["standard", "classic", "draw-one"])
def test_the_solver_agrees_with_every_certainty_after_weak_play(name):
    luck, certainties = Random(name), 0
    for start, moves in weak_games(name, 30):
        seen, (advised, odds) = Seen.after(start, moves), advise(start, moves)
        assert bool(advised) == (odds > 0) or seen.position.won
        if odds in (0, 1):
            certainties += 1
            for _ in range(3):
                position = seen.dealt(luck.sample(seen.unseen, len(seen.unseen)))
                assert solve(position).verdict is (Verdict.WINNABLE if odds else Verdict.LOST)
    assert certainties


def test_the_complete_search_finds_a_way_exactly_when_there_is_one():
    verdicts = Counter()
    for start, moves in weak_games("standard", 40):
        seen = Seen.after(start, moves)
        if seen.unseen and not seen.unseen_in_stock:
            numbered = number_cards(seen.position)
            verdict, steps = free_reserve_card(numbered)
            verdicts[verdict] += 1
            assert (verdict is Verdict.WINNABLE) == any_step_shows_a_card(numbered)
            assert not steps or shows_a_card_with_its_last_move(seen, write_out(numbered, steps))
    assert min(verdicts[Verdict.WINNABLE], verdicts[Verdict.LOST]) >= 5


def can_leave(start):
    """Whether some moves get the reserve's card out, by the rules alone. None if it takes long."""
    waiting, met = [start], {start}
    while waiting and len(met) < 120:
        position = waiting.pop()
        new = set(map(position.play, position.legal_moves())) - met
        if any(it.reserve != start.reserve for it in new):
            return True
        met |= new
        waiting += sorted(new, key=lambda it: (it.columns, it.waste))
    return None if waiting else False


def test_with_the_reserve_hidden_a_game_is_lost_when_its_top_card_cannot_leave():
    chance, found = Random(3), Counter()
    for rules in [*RULE_SETS.values()] * 3 + rule_sets(chance, "random", 8):
        start = deal(chance.randint(1, 10**6), rules)
        position = Seen.after(start, careless_game(start, 1, chance.randint(10, 50))).position
        seen = Seen.of(position, len(DECK))
        if len(seen.unseen) > 3 and (leaves := can_leave(position)) is not None:
            found[leaves] += 1
            assert proven_lost(seen) != leaves, position
    assert min(found[True], found[False]) >= 10


def test_a_few_unseen_cards_are_tried_in_every_order():
    chance, found = Random(4), Counter()
    while not (found[True] and found[False]):
        seen = Seen.of(late_position(chance, RULE_SETS["chameleon"], most_cards=35), len(DECK))
        if 0 < len(seen.unseen) <= 3 and seen.position.moves_from(Pile.RESERVE):
            lost = not any(solve(seen.dealt(it)).moves for it in permutations(seen.unseen))
            found[lost] += 1
            assert proven_lost(seen) == lost


def test_a_search_that_runs_out_proves_nothing(monkeypatch):
    monkeypatch.setattr(
        next_card, "free_reserve_card", lambda numbered: free_reserve_card(numbered, positions=5)
    )
    moves, odds = next_card.plan_to_next_card(Seen.after(deal(397549), NEARLY_STUCK))
    assert not moves
    assert 0 < odds < 0.01

    monkeypatch.setattr(planning, "MOST_POSITIONS", 1)
    ending = Seen.after(deal(WIN.deal), WIN.moves[:-20])
    assert not ending.unseen
    assert 0 < planning.plan.__wrapped__(ending).odds < 0.01
    assert not proven_lost.__wrapped__(ending)


def test_a_few_sampled_orders_prove_nothing():
    start = deal(1, RULE_SETS["draw-one"])
    seen = Seen.of(start._replace(reserve=start.reserve[-2:], waste=start.reserve[:-2]), 0)
    assert estimate(seen) == 1
    assert planning.plan(seen).odds < 1
