"""No pruning changes a verdict."""

import csv
import os
from collections import Counter
from random import Random

import pytest

from canfield.rules import RULE_SETS, STANDARD, deal
from canfield.solver import Verdict, solve
from canfield.solver.budget import Budget
from canfield.solver.search.bitset import search
from canfield.solver.search.bitset.card_sets import number_cards
from canfield.solver.search.bitset.easier_game import EasierGame
from canfield.solver.search.bitset.set_view import SetView
from tests.cases import DATA
from tests.solver.small_games import late_position, long_column_position, plainly_winnable, wins

# Raise it after any change to a pruning.
SCALE = int(os.environ.get("CANFIELD_SOUNDNESS_SCALE", "1"))
VERDICTS = list(csv.DictReader((DATA / "verdicts.csv").read_text("utf-8").splitlines()))


def easier_game_is_lost(position, positions):
    easier = EasierGame(SetView(number_cards(position)), Budget())
    list(easier.run(positions))
    return easier.lost


def buries_a_base_card(position):
    return any(card.rank == position.base for column in position.columns for card in column[:-1])


@pytest.mark.parametrize("rules", list(RULE_SETS.values())[:3], ids=list(RULE_SETS)[:3])
def test_late_positions_agree_with_a_search_that_prunes_nothing(rules):
    chance, met = Random(rules.name), Counter()
    for _ in range(200 * SCALE):
        position = late_position(chance, rules)
        winnable = plainly_winnable(position, max_positions=400 if SCALE == 1 else 3_000)
        solution = solve(position)
        assert solution.moves is None or wins(position, solution.moves)
        if winnable is None:
            continue
        assert solution.verdict is (Verdict.WINNABLE if winnable else Verdict.LOST), position
        assert not (winnable and easier_game_is_lost(position, 1_000)), position
        met[solution.verdict] += 1
        met["empty column"] += not all(position.columns)
        met["buried"] += buries_a_base_card(position)
    assert min(met[Verdict.WINNABLE], met[Verdict.LOST], met["empty column"]) >= 10, met
    assert met["buried"] >= 10 or not rules.builds_on_base, met


@pytest.mark.parametrize("rules", ["standard", "classic"])
def test_no_verdict_contradicts_solvitaire(rules):
    decided = 0
    for row in VERDICTS[: 40 * SCALE]:
        verdict = solve(deal(int(row["deal"]), RULE_SETS[rules]), max_positions=6_000).verdict
        assert verdict == row[rules] or "unknown" in (verdict, row[rules]), row
        decided += verdict is not Verdict.UNKNOWN
    assert decided >= 30


@pytest.mark.parametrize("rules", ["standard", "classic"])
def test_the_easier_game_is_lost_only_when_the_real_one_is(rules):
    lost = [
        row[rules]
        for row in VERDICTS[: 100 * SCALE]
        if easier_game_is_lost(deal(int(row["deal"]), RULE_SETS[rules]), 300 * min(SCALE, 10))
    ]
    assert lost
    assert "winnable" not in lost


def test_lines_through_columns_of_26_cards_are_real():
    chance, long_wins = Random(26), 0
    for _ in range(60 * SCALE):
        position = long_column_position(chance, STANDARD)
        solution = solve(position, max_positions=3_000)
        if solution.verdict is Verdict.WINNABLE:
            assert wins(position, solution.moves)
            long_wins += len(position.columns[0]) >= 26
    assert long_wins >= 10


def test_verdicts_survive_a_full_memory(monkeypatch):
    monkeypatch.setattr(search, "MAX_OPEN", 20)
    monkeypatch.setattr(search, "MAX_REMEMBERED", 200)
    decided = Counter()
    for row in VERDICTS[: 25 * SCALE]:
        verdict = solve(deal(int(row["deal"]), RULE_SETS["classic"]), max_positions=4_000).verdict
        assert verdict == row["classic"] or "unknown" in (verdict, row["classic"]), row
        decided[verdict] += 1
    assert min(decided[Verdict.WINNABLE], decided[Verdict.LOST]) >= 3
