from datetime import date

import pytest

from canfield.rules import RULE_SETS, STANDARD, deal
from canfield.rules.deals import MAX_RANDOM_DEAL
from canfield.solver import Verdict, solve
from canfield.solver.bitset.card_sets import lay_out
from canfield.solver.dealing.sensible_player import chances, wins
from canfield.solver.dealing.winnable_deals import daily_deal, find_winnable_deal
from canfield.solver.verdict import Difficulty


@pytest.mark.parametrize("rules", list(RULE_SETS.values())[:3], ids=list(RULE_SETS)[:3])
def test_each_level_is_winnable_and_harder_than_the_one_before(rules):
    luck, games_won = chances(2024), []
    for difficulty in Difficulty:
        number = find_winnable_deal(difficulty, rules, seed=1)
        assert 1 <= number <= MAX_RANDOM_DEAL
        assert solve(deal(number, rules)).verdict is Verdict.WINNABLE
        games_won.append(sum(wins(lay_out(deal(number, rules)), luck) for _ in range(100)))
    assert games_won[0] > games_won[1] > games_won[2]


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


def test_an_interrupted_choice_gives_no_deal():
    assert find_winnable_deal(Difficulty.EASY, STANDARD, 1, interrupted=lambda: True) is None
    assert daily_deal(date(2027, 1, 1), STANDARD, interrupted=lambda: True) is None


@pytest.mark.parametrize("rules", list(RULE_SETS.values())[:3], ids=list(RULE_SETS)[:3])
def test_the_sensible_player_never_wins_a_lost_deal(rules):
    luck = chances(7)
    for number in range(1, 60):
        if any(wins(lay_out(deal(number, rules)), luck) for _ in range(2)):
            assert solve(deal(number, rules), max_positions=1_000).verdict is not Verdict.LOST
