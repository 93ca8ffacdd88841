"""The set search's copy of the rules agrees with `Position`, step by step."""

from random import Random

import pytest

from canfield.rules import DECK, RULE_SETS, RuleSet
from canfield.rules.plain_moves import stock_cycle
from canfield.rules.safe_moves import _unneeded_cards
from canfield.solver.search.bitset.card_sets import card_number, is_modelled, number_cards, set_of
from canfield.solver.search.bitset.set_view import STEPS, UP, SetView
from canfield.solver.search.bitset.winning_line import write_out
from tests.solver.search.real_steps import after, real_steps
from tests.solver.small_games import random_rules, varied_positions

MODELLED = [
    *filter(is_modelled, RULE_SETS.values()),
    RuleSet("own", 2, False, reserve_size=5),
    RuleSet("own-base", 4, base_rank=7, reserve_face_up=True),
]


def numbers(cards, position):
    return {card_number(card, position.base) for card in cards}


def facts(node):
    _, _, table, bottoms, tops, wanted, left, talon, waste, playable = node
    return table, (bottoms, tops) if left else None, wanted, left, talon, waste, playable


def check_steps(position):
    view = SetView(number_cards(position))
    start = view.start()
    _, _, wanted, _, _, _, playable = facts(start)
    tops = {card for drawn in stock_cycle(position) for card in drawn.waste[-1:]}
    safe = numbers(_unneeded_cards(position), position)
    assert wanted == set_of(numbers(filter(position.can_go_up, DECK), position))
    assert playable == set_of(numbers(tops, position))
    assert view.safe_cards[wanted] == set_of(safe)

    nodes = view.successors(start)
    for node in nodes:
        real = after(position, write_out(view.numbered, node[STEPS]))
        assert facts(node) == facts(SetView(number_cards(real)).start()), position
    offered = {node[STEPS][0] for node in nodes}
    allowed = {card_number(card, position.base) + UP * up for card, up in real_steps(position)}
    is_forced = len(offered) == 1 and min(offered) - UP in safe
    assert is_forced or allowed <= offered, position


@pytest.mark.parametrize("rules", MODELLED, ids=lambda rules: rules.name)
def test_each_step_is_legal_and_none_is_missed(rules):
    for position in varied_positions(Random(rules.name), [rules] * 10):
        check_steps(position)


def test_so_it_is_under_any_other_rules_that_the_view_accepts():
    chance = Random(1)
    accepted = [rules for _ in range(3_000) if is_modelled(rules := random_rules(chance))]
    assert len(accepted) >= 10
    for position in varied_positions(chance, accepted):
        check_steps(position)
