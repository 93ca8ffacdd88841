from canfield.rules.moves import DRAW
from canfield.solver import Verdict
from canfield.solver.review import reviewing
from canfield.solver.review.hindsight import TurningPoint, cards_up_alongside, last_winnable
from canfield.solver.review.task import review
from canfield.solver.solving import most_cards_up
from tests.cases import link
from tests.wording.review_claims import check_review


def test_the_points_lost_add_up_to_the_gap_from_the_best_score():
    game = link(2, "s," * 34, "casino")
    *_, result = review(game)
    best, lost = result.comparison.best, sum(move.cards_lost for move in result.moves)
    still_there = most_cards_up(game.position(), 5).cards_up
    assert best.proven and 0 < lost == best.cards_up - still_there
    assert result.opening_moment.cards_lost == max(move.cards_lost for move in result.moves)
    assert result.opening_moment.cause.kind == "passed"


def test_the_best_line_is_compared_after_as_many_draws():
    game = link(10, "s,s,4f", "casino")
    assert cards_up_alongside(game, (DRAW, game.moves[-1])) == (1, 2, 2, 2)


def test_where_the_proof_ends_the_last_sure_win_gets_its_better_play(monkeypatch):
    """Which positions the solver leaves undecided depends on the machine, so one is made so."""
    game = link(7, "4f,12,rf")
    exact = last_winnable(game, max_seconds=5)
    undecided = TurningPoint(Verdict.WINNABLE, exact.ply, False, exact.moves, first_lost=3)
    monkeypatch.setattr(reviewing, "has_odds", lambda _: False)
    monkeypatch.setattr(reviewing, "last_winnable", lambda *_, **__: undecided)
    *_, result = review(game)
    assert (result.opening_moment.ply, result.opening_moment.ends_proof) == (1, True)
    assert exact.moves[: len(result.opening_moment.better)] == result.opening_moment.better
    check_review(game, result)
