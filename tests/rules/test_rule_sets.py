import pytest

from canfield.rules import RULE_SETS, STANDARD, Building, MalformedError, RuleSet, deal
from canfield.rules.moves import DRAW
from canfield.rules.rule_words import rules_description, rules_name
from canfield.solver import solve
from tests.cases import WIN

RUSH = RULE_SETS["rush"]


def test_an_unknown_field_is_not_replaced():
    with pytest.raises((ValueError, TypeError), match="jokers"):
        STANDARD._replace(jokers=2)


def test_building_may_be_given_as_text():
    for building in Building:
        as_text, as_member = (
            solve(deal(2, RuleSet("mine", building=it)), max_positions=500)
            for it in (building.value, building)
        )
        assert as_text[:3] == as_member[:3]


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
    assert position == deal(1)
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
