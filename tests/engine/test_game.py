import pytest
from hypothesis import given

from canfield.engine.game import Game
from canfield.engine.taps import tapped_move
from canfield.rules import Pile, parse_moves
from canfield.wording.names import duration
from tests.cases import BURIED_BASE, link
from tests.rules.strategies import games


@given(played=games())
def test_undo_and_redo_restore_exactly(played):
    game = Game(played._replace(moves=()))
    positions = [game.position]
    for move in played.moves:
        game.play([move])
        positions.append(game.position)
    for position in reversed(positions[:-1]):
        game.undo()
        assert game.position == position
    for position in positions[1:]:
        game.redo()
        assert game.position == position


def test_a_batch_is_undone_and_redone_whole_and_a_new_move_replaces_it():
    game = Game(link(1, "r3"))
    game.play(parse_moves("s,s,s"))
    game.undo()
    assert game.cursor == 1
    game.redo()
    assert game.cursor == 4
    game.undo()
    for move in parse_moves("32x2,s"):
        game.play([move])
    game.undo()
    assert (game.record(0).link, game.cursor) == (link(1, "r3,32x2,s"), 2)


@pytest.mark.parametrize(("ms", "text"), [(999, "0:00"), (61_000, "1:01"), (3_725_000, "1:02:05")])
def test_durations(ms, text):
    assert duration(ms) == text


def test_repeated_taps_reach_each_column_and_an_occupied_one_first():
    game = Game(BURIED_BASE)
    game.play(parse_moves("14"))  # column 1 is now empty
    pile, tour = Pile.COLUMN_2, []
    for _ in range(5):
        game.play([tapped_move(game, pile, 10)])
        pile = game.moves[-1].target
        tour.append(pile)
    assert tour == list("31231")
