"""Under `casino`, and only then, `solve --json` also gives the best score."""

import json

import pytest

from canfield.cli import main
from canfield.rules import RULE_SETS, format_moves
from canfield.solver import solve
from tests.cases import link
from tests.solver.small_games import plainly_most_up

BEST_KEYS = {"best_score", "best_moves", "best_proven"}
WINNABLE = 293


def solved(capsys, number, *words, rules="casino"):
    assert main(["solve", str(number), "--rules", rules, "--json", *words]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("name", RULE_SETS)
def test_only_casino_has_the_keys(capsys, name):
    line = solved(capsys, 3, "--time-limit", "0.01", rules=name)
    assert BEST_KEYS & set(line) == (BEST_KEYS if name == "casino" else set())


@pytest.mark.parametrize("number", [3, 5, 8])
def test_the_best_moves_reach_the_best_score(capsys, number):
    line = solved(capsys, number)
    assert (line["verdict"], line["moves"], line["best_proven"]) == ("lost", None, True)
    assert link(number, line["best_moves"], "casino").position().score == line["best_score"]


@pytest.mark.parametrize("number", [3, 5, 8])
def test_after_moves_it_is_the_best_of_a_search_that_prunes_nothing(capsys, number):
    played = ",".join("s" * 28)
    line = solved(capsys, number, "--moves", played)
    most_up = plainly_most_up(link(number, played, "casino").position(), 5_000)
    assert line["best_score"] == 5 * most_up - 52
    end = link(number, f"{played},{line['best_moves']}".strip(","), "casino").position()
    assert end.cards_up == most_up


def test_a_win_is_the_best_score(capsys):
    winning = solve(link(WINNABLE, "", "casino").position()).moves
    for played in (winning[:-20], winning):
        line = solved(capsys, WINNABLE, "--moves", format_moves(played))
        assert (line["verdict"], line["best_score"], line["best_proven"]) == ("winnable", 208, True)
        assert line["best_moves"] == line["moves"]


def test_without_time_nothing_is_proven(capsys):
    line = solved(capsys, 1, "--time-limit", "1e-9")
    assert line["verdict"] == "unknown"
    assert (line["best_score"], line["best_moves"], line["best_proven"]) == (-47, "", False)
