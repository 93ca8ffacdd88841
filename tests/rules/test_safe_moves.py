from random import Random

import pytest

from canfield.rules import DECK, RULE_SETS, Pile, Position
from canfield.rules.safe_moves import safe_move
from canfield.solver import Verdict, solve
from tests.solver.small_games import late_position, random_rules

CARDS = {str(card): card for card in DECK}


def table(rules, foundations, column="9C", waste="", stock="", redeals=0):
    def cards(text):
        return tuple(CARDS[name] for name in text.split())

    piles = tuple(map(cards, foundations.split("/"))), (cards(column), (), (), ())
    return Position(RULE_SETS[rules], 1, (), *piles, cards(stock), cards(waste), redeals=redeals)


@pytest.mark.parametrize(
    ("position", "expected"),
    [
        (table("standard", "AC/AD/AH/", "2C"), "1f"),
        (table("standard", "AC/AD//", "2C"), None),
        (table("classic", "AC/AD//", "2C"), "1f"),
        (table("rainbow", "AC/AD/AH/", "2C"), None),
        (table("storehouse", "AC///", "2C"), "1f"),
        (table("standard", "AC///", "AS"), None),
        (table("classic", "AC///", "AS"), "1f"),
        (table("standard", "AC/AD/AH/", waste="2C", stock="8C"), None),
        (table("standard", "AC/AD/AH/", waste="2C"), "wf"),
        (table("draw-one", "AC/AD/AH/", waste="2C", stock="8C"), "wf"),
        (table("rush", "AC/AD/AH/", waste="2C", stock="8C"), None),
        (table("rush", "AC/AD/AH/", waste="2C", stock="8C", redeals=1), "wf"),
    ],
)
def test_which_cards_are_safe(position, expected):
    move = safe_move(position)
    assert (move and str(move)) == expected


def test_base_cards_go_up_on_request():
    position = table("standard", "AC///", waste="AS", stock="8C")
    assert safe_move(position, with_base_cards=True).source is Pile.WASTE


def test_a_safe_move_never_loses_the_game():
    chance, tried = Random(5), 0
    while tried < 150:
        rules = chance.choice([*RULE_SETS.values(), *[random_rules(chance)] * 10])
        position = late_position(chance, rules, most_cards=18)
        if (move := safe_move(position)) and solve(position, max_positions=300).moves:
            assert solve(position.play(move)).verdict is Verdict.WINNABLE, position
            tried += 1
