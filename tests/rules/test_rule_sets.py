import copy
import pickle

import pytest

from canfield.rules import RULE_SETS, STANDARD, Building, MalformedError, Position, RuleSet, deal
from canfield.rules.moves import DRAW
from canfield.rules.rule_words import rules_description, rules_name
from tests.cases import WIN, named

RUSH = RULE_SETS["rush"]
SECOND_PASS = named("rush: the second pass").position()


@pytest.mark.parametrize("value", [RUSH, SECOND_PASS])
def test_the_newer_fields_are_copied_hashed_and_pickled(value):
    copies = copy.deepcopy(value), pickle.loads(pickle.dumps(value)), value._replace()
    assert {value, *copies, type(value)(**value._asdict())} == {value}
    assert value != type(value)(*value) == tuple(value)
    assert tuple(value) != value
    with pytest.raises(AttributeError):
        value.passes = 1


def test_a_rule_set_shows_the_fields_that_differ():
    assert repr(RUSH) == (
        "RuleSet(name='rush', cards_per_draw=3, builds_on_base=True, passes=3, draw_shrinks=True)"
    )


def test_an_unknown_field_is_not_replaced():
    with pytest.raises(ValueError, match="jokers"):
        STANDARD._replace(jokers=2)


def test_building_may_be_given_as_text():
    assert RuleSet("mine", building="any-suit").building is Building.ANY_SUIT


@pytest.mark.parametrize(
    "fields",
    [
        {"cards_per_draw": 0},
        {"cards_per_draw": "3"},
        {"column_count": 0},
        {"column_count": 5},
        {"reserve_size": -1},
        {"reserve_size": 48},
        {"reserve_size": 45, "base_rank": 2},
        {"base_rank": 14},
        {"passes": 0},
        {"passes": 1.5},
        {"draw_shrinks": True},
        {"building": "upwards"},
    ],
    ids=str,
)
def test_impossible_rules_name_the_field(fields):
    with pytest.raises(MalformedError, match=next(iter(fields))):
        RuleSet("mine", **fields)
    with pytest.raises(MalformedError, match=next(iter(fields))):
        STANDARD._replace(**fields)


def test_the_largest_reserve_leaves_no_stock():
    assert deal(1, RuleSet("mine", reserve_size=47)).stock == ()


def test_free_redeals_are_not_counted():
    position = deal(1)
    for _ in range(13):
        position = position.play(DRAW)
    assert position == deal(1) == Position(*deal(1), redeals=3)
    assert position.redeals_left is None


def test_the_next_draw_is_told_beforehand():
    position, draws = deal(1, RUSH), []
    while position.next_draw_size:
        told = position.next_draw_size
        position = position if position.stock else position.play(DRAW)
        draws.append(told)
        assert len(position.play(DRAW).waste) == len(position.waste) + told
        position = position.play(DRAW)
    assert draws == [3] * 11 + [1] + [2] * 17 + [1] * 34
    assert position.redeals_left == 0


def test_the_score_counts_the_first_card_and_the_stake():
    assert (deal(1).score, deal(1, RULE_SETS["storehouse"]).score) == (-47, -32)
    assert WIN.position().score == 208


def test_a_full_foundation_takes_nothing():
    position = WIN.position()
    assert not any(position.can_go_up(cards[0]) for cards in position.foundations)


@pytest.mark.parametrize("words", [rules_name, rules_description])
def test_each_rule_set_has_its_own_words(words):
    assert len({words(rules) for rules in RULE_SETS.values()} - {""}) == len(RULE_SETS)


def test_a_programs_own_rules_keep_their_name():
    assert rules_name(RuleSet("draw-two", 2)) == "draw-two"
