from datetime import date
from itertools import islice

import pytest

from canfield.rules import RULE_SETS, STANDARD, deal
from canfield.rules.deals import MAX_RANDOM_DEAL
from canfield.solver import Verdict, solve
from canfield.solver.dealing.available_levels import daily_rules, levels_offered
from canfield.solver.dealing.sensible_player import chances, games
from canfield.solver.dealing.winnable_deals import daily_deal, find_winnable_deal
from canfield.solver.verdict import Difficulty


@pytest.mark.parametrize(
    "rules", ["standard", "classic", "draw-one", "rainbow", "storehouse", "chameleon"]
)
def test_each_level_is_winnable_and_harder_than_the_one_before(rules):
    rules = RULE_SETS[rules]
    luck, games_won = chances(2024), []
    for difficulty in levels_offered(rules):
        number = find_winnable_deal(difficulty, rules, seed=1, max_seconds=60)
        assert 1 <= number <= MAX_RANDOM_DEAL
        assert solve(deal(number, rules)).verdict is Verdict.WINNABLE
        games_won.append(sum(islice(games(deal(number, rules), luck), 100)))
    assert games_won == sorted(set(games_won), reverse=True)


def test_the_seed_chooses_the_deal():
    first, again, other = (
        find_winnable_deal(Difficulty.HARD, STANDARD, seed) for seed in (1, 1, 2)
    )
    assert first == again != other


# Players compare their results on these deals: never update a number here.
@pytest.mark.parametrize(
    ("day", "rules", "number"),
    [
        ("2026-12-25", "standard", 467020),
        ("2027-01-01", "standard", 801466),
        ("2028-02-29", "standard", 521925),
        ("2027-01-01", "classic", 801466),
        ("2027-01-01", "draw-one", 461251),
    ],
)
def test_a_date_keeps_its_deal(day, rules, number):
    assert daily_deal(date.fromisoformat(day), RULE_SETS[rules]) == number
    assert solve(deal(number, RULE_SETS[rules])).verdict is Verdict.WINNABLE


@pytest.mark.parametrize("rules", list(RULE_SETS.values())[3:], ids=list(RULE_SETS)[3:])
def test_the_other_variants_share_the_standard_deal_of_the_day(rules):
    assert daily_rules(rules) == STANDARD
    assert daily_deal(date(2027, 1, 1), rules) == 801466


def test_the_search_for_a_deal_ends_where_there_is_none():
    hopeless = RULE_SETS["casino"]._replace(name="hopeless", column_count=1, cards_per_draw=9)
    assert find_winnable_deal(Difficulty.EASY, hopeless, 1, max_seconds=0.05) is None


def test_an_interrupted_choice_gives_no_deal():
    assert find_winnable_deal(Difficulty.MEDIUM, STANDARD, 1, interrupted=lambda: True) is None
    assert daily_deal(date(2027, 1, 1), STANDARD, interrupted=lambda: True) is None


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_the_sensible_player_never_wins_a_lost_deal(rules):
    luck = chances(7)
    for number in range(1, 60):
        if any(islice(games(deal(number, rules), luck), 2)):
            assert solve(deal(number, rules), max_positions=300).verdict is not Verdict.LOST
