from functools import reduce
from math import ceil
from random import Random

from hypothesis import given

from canfield.engine.advice.stock_strip import stock_strip, strip_without_waste_card
from canfield.engine.game import Game
from canfield.engine.side_game import SideGame
from canfield.rules import Pile, Position, parse_moves
from canfield.rules.moves import DRAW
from canfield.rules.plain_moves import stock_cycle
from canfield.rules.seen import Seen
from tests.cases import link
from tests.rules.strategies import games


def cards(groups):
    return [card for group in groups for card in group]


def test_it_shows_the_cards_that_were_turned_and_does_not_forget_them():
    game = Game(link(1, "s"))
    game.undo()
    strip = stock_strip(game.seen)
    assert [str(it.card) for it in cards(strip) if it.card] == ["9D", "QD", "JS"]
    assert [[it.clicks for it in group] for group in strip[-2:]] == [[None, None, 11], [12]]


def test_a_side_game_shows_only_what_had_been_seen_by_then():
    game = SideGame(link(1, "s,s,s"), first_ply=1)
    assert sum(bool(it.card) for it in cards(stock_strip(game.seen))) == 3


@given(played=games())
def test_each_claim_holds_under_the_real_rules(played):
    game = Game(played)
    position, strip = game.position, cards(stock_strip(game.seen))
    real = (*position.waste, *reversed(position.stock))
    for shown, card in zip(strip, real, strict=True):
        assert shown.card in (card, None)
        assert (shown.clicks == 0) == (position.waste[-1:] == (card,))
        if shown.clicks is not None:
            drawn = reduce(Position.play, [DRAW] * shown.clicks, position)
            assert drawn.waste[-1] == card
            assert shown.next_pass == (
                shown.clicks > ceil(len(position.stock) / position.draw_size)
            )
            assert shown.playable == bool(shown.card and drawn.moves_from(Pile.WASTE))
        elif position.redeals_left is None:
            assert all(it.waste[-1:] != (card,) for it in stock_cycle(position))


@given(played=games())
def test_the_order_of_the_unseen_cards_changes_nothing(played):
    game = Game(played)
    unseen = game.seen.unseen
    other = Seen.of(game.seen.dealt(Random(1).sample(unseen, len(unseen))), game.turned)
    assert stock_strip(other) == stock_strip(game.seen)
    assert not {it.card for it in cards(stock_strip(other))}.intersection(unseen)


def test_the_preview_is_what_playing_the_card_does():
    game = Game(link(545, "s," * 13 + "s"))
    before, preview = game.seen, strip_without_waste_card(game.seen)
    move = game.position.moves_from(Pile.WASTE)[0]
    game.play([move])
    after = cards(stock_strip(game.seen))
    assert [it for it in cards(preview) if it.card] == after
    assert list(map(len, preview)) == list(map(len, stock_strip(before)))
    assert not any(it.shifted_away for it in cards(preview))  # they still come in this pass


def test_the_preview_marks_the_cards_that_would_no_longer_come():
    game = Game(link(545, "s," * 13 + "s,s,s,s"))
    game.play(parse_moves("wf,s"))
    marked = {it.card for it in cards(strip_without_waste_card(game.seen)) if it.shifted_away}
    before = {it.card for it in cards(stock_strip(game.seen)) if it.clicks}
    game.play(game.position.moves_from(Pile.WASTE)[:1])
    after = {it.card for it in cards(stock_strip(game.seen)) if it.clicks is not None}
    assert marked == before - after != set()
