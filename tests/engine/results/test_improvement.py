import pytest

from canfield.engine.results.improvement import Direction, Improvement
from canfield.storage.grades import GradedGame


def game(accuracy=80, **fields):
    return GradedGame(0.0, accuracy, "", False, False, True, None)._replace(**fields)


def test_too_few_games_give_no_answer():
    few = Improvement([game(coach_won=True)] * 8 + [game(causes="passed passed", coach_won=True)])
    assert (few.trend, few.match, few.weakness) == (None, None, None)


@pytest.mark.parametrize(
    ("accuracies", "direction"),
    [
        ([50, 60, 55, 50, 60, 80, 90, 85, 80, 90], Direction.UP),
        ([80, 90, 85, 80, 90, 50, 60, 55, 50, 60], Direction.DOWN),
        ([20, 100, 30, 90, 40, 30, 100, 40, 100, 70], Direction.UNCLEAR),
        ([99] * 5 + [100] * 5, Direction.UNCLEAR),
    ],
)
def test_a_trend_is_only_called_when_chance_hardly_explains_it(accuracies, direction):
    trend = Improvement([*map(game, accuracies)]).trend
    assert trend == (5, sum(accuracies[:5]) / 5, sum(accuracies[5:]) / 5, direction)


def test_helped_games_and_those_given_up_flatter_no_accuracy():
    games = [game(helped=True), game(has_accuracy=False), game()]
    assert Improvement(games).rated == games[2:]


def test_the_coach_is_compared_on_first_games_and_a_helped_win_is_none():
    games = [game(won=True, coach_won=False)] * 3 + [game(coach_won=True)] * 6
    games += [game(won=True, helped=True, coach_won=True), game(won=True)]
    assert Improvement(games).match == (10, 3, 7)


def test_the_rule_broken_most_is_counted_in_mistakes_and_in_the_games_that_have_them():
    games = [game(causes="hold shift of_a_later_release"), game(causes="hold"), game()]
    assert Improvement(games).weakness is None
    games += [game(causes="shift shift", has_accuracy=False), game(causes="hold hold", helped=True)]
    assert Improvement(games).weakness == ("shift", 3, 2)
