import json
import os
from functools import reduce
from itertools import islice
from math import inf
from random import Random
from statistics import median

import pytest

from canfield.rules import RULE_SETS, Position, deal
from canfield.rules.rule_sets import CASINO, CHAMELEON, STANDARD, STOREHOUSE
from canfield.solver import advise, solve
from canfield.solver.dealing.available_levels import (
    catalogued_deals,
    catalogues,
    levels_offered,
    nearest_level,
)
from canfield.solver.dealing.sensible_player import chances, games
from canfield.solver.dealing.winnable_deals import belongs_in_catalogue, find_winnable_deal
from canfield.solver.verdict import Difficulty

SAMPLE = int(os.environ.get("CANFIELD_CATALOGUE_SAMPLE", "3"))
CATALOGUES = [(name, level) for name, levels in catalogues().items() for level in levels]


@pytest.mark.parametrize(("name", "level"), CATALOGUES)
def test_a_catalogue_is_offered_and_its_deals_are_won_through_the_rules(name, level):
    rules = RULE_SETS[name]
    numbers = catalogued_deals(level, rules)
    assert level in levels_offered(rules)
    assert len(set(numbers)) == len(numbers) >= 500
    for number in Random(1).sample(numbers, min(SAMPLE, len(numbers))):
        start = deal(number, rules)
        assert reduce(Position.play, solve(start).moves, start).won


def test_a_level_that_is_lacking_gives_way_to_the_nearest():
    assert nearest_level(Difficulty.EASY, CASINO) is Difficulty.HARD
    assert [nearest_level(level, STOREHOUSE) for level in Difficulty] == list(Difficulty)


def test_no_deal_is_of_two_levels():
    for levels in catalogues().values():
        numbers = [number for catalogue in levels.values() for number in catalogue["deals"]]
        assert len(set(numbers)) == len(numbers)


@pytest.mark.parametrize("rules", [CASINO, CHAMELEON, STOREHOUSE], ids=lambda rules: rules.name)
def test_the_rare_hard_deals_are_catalogued_for_the_variant_alone(rules):
    first, *others = catalogued_deals(Difficulty.HARD, rules)
    for number in (first, *Random(1).sample(others, min(SAMPLE, len(others)))):
        assert not any(islice(games(deal(number, rules), chances(number)), 150))
        assert belongs_in_catalogue(number, Difficulty.HARD, rules)
    assert not belongs_in_catalogue(first, Difficulty.EASY, rules)
    assert not catalogued_deals(Difficulty.HARD, rules._replace(cards_per_draw=2))


def test_a_hard_deal_starts_with_worse_odds_than_most():
    assert not belongs_in_catalogue(381989, Difficulty.HARD, STANDARD)  # it starts at 79 %
    usual = median(advise(deal(number)).odds for number in range(1001, 1042))
    for seed in range(3):
        number = find_winnable_deal(Difficulty.HARD, STANDARD, seed, max_seconds=inf)
        assert advise(deal(number)).odds < usual


@pytest.mark.skipif("CANFIELD_CATALOGUE_SAMPLE" not in os.environ, reason="compiles for 10 s")
def test_the_script_remakes_the_first_deals_in_two_runs(tmp_path):
    from resources.variants.catalogue import main

    file = tmp_path / "catalogues.json"
    for count in ("2", "4"):
        main(["chameleon", "hard", "--deals", count, "--file", str(file)])
    made = json.loads(file.read_bytes())["chameleon"]["hard"]["deals"]
    assert made == catalogued_deals(Difficulty.HARD, CHAMELEON)[:4]
