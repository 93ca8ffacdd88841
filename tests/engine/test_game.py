import pytest
from hypothesis import given

from canfield.engine.advice.memory import remembered_stock
from canfield.engine.game import Change, Game
from canfield.engine.taps import tapped_move
from canfield.engine.wording import duration
from canfield.rules import IllegalMoveError, Pile, parse_moves
from canfield.rules.moves import DRAW
from tests.cases import BURIED_BASE, WIN, link
from tests.player import wait_until
from tests.rules.strategies import games


@given(played=games())
def test_undo_and_redo_restore_exactly(qapp, played):
    game = Game()
    game.start(played._replace(moves=()))
    positions = [game.position]
    for move in played.moves:
        game.play(move)
        positions.append(game.position)
    for position in reversed(positions):
        assert game.position == position
        game.undo()
    for position in positions:
        assert game.position == position
        game.redo()


def test_each_change_is_signalled_once(game):
    changes = []
    game.changed.connect(changes.append)
    game.start(link(1))
    game.undo()
    game.play(DRAW)
    game.redo()
    game.undo()
    game.redo()
    game.replay()
    assert changes == [Change.DEALT, Change.PLAYED, Change.UNDONE, Change.REDONE, Change.JUMPED]


def test_replay_loses_nothing_and_a_new_move_replaces_what_could_be_redone(game):
    game.start(link(1, "r3,s"))
    game.replay()
    game.redo()
    assert game.can_redo
    game.play(*parse_moves("32x2"))
    assert game.record.link == link(1, "r3,32x2")


def test_an_illegal_move_or_link_changes_nothing(game):
    game.start(link(1, "s"))
    with pytest.raises(IllegalMoveError):
        game.play(*parse_moves("12"))
    with pytest.raises(IllegalMoveError):
        game.start(link(2, "wf"))
    assert game.link == link(1, "s")


def test_the_clock_runs_from_the_first_move_to_the_win_while_the_player_is_there(game):
    game.start(link(WIN.deal))
    assert not game.clock.running
    game.play(WIN.moves[0])
    wait_until(lambda: game.clock.elapsed_ms > 0)
    game.set_attended(False)
    assert not game.clock.running
    assert game.clock.elapsed_ms > 0
    game.set_attended(True)
    assert game.clock.running
    for move in WIN.moves[1:]:
        game.play(move)
    assert not game.clock.running


@pytest.mark.parametrize(("ms", "text"), [(999, "0:00"), (61_000, "1:01"), (3_725_000, "1:02:05")])
def test_durations(ms, text):
    assert duration(ms) == text


def test_repeated_taps_reach_each_column_and_an_occupied_one_first(game):
    game.start(BURIED_BASE)
    game.play(*parse_moves("14"))  # column 1 is now empty
    pile, tour = Pile.COLUMN_2, []
    for _ in range(5):
        game.play(tapped_move(game, pile, 10))
        pile = game.moves[-1].target
        tour.append(pile)
    assert tour == list("31231")


def test_the_memory_aid_shows_only_cards_already_turned_up(game):
    game.start(link(1, "s"))
    cards = remembered_stock(game)
    assert [str(card) for card, _ in cards if card] == ["9D", "QD", "JS"]
    assert [place for place, card in enumerate(cards, 1) if card.reachable] == [
        *range(3, 34, 3),
        34,
    ]
    game.start(link(1, ",".join("s" * 13)))
    assert all(card for card, _ in remembered_stock(game))
    game.replay()
    assert not any(card for card, _ in remembered_stock(game))
