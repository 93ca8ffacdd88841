"""No pruning of the search for any rules changes a verdict, under any rules."""

import csv
import os
from collections import Counter
from random import Random

import pytest

from canfield.rules import RULE_SETS, STANDARD, Building, Link, RuleSet, deal
from canfield.solver import Verdict, solve
from canfield.solver.budget import Budget, OutOfBudgetError
from canfield.solver.search.any_rules import game as game_module
from canfield.solver.search.any_rules import search
from canfield.solver.search.any_rules.game import ANY_LINE, AnyRulesGame
from canfield.solver.search.any_rules.last_pass import LastPass
from canfield.solver.search.any_rules.search import Search
from canfield.solver.solving import most_cards_up
from tests.cases import DATA, WIN
from tests.solver.small_games import (
    late_position,
    long_column_position,
    plainly_most_up,
    plainly_winnable,
    played_position,
    random_rules,
    wins,
)

# Raise it after any change to a pruning.
SCALE = int(os.environ.get("CANFIELD_SOUNDNESS_SCALE", "1"))
PLAIN_POSITIONS = 100 if SCALE == 1 else 1_000
VERDICTS = list(csv.DictReader((DATA / "family-verdicts.csv").read_text("utf-8").splitlines()))
FAMILY = list(RULE_SETS)[3:]


def compare_with_a_plain_search(positions):
    met = Counter()
    for position in positions:
        winnable = plainly_winnable(position, PLAIN_POSITIONS)
        solution = solve(position, max_positions=20_000 if winnable is not None else 500)
        assert solution.moves is None or wins(position, solution.moves), position
        if winnable is not None:
            assert solution.verdict is (Verdict.WINNABLE if winnable else Verdict.LOST), position
            met[solution.verdict] += 1
    return min(met[Verdict.WINNABLE], met[Verdict.LOST])


def searched(position, positions):
    """The search once it is over, or else None."""
    found = Search(AnyRulesGame(position, ANY_LINE), Budget(positions), drops_lost_nodes=False)
    try:
        found.run(positions + 1)
    except OutOfBudgetError:
        return None
    return found


@pytest.mark.parametrize("name", FAMILY)
def test_late_positions_agree_with_a_search_that_prunes_nothing(name):
    chance = Random(name)
    positions = [late_position(chance, RULE_SETS[name]) for _ in range(20 * SCALE)]
    positions += [played_position(chance, RULE_SETS[name]) for _ in range(20 * SCALE)]
    assert compare_with_a_plain_search(positions) >= 3


def test_so_do_those_of_rules_that_do_not_ship():
    chance = Random(1)
    positions = (late_position(chance, random_rules(chance)) for _ in range(150 * SCALE))
    assert compare_with_a_plain_search(positions) >= 10


def test_the_most_cards_up_agrees_with_a_search_that_prunes_nothing():
    chance, short_of_a_win = Random(2), 0
    for _ in range(60 * SCALE):
        rules = chance.choice([RULE_SETS["casino"], random_rules(chance)])
        position = late_position(chance, rules)
        count, proven, moves = most_cards_up(position, max_seconds=60)
        assert proven
        assert plainly_most_up(position, PLAIN_POSITIONS // 2) in (count, None), position
        short_of_a_win += position.cards_up < count < 52
        for move in moves:
            position = position.play(move)
        assert position.cards_up == count
    assert short_of_a_win >= 5


def test_sets_agree_with_lists_on_columns_that_hold_every_kind(monkeypatch):
    chance, compared = Random(13), 0
    for _ in range(15 * SCALE):
        rules = random_rules(chance)._replace(
            builds_on_base=True, whole_columns=False, base_rank=None
        )
        position = long_column_position(chance, rules)
        by_sets = searched(position, 500)
        most_cards_up(position, max_seconds=0.01)  # raises unless the rules accept its line
        with monkeypatch.context() as patch:
            patch.setattr(game_module, "sets_are_exact", lambda _: False)
            by_lists = searched(position, 1_000)
        if by_sets and by_lists:
            assert by_sets.most_up == by_lists.most_up, position
            compared += 1
    assert compared >= 4


def test_links_agree_with_lists(monkeypatch):
    chance, compared = Random(14), 0
    for _ in range(30 * SCALE):
        rules = random_rules(chance)._replace(builds_on_base=False, whole_columns=True)
        position = late_position(chance, rules, most_cards=30)
        by_links = searched(position, 500)
        with monkeypatch.context() as patch:
            patch.setattr(game_module, "links_are_exact", lambda _: False)
            by_lists = searched(position, 500)
        if by_links and by_lists:
            assert by_links.most_up == by_lists.most_up, position
            compared += by_links.most_up < 52
    assert compared >= 5


@pytest.mark.parametrize(
    ("name", "number"), [("chameleon", 2025), ("chameleon", 2034), ("rainbow", 4), ("rush", 4)]
)
def test_the_last_pass_is_never_lost_along_a_winning_line(name, number):
    position = deal(number, RULE_SETS[name])
    for move in solve(position).moves:
        if position.redeals_left == 0:
            game = AnyRulesGame(position, ANY_LINE)
            assert not LastPass(game).is_lost(game.start()), position
        position = position.play(move)
    assert position.redeals_left == 0


def test_the_last_pass_is_lost_only_when_a_search_without_that_test_agrees():
    chance, lost = Random(3), 0
    for _ in range(200 * SCALE):
        rules = random_rules(chance)._replace(passes=1)
        position = late_position(chance, rules, most_cards=30)
        game = AnyRulesGame(position, ANY_LINE)
        if LastPass(game).is_lost(game.start()):
            found = searched(position, 1_000)
            assert not (found and found.won), position
            assert not plainly_winnable(position, PLAIN_POSITIONS // 10), position
            lost += found is not None
    assert lost >= 10


@pytest.mark.parametrize("name", sorted({row["rules"] for row in VERDICTS}))
def test_no_verdict_contradicts_the_conformance_data(name):
    decided = 0
    for row in [row for row in VERDICTS if row["rules"] == name][: 4 * SCALE]:
        position = deal(int(row["deal"]), RULE_SETS[name])
        verdict, moves, *_ = solve(position, max_positions=5_000)
        assert verdict in (row["verdict"], Verdict.UNKNOWN), row
        assert moves is None or wins(position, moves)
        decided += verdict is not Verdict.UNKNOWN
    assert decided >= 1


def test_a_combination_that_does_not_ship_is_dealt_solved_and_played():
    rules = RuleSet(
        "mine", 2, building=Building.ANY_SUIT, passes=2, column_count=3, refills=False, base_rank=1
    )
    moves = solve(deal(1, rules)).moves
    assert Link(1, rules, moves).position().won
    assert not wins(deal(1, STANDARD), moves)


def test_a_full_memory_gives_unknown(monkeypatch):
    monkeypatch.setattr(search, "MAX_BYTES", 1_000)
    assert solve(deal(6, RULE_SETS["rush"])).verdict is Verdict.UNKNOWN


def test_the_most_cards_up_is_not_proven_without_time():
    assert most_cards_up(deal(1, RULE_SETS["casino"]), max_seconds=0) == (1, False, ())
    assert most_cards_up(WIN.position(), max_seconds=0) == (52, True, ())
