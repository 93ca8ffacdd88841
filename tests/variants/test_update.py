import csv
import json
import shutil

import pytest

from canfield.rules import RULE_SETS, STANDARD
from canfield.solver.dealing.measurements import MEASUREMENTS_FILE, measurements, winnable_share
from resources.variants.measuring import measure_levels
from resources.variants.pages import remade_pages
from resources.variants.update import ROOT, main
from tests.cases import DATA


def test_the_pages_are_those_that_the_variants_and_their_figures_give():
    pages = remade_pages(ROOT, measurements())
    stale = [page for page, text in pages.items() if page.read_text("utf-8") != text]
    assert not stale, "run: python -m resources.variants.update"


def test_the_command_measures_one_variant_and_leaves_the_others(tmp_path):
    for file in (MEASUREMENTS_FILE, *remade_pages(ROOT, measurements())):
        copy = tmp_path / file.relative_to(ROOT)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, copy)
    main(["classic", "--deals", "4", "--level-deals", "1"], tmp_path)

    rows = csv.DictReader((DATA / "verdicts.csv").read_text("utf-8").splitlines())
    winnable = sum(row["classic"] == "winnable" for row in rows if int(row["deal"]) <= 4)
    measured = json.loads((tmp_path / MEASUREMENTS_FILE.relative_to(ROOT)).read_bytes())
    page = (tmp_path / "resources" / "docs" / "variants.md").read_text("utf-8")
    assert f"| `classic` | 4 | 10 s | {winnable} | {4 - winnable} | 0 |" in page
    levels = measured["classic"]["levels"]
    assert levels["easy"]["sensible"] > levels["medium"]["sensible"] > levels["hard"]["sensible"]
    assert measured | {"classic": None} == measurements() | {"classic": None}


@pytest.mark.parametrize("words", [["klondike"], ["rush", "--deals", "0"]])
def test_the_command_refuses_bad_input(words, tmp_path):
    with pytest.raises(SystemExit, match="2"):
        main(words, tmp_path)


def test_a_level_whose_deals_are_not_found_in_time_is_left_out():
    hopeless = STANDARD._replace(name="hopeless", passes=1, cards_per_draw=9)
    assert measure_levels(hopeless, 1, max_seconds=0.02) == {}


@pytest.mark.parametrize(("name", "published"), [("classic", 0.71245), ("whole-columns", 0.67562)])
def test_the_shares_agree_with_those_of_blake_and_gent(name, published):
    low, high = winnable_share(RULE_SETS[name])
    assert low <= published <= high < low + 0.1
