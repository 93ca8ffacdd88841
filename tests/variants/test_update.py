import csv
import json
import shutil
from functools import reduce

import pytest

from canfield.rules import RULE_SETS, STANDARD, Position, deal
from canfield.rules.rule_sets import CASINO
from canfield.solver.dealing.measurements import (
    MEASUREMENTS_FILE,
    coach_win_rate,
    measurements,
)
from resources.variants.measuring import FIRST_COACH_DEAL, measure_levels
from resources.variants.pages import remade_pages
from resources.variants.update import ROOT, main
from tests.cases import DATA
from tests.solver.coach.players import coached_game


def test_the_pages_are_those_that_the_variants_and_their_figures_give():
    pages = remade_pages(ROOT, measurements())
    stale = [page for page, text in pages.items() if page.read_text("utf-8") != text]
    assert not stale, "run: python -m resources.variants.update"


@pytest.fixture
def checkout(tmp_path):
    for file in (MEASUREMENTS_FILE, *remade_pages(ROOT, measurements())):
        copy = tmp_path / file.relative_to(ROOT)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, copy)
    return tmp_path


def measured_in(checkout):
    return json.loads((checkout / MEASUREMENTS_FILE.relative_to(ROOT)).read_bytes())


def test_the_command_measures_one_variant_and_leaves_the_others(checkout):
    main(["classic", "--deals", "4", "--level-deals", "1", "--coach-games", "1"], checkout)

    rows = csv.DictReader((DATA / "verdicts.csv").read_text("utf-8").splitlines())
    winnable = sum(row["classic"] == "winnable" for row in rows if int(row["deal"]) <= 4)
    measured = measured_in(checkout)
    page = (checkout / "resources" / "docs" / "measurements.md").read_text("utf-8")
    assert f"| `classic` | 4 × 10 s | {25 * winnable}.0 | 0.0 | 1 |" in page
    levels = measured["classic"]["levels"]
    assert levels["easy"]["sensible"] > levels["medium"]["sensible"] > levels["hard"]["sensible"]
    assert measured | {"classic": None} == measurements() | {"classic": None}


def test_the_coach_can_be_measured_alone(checkout):
    main(["casino", "--coach-only", "--coach-games", "2"], checkout)

    starts = [deal(FIRST_COACH_DEAL + n, CASINO) for n in range(2)]
    ends = [reduce(Position.play, coached_game(start), start) for start in starts]
    coach = {"games": 2, "won": 0, "mean_score": (ends[0].score + ends[1].score) / 2}
    assert measured_in(checkout)["casino"] == measurements()["casino"] | {"coach": coach}


def winnable_share(name):
    """That of the deals proven winnable, and that if every undecided one is too."""
    verdicts = measurements()[name]["verdicts"]
    deals, winnable = verdicts["deals"], verdicts["winnable"]
    return winnable / deals, (winnable + verdicts["unknown"]) / deals


def test_the_coach_wins_no_more_games_than_can_be_won():
    for rules in map(RULE_SETS.get, measurements()):
        assert 0 <= coach_win_rate(rules) <= winnable_share(rules.name)[1] + 0.05  # other deals


@pytest.mark.parametrize("words", [["klondike"], ["rush", "--deals", "0"]])
def test_the_command_refuses_bad_input(words, tmp_path):
    with pytest.raises(SystemExit, match="2"):
        main(words, tmp_path)


def test_a_level_whose_deals_are_not_found_in_time_is_left_out():
    hopeless = STANDARD._replace(name="hopeless", passes=1, cards_per_draw=9)
    assert measure_levels(hopeless, 1, max_seconds=0.02) == {}


@pytest.mark.parametrize(("name", "published"), [("classic", 0.71245), ("whole-columns", 0.67562)])
def test_the_shares_agree_with_those_of_blake_and_gent(name, published):
    low, high = winnable_share(name)
    assert low <= published <= high < low + 0.1
