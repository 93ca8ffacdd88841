from types import SimpleNamespace

import pytest

from canfield.rules import RULE_SETS, Link, deal
from canfield.solver.review.task import review
from tests.cases import link
from tests.solver.coach.players import careless_game
from tests.wording import review_claims
from tests.wording.hint_claims import check_hinted_game, check_hints, check_winning_hint
from tests.wording.review_claims import check_review

_PLIES_BETWEEN_HINTS = 4
_WINNING_HINTS = 40


def check_game(number, rules, most_moves=150):
    """A careless game's review, its hints here and there, and those on the way to a win."""
    moves = tuple(careless_game(deal(number, rules), number, most_moves))
    game = Link(number, rules, moves)
    *_, result = review(game)
    check_review(game, result)
    for ply in range(number % _PLIES_BETWEEN_HINTS, len(moves), _PLIES_BETWEEN_HINTS):
        check_hints(game._replace(moves=moves[:ply]))
    line = result.last_winning_line or ()
    winnable = moves[: sum(move.verdict == "winnable" for move in result.moves)]
    for done in range(0, len(line), 1 + len(line) // _WINNING_HINTS):
        check_winning_hint(game._replace(moves=winnable + line[:done]), line[done:])


@pytest.mark.parametrize(
    ("number", "rules", "most_moves"),
    [
        (601316, "standard", 30),
        (105, "standard", 40),
        (5, "superior", 17),
        (29, "storehouse", 17),
        (2, "casino", 60),
    ],
)
def test_every_sentence_of_hints_and_reviews_is_true(number, rules, most_moves):
    check_game(number, RULE_SETS[rules], most_moves)


@pytest.mark.parametrize(
    "game",
    [
        link(2100089, "s,s,s,s,s,s,wf,wf,s,s,s,s,s"),
        link(
            2100074,
            "rf,s,s,s,s,s,s,s,s,s,w1,wf,s,w4,s,w3,s,wf,s,s,s,s,s,s,s,s,s,w1,1f,s,s,w4,4f,4f,4f,r4,"
            "w4,r2,s,w2,rf,24x3,s,r3,w2,32x3,12x2,r2,w3,2f,s,s,2f,s,wf,21x6,"
            "r2,1f,2f,s,s,s,wf,s,wf,s",
            "rainbow",
        ),
    ],
)
def test_hints_are_true_with_one_card_left_in_the_stock(game):
    check_hints(game)


@pytest.mark.parametrize(
    ("number", "rules"),
    [(806858, "standard"), (381989, "standard"), (230, "standard"), (5003, "rush"), (7, "rainbow")],
)
def test_each_hint_is_borne_out_by_those_that_follow(number, rules):
    check_hinted_game(link(number, rules=rules))


def test_a_false_or_unknown_sentence_is_caught():
    said = SimpleNamespace(link=Link(1), positions=[deal(1)])
    with pytest.raises(AssertionError, match="is false"):
        review_claims.claim.check("You won this game.", said)
    with pytest.raises(AssertionError, match="nothing checks"):
        review_claims.claim.check("Well played.", said)
