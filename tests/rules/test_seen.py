import random
from itertools import pairwise

import pytest

from canfield.rules import RULE_SETS, deal, parse_moves
from canfield.rules.moves import DRAW
from canfield.rules.seen import Seen, count_turned, replay


def test_a_click_shows_every_card_that_it_turns():
    start = deal(1)
    assert Seen.after(start, [])[1:] == (12, 34)
    assert Seen.after(start, [DRAW] * 2)[1:] == (12, 28)
    assert set(Seen.after(start, [DRAW] * 13).unseen) == set(start.reserve[:-1])
    assert Seen.after(start, parse_moves("r3")).unseen_in_reserve == 11


def test_cards_turned_before_an_undo_stay_seen():
    start = deal(1)
    seen = Seen.of(start, count_turned(start.play(DRAW).play(DRAW)))
    assert seen.unseen_in_stock == 28
    assert seen.position.stock[-6:] == start.stock[-6:]


def test_nothing_is_hidden_by_a_face_up_reserve_or_one_of_two_cards():
    assert not Seen.after(deal(1, RULE_SETS["superior"]), [DRAW] * 12).unseen
    two_left = deal(1)._replace(reserve=deal(1).reserve[:2])
    assert Seen.of(two_left, 34) == (two_left, 0, 0)
    assert len(Seen.of(two_left, 33).unseen) == 2


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_the_order_of_the_unseen_cards_leaves_no_trace(rules):
    luck = random.Random(1)
    position = start = deal(7, rules)
    assert Seen.after(start, []).unseen_in_stock == len(start.stock)
    moves = []
    while len(moves) < 60 and (legal := list(position.legal_moves())):
        moves.append(luck.choice(legal))
        position = position.play(moves[-1])
    states = replay(start, moves)
    for (position, turned), later in pairwise(states):
        seen = Seen.of(position, turned)
        shuffled = seen.dealt(luck.sample(seen.unseen, len(seen.unseen)))
        assert Seen.of(shuffled, turned) == seen
        assert seen.shows_unseen_card(later[0]) == (Seen.of(*later).unseen != seen.unseen)
