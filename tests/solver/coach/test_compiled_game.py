"""The game on which the coach is trained agrees with `Position`, step by step.

Numba runs it as plain Python here, because compiling it would take longer than the test.
"""

import os
from importlib import import_module
from importlib.util import find_spec
from random import Random

import pytest

from canfield.paths import PACKAGE
from canfield.rules import DECK, RULE_SETS, Position
from canfield.solver.coaches import has_odds
from canfield.solver.search.bitset.card_sets import BIT, card_number, is_modelled, number_cards
from canfield.solver.search.bitset.set_view import STEPS, SetView
from canfield.solver.search.bitset.winning_line import write_out
from tests.solver.search.real_steps import after
from tests.solver.small_games import late_position

TRAINED = [rules for rules in RULE_SETS.values() if has_odds(rules) and is_modelled(rules)]
STOCK_SIZE = 34

pytestmark = [
    pytest.mark.skipif(
        not (find_spec("numba") or os.environ.get("REQUIRE_NUMBA")), reason="needs the train extra"
    ),
    pytest.mark.parametrize("rules", TRAINED, ids=lambda rules: rules.name),
]


@pytest.fixture
def compiled(monkeypatch):
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")
    monkeypatch.syspath_prepend(PACKAGE.parent / "resources" / "coach")
    return import_module("compiled_game")


def row_of(position, stock):
    """The fields that describe a position in a row of nodes."""
    node = SetView(number_cards(position)).start()
    _, _, table, bottoms, tops, wanted, left, talon, _, playable = node
    places = sum(1 << stock.index(card) for card in talon)
    return comparable([table, bottoms, tops, wanted, left, places, playable])


def comparable(row):
    table, bottoms, tops, wanted, left, places, playable = map(int, row[:7])
    if not left:  # these two are no longer kept up
        bottoms = tops = 0
    return table, bottoms, tops, wanted, left, places, playable


def real_successors(position):
    """Where legal moves lead, for the steps that `test_set_view` shows to be all that matter."""
    view = SetView(number_cards(position))
    nodes = view.successors(view.start())
    return [after(position, write_out(view.numbered, node[STEPS])) for node in nodes]


def compiled_successors(compiled, position, stock):
    np, numbered = compiled.np, number_cards(position)
    nodes = np.zeros((1 + compiled.MOST_SUCCESSORS, compiled.NODE_SIZE), np.int64)
    nodes[0, : compiled.UP_STEPS] = row_of(position, stock)
    top = BIT[numbered.reserve[-1]] if numbered.reserve else 0
    arrays = np.array(stock, np.int64), np.zeros(STOCK_SIZE + 1, np.int64)
    end = compiled.successors(
        nodes, 0, 1, top, *arrays, numbered.cards_per_draw, numbered.buildable
    )
    return [comparable(row) for row in nodes[1:end]]


def check_a_random_game(compiled, position, chance):
    stock = [BIT[card] for card in number_cards(position).talon]
    stock += [0] * (STOCK_SIZE - len(stock))
    while True:
        reached = real_successors(position)
        expected = sorted(row_of(real, stock) for real in reached)
        assert sorted(compiled_successors(compiled, position, stock)) == expected, position
        if not reached:
            return
        position = chance.choice(reached)


def test_its_deals_are_real_ones_and_are_played_by_the_rules(compiled, rules):
    compiled.np.random.seed(1)
    chance, cards = Random(1), {BIT[card_number(card, 1)]: card for card in DECK}
    for _ in range(5):
        node = compiled.np.zeros(compiled.NODE_SIZE, compiled.np.int64)
        reserve, stock = (pile.tolist() for pile in compiled.deal(node, rules.cards_per_draw))
        columns = [bit for bit in cards if bit & node[compiled.TABLE]]
        (first,) = (cards[bit] for bit in cards if bit not in reserve + stock + columns)
        assert (len(reserve), len(columns), first.rank) == (rules.reserve_size, 4, 1)
        position = Position(
            rules,
            base=1,
            reserve=tuple(map(cards.get, reserve)),
            foundations=((first,), (), (), ()),
            columns=tuple((cards[bit],) for bit in columns),
            stock=tuple(map(cards.get, reversed(stock))),
            waste=(),
        )
        assert comparable(node) == row_of(position, stock)
        check_a_random_game(compiled, position, chance)


def test_so_are_its_endings(compiled, rules):
    chance = Random(rules.name)
    for _ in range(10):
        check_a_random_game(compiled, late_position(chance, rules, most_cards=22), chance)
