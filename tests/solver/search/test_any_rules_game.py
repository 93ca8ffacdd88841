"""The copy of the rules in the search for any rules agrees with `Position`, step by step."""

from itertools import product
from random import Random

import pytest

from canfield.rules import DECK, Building, RuleSet, deal
from canfield.rules.plain_moves import column_moves
from canfield.rules.safe_moves import _unneeded_cards
from canfield.solver.search.any_rules import game as game_module
from canfield.solver.search.any_rules.columns import UP
from canfield.solver.search.any_rules.game import ANY_LINE, AnyRulesGame
from canfield.solver.search.any_rules.numbering import numbering_of
from canfield.solver.search.bitset.card_sets import set_of
from tests.solver.search.real_steps import after, real_steps
from tests.solver.small_games import RULE_NAMES, rule_sets, varied_positions


def first_steps(game):
    """The nodes one step from the start. Those with no path have only clicked on."""
    waiting = [game.start()]
    while waiting:
        node = waiting.pop()
        if node[-1]:
            yield node
        else:
            waiting += game.successors(node)


def check_steps(position):
    game = AnyRulesGame(position, ANY_LINE)
    numbers, sets_are_exact = game.numbering.numbers, game_module.sets_are_exact
    safe = numbers(_unneeded_cards(position))
    assert game.safe_cards(game.numbering.wanted(position)) == set_of(safe)

    offered = set()
    for _, shape, wanted, left, talon, (_, waste, redeals), _, _, path in first_steps(game):
        real = after(position, game.moves(path))
        _, real_shape, *real_cards = AnyRulesGame(real, ANY_LINE).start()[:5]
        assert [wanted, left, talon] == real_cards, position
        assert (waste, redeals) == (len(real.waste), real.redeals - position.redeals), position
        assert shape == real_shape or sets_are_exact(real) != sets_are_exact(position), position
        _, card, place, _ = path
        offered.add((card, place == UP))

    allowed = real_steps(position)
    if not sets_are_exact(position):
        allowed |= {(position.lead_card(move), False) for move in column_moves(position)}
    is_forced = any(up and card in safe for card, up in offered)
    assert is_forced or {(*numbers([card]), up) for card, up in allowed} <= offered, position


@pytest.mark.parametrize("name", RULE_NAMES)
def test_each_step_is_legal_and_none_is_missed(name):
    chance = Random(name)
    for position in varied_positions(chance, rule_sets(chance, name, 4)):
        check_steps(position)


def test_so_it_is_with_columns_as_lists_where_sets_would_do(monkeypatch):
    """Otherwise lists are seldom met under rules that let a column split."""
    monkeypatch.setattr(game_module, "sets_are_exact", lambda _: False)
    chance = Random(1)
    for position in varied_positions(chance, rule_sets(chance, "random", 2)):
        check_steps(position)


@pytest.mark.parametrize(("building", "on_base"), list(product(Building, [True, False])))
def test_the_numbering_knows_which_card_lies_on_which(building, on_base):
    for base in range(1, 14):
        position = deal(1, RuleSet("own", 3, on_base, building=building, base_rank=base))
        numbering = numbering_of(position)
        for card, number in zip(DECK, numbering.numbers(DECK), strict=True):
            guests = [other for other in DECK if position.can_lie_on(other, card)]
            assert numbering.guests[number] == set_of(numbering.numbers(guests))
