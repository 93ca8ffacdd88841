from itertools import chain, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from canfield.cli.show import as_json
from canfield.rules import DECK, IllegalMoveError, MalformedError, Move, Pile, deal
from canfield.rules.moves import PILES
from canfield.rules.position import Refusal
from tests.cases import ALMOST_WON, BURIED_BASE, CASES, WIN, link, link_of, named
from tests.rules.strategies import games


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_conformance(case):
    game = link_of(case)
    assert as_json(game.deal, game.position()) == case["expect"]


@given(games())
def test_there_are_always_52_distinct_cards(game):
    deck = sorted(DECK)
    for position in game.positions():
        assert sorted(chain.from_iterable(map(position.cards, PILES))) == deck


@given(games())
def test_a_move_is_accepted_exactly_when_it_is_listed(game):
    position = game.position()
    accepted, longest = set(), max(map(len, position.columns))
    for move in map(Move._make, product(Pile, Pile, range(-1, longest + 2))):
        try:
            position.play(move)
        except IllegalMoveError:
            continue
        accepted.add(move)
    assert sorted(accepted) == sorted(position.legal_moves())


@given(st.integers(max_value=0) | st.integers(min_value=2**31))
def test_deal_numbers_have_bounds(number):
    with pytest.raises(MalformedError):
        deal(number)


def test_the_finish_goes_up_one_card_at_a_time():
    stages = ALMOST_WON.position().stages(WIN.moves[-1])
    placed = [sum(map(len, stage.foundations)) for stage in stages]
    assert len(stages) > 1
    assert placed == list(range(placed[0], 53))


def test_nothing_goes_up_while_a_base_rank_card_is_buried():
    *_, before, after = BURIED_BASE.positions()
    assert before.stages(BURIED_BASE.moves[-1]) == [after]


@pytest.mark.parametrize(
    ("game", "move", "refusal"),
    [
        (link(1), Move(Pile.WASTE, Pile.COLUMN_1), Refusal.NO_SUCH_CARDS),
        (link(1), Move(Pile.RESERVE, Pile.COLUMN_3, 2), Refusal.COVERED),
        (link(1), Move(Pile.FOUNDATION_1, Pile.COLUMN_1), Refusal.LEAVES_FOUNDATION),
        (link(1), Move(Pile.COLUMN_1, Pile.WASTE), Refusal.NO_SUCH_TARGET),
        (link(1), Move(Pile.COLUMN_1, Pile.FOUNDATION), Refusal.NOT_NEXT_ON_FOUNDATION),
        (link(1), Move(Pile.COLUMN_1, Pile.COLUMN_2), Refusal.NOT_NEXT_IN_COLUMN),
        (link(1, "r3"), Move(Pile.COLUMN_3, Pile.FOUNDATION, 2), Refusal.GROUP_TO_FOUNDATION),
        (link(28, rules="classic"), Move(Pile.COLUMN_2, Pile.COLUMN_3), Refusal.ON_BASE_RANK),
        (BURIED_BASE, Move(Pile.STOCK, Pile.WASTE), Refusal.NOTHING_TO_DRAW),
        (named("rush: the last pass"), Move(Pile.STOCK, Pile.WASTE), Refusal.NO_PASS_LEFT),
        (link(1, rules="chameleon"), Move(Pile.COLUMN_1, Pile.COLUMN_4), Refusal.NO_SUCH_COLUMN),
        (link(1, rules="chameleon"), Move(Pile.WASTE, Pile.COLUMN_4), Refusal.NO_SUCH_COLUMN),
        (link(1, rules="chameleon"), Move(Pile.COLUMN_4, Pile.COLUMN_1), Refusal.NO_SUCH_COLUMN),
        (link(1, rules="rainbow"), Move(Pile.COLUMN_1, Pile.COLUMN_2), Refusal.NOT_NEXT_IN_RANK),
        (link(1, rules="storehouse"), Move(Pile.COLUMN_1, Pile.COLUMN_2), Refusal.NOT_NEXT_IN_SUIT),
        (
            link(1, "r3", "whole-columns"),
            Move(Pile.COLUMN_3, Pile.COLUMN_1),
            Refusal.PART_OF_COLUMN,
        ),
    ],
)
def test_a_refusal_has_the_right_reason(game, move, refusal):
    assert game.position().refusal(move) is refusal
