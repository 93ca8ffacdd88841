"""Neither the cards that lacked a place nor the upper bound ever hide a better result."""

import os
from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from canfield.rules import RULE_SETS, STANDARD, Building, deal
from canfield.rules.moves import DRAW
from canfield.solver import Verdict, solve
from canfield.solver.budget import Budget, OutOfBudgetError
from canfield.solver.dealing.available_levels import catalogued_deals
from canfield.solver.search.any_rules import depth_first
from canfield.solver.search.any_rules.depth_first import DepthFirstSearch, suits_depth_first
from canfield.solver.search.any_rules.game import LIMITED_PASSES, AnyRulesGame
from canfield.solver.search.any_rules.search import Search
from canfield.solver.solving import most_cards_up
from canfield.solver.verdict import Difficulty
from tests.benchmarks.mid_game import mid_game
from tests.solver.search.real_steps import after
from tests.solver.small_games import (
    late_position,
    plainly_most_up,
    plainly_winnable,
    played_position,
    random_rules,
)

SCALE = int(os.environ.get("CANFIELD_SOUNDNESS_SCALE", "1"))
CASINO, RUSH = RULE_SETS["casino"], RULE_SETS["rush"]
RAINBOW, CHAMELEON = RULE_SETS["rainbow"], RULE_SETS["chameleon"]


def suitable_positions(chance, count, make):
    while count:
        rules = chance.choice([CASINO, RUSH, random_rules(chance), random_rules(chance)])
        position = make(rules)
        if suits_depth_first(position):
            count -= 1
            yield position


def depth_first_search(position, most_up, max_positions=None):
    """Run to the end, with its line checked by the rules."""
    game = AnyRulesGame(position, LIMITED_PASSES)
    search = DepthFirstSearch(game, Budget(max_positions), most_up)
    while not search.over:
        search.run(200)
    if search.most_up > most_up:
        assert after(position, game.moves(search.best_path)).cards_up == search.most_up
    return search


def check(position, most_up, max_positions=None):
    """From just under the best result, the prunings cut the most."""
    for start in {position.cards_up, max(position.cards_up, most_up - 1)}:
        assert depth_first_search(position, start, max_positions).most_up == most_up, position


def test_late_positions_agree_with_a_search_that_prunes_nothing():
    chance, compared = Random(1), 0
    for position in suitable_positions(chance, 50 * SCALE, lambda it: late_position(chance, it)):
        if most_up := plainly_most_up(position, 60 if SCALE == 1 else 1_000):
            check(position, most_up)
            compared += 1
    assert compared >= 12


def test_larger_positions_agree_with_the_search_that_lacks_these_prunings():
    chance, short_of_a_win = Random(2), 0

    def make(rules):
        if chance.random() < 0.6:
            return late_position(chance, rules, most_cards=35)
        position = deal(chance.randint(1, 10**6), rules)
        for _ in range(chance.randrange(80)):
            if position.next_draw_size and (position.redeals_left or len(position.stock) > 8):
                position = position.play(chance.choice([DRAW, *position.legal_moves()]))
        return position

    for position in suitable_positions(chance, 70 * SCALE, make):
        game = AnyRulesGame(position, LIMITED_PASSES)
        other = Search(game, Budget(), drops_lost_nodes=False)
        other.run(500 if SCALE == 1 else 3_000)
        if other.over:
            with suppress(OutOfBudgetError):  # a win can take this search far longer
                check(position, other.most_up, max_positions=2_000 if other.won else None)
            short_of_a_win += position.cards_up < other.most_up < 52
    assert short_of_a_win >= 10


@pytest.mark.parametrize("rules", [RAINBOW, CHAMELEON], ids=lambda rules: rules.name)
def test_where_any_suit_will_do_verdicts_agree_with_a_search_that_prunes_nothing(rules):
    chance, verdicts = Random(rules.name), Counter()
    for make in [late_position, played_position] * 15 * SCALE:
        position = make(chance, rules)
        winnable = plainly_winnable(position, 60 if SCALE == 1 else 1_000)
        if winnable is not None:
            assert depth_first_search(position, 51).won == winnable, position
            verdicts[winnable] += 1
    assert min(verdicts[True], verdicts[False]) >= 3


def test_a_few_draws_off_a_winning_line_verdicts_agree_with_the_other_search():
    """There the ways to win are fewest, so a wrong pruning would soonest show."""
    chance, verdicts = Random(3), Counter()
    for number in catalogued_deals(Difficulty.MEDIUM, CHAMELEON)[: 4 * SCALE]:
        position = deal(number, CHAMELEON)
        for move in solve(position, max_positions=8_000).moves or ():
            if 0 < len(position.stock) < 12 and move != DRAW and chance.random() < 0.4:
                slip = after(position, [DRAW] * chance.randint(1, len(position.stock)))
                other = Search(AnyRulesGame(slip, LIMITED_PASSES), Budget(), drops_lost_nodes=False)
                other.run(500 if SCALE == 1 else 3_000)
                with suppress(OutOfBudgetError):
                    if other.over:
                        assert depth_first_search(slip, 51, 3_000).won == other.won, slip
                        verdicts[other.won] += 1
            position = position.play(move)
    assert min(verdicts[True], verdicts[False]) >= 3


def test_it_helps_to_prove_a_loss_where_any_suit_will_do():
    """The other search alone needs 60,000 positions."""
    assert solve(mid_game(50, RAINBOW), max_positions=30_000).verdict is Verdict.LOST


@pytest.mark.parametrize(
    ("rules", "number", "most_up"),
    [
        (CASINO, 2048, 8),
        (CASINO, 2177, 8),
        (CASINO, 2533, 12),
        # Each of these needs one clause of the upper bound.
        (CASINO, 427, 15),  # a card sent up from the waste could also have been built
        (CASINO, 13, 12),  # a card that goes up uncovers its parent
        (CASINO, 3, 8),  # what lies on a wanted card lacks a place
        (CASINO, 93, 8),  # so do the column bottoms and the reserve's card
        (CASINO, 62, 20),  # and the waste's top card
        (CASINO, 2, 12),  # cards that join the columns can go up from there
        (CASINO._replace(column_count=2), 1, 7),  # the stock's cards that are passed lack a place
        (RUSH, 2113, 10),
        (RUSH, 2150, 10),
        (RUSH._replace(column_count=2), 219, 9),
    ],
)
def test_deals_whose_best_line_is_easily_pruned_by_mistake(rules, number, most_up):
    """The numbers are from the search that lacks these prunings."""
    check(deal(number, rules), most_up)


@pytest.mark.parametrize(
    "rules",
    [
        STANDARD,
        CASINO._replace(cards_per_draw=2),
        CASINO._replace(passes=100),
        CASINO._replace(refills=False),
        CASINO._replace(whole_columns=True),
        CASINO._replace(column_count=1),
        CASINO._replace(building=Building.SAME_SUIT),
    ],
)
def test_rules_that_it_does_not_model_are_refused(rules):
    with pytest.raises(ValueError, match="does not model"):
        depth_first_search(deal(1, rules), 1)


def test_a_full_memory_leaves_the_best_result_unproven(monkeypatch):
    monkeypatch.setattr(depth_first, "MAX_REMEMBERED", 100)
    with pytest.raises(OutOfBudgetError):
        depth_first_search(deal(2057, CASINO), 1)
    assert not most_cards_up(deal(2057, CASINO), max_seconds=60).proven
