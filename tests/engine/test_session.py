import time

import pytest

from canfield.engine.game import Change
from canfield.rules import STANDARD, IllegalMoveError, parse_moves
from canfield.rules.moves import DRAW
from canfield.solver import solve
from canfield.storage.outcomes import Outcome
from canfield.storage.record import Origin
from tests.cases import BLOCKED, WIN, link
from tests.player import wait_until
from tests.stored import summaries

FOUR_MOVES = link(1, "r3,32x2,42,rf")


def test_each_change_is_signalled_once(session):
    changes = []
    session.changed.connect(changes.append)
    session.start(link(1))
    session.undo()
    session.play(DRAW)
    session.redo()
    session.undo()
    session.redo()
    session.replay()
    assert changes == [Change.DEALT, Change.PLAYED, Change.UNDONE, Change.REDONE, Change.JUMPED]


def test_an_illegal_move_or_link_changes_nothing(session):
    session.start(link(1, "s"))
    with pytest.raises(IllegalMoveError):
        session.play(*parse_moves("r3,12"))
    with pytest.raises(IllegalMoveError):
        session.start(link(2, "wf"))
    assert (session.game.link, session.set_aside) == (link(1, "s"), None)


def test_the_clock_runs_from_the_first_move_to_the_win_while_the_player_is_there(session):
    session.start(link(WIN.deal))
    assert not session.clock.running
    session.play(WIN.moves[0])
    wait_until(lambda: session.clock.elapsed_ms > 0)
    session.set_attended(False)
    assert not session.clock.running
    session.set_attended(True)
    assert session.clock.running
    session.play(*WIN.moves[1:])
    assert not session.clock.running


def test_undo_takes_a_replay_back_even_after_a_restart(sit):
    first = sit()
    first.play_game(FOUR_MOVES)
    first.session.replay()
    first.session.close()
    second = sit()
    assert second.game.cursor == 0
    second.session.undo()
    assert second.game.link == FOUR_MOVES
    assert len(second.stored()) == 1


@pytest.mark.parametrize("redone", [0, 2])
def test_a_line_left_by_replay_stays_in_the_history_and_is_no_loss(sit, redone):
    sitting = sit()
    sitting.play_game(FOUR_MOVES)
    sitting.session.replay()
    for _ in range(redone):
        sitting.session.redo()
    sitting.play("s")
    assert sitting.stored() == [
        link(1)._replace(moves=(*FOUR_MOVES.moves[:redone], DRAW)),
        FOUR_MOVES,
    ]
    assert summaries(sitting.history)[1].cursor == 4
    assert sitting.counted() == []


def test_playing_on_from_a_won_game_keeps_the_win_whole(sit):
    sitting = sit()
    sitting.play_game(WIN)
    sitting.session.undo()
    sitting.session.undo()
    sitting.play([next(it for it in sitting.game.position.legal_moves() if it != WIN.moves[-2])])
    assert sitting.stored()[1] == WIN
    assert summaries(sitting.history)[1].cursor == len(WIN.moves)


ROUTES = {
    "a new deal": lambda it: it.session.start(link(2)),
    "two new deals": lambda it: [it.session.start(link(deal)) for deal in (2, 3)],
    "a link with moves": lambda it: it.session.start(link(2, "s,s")),
    "a won link": lambda it: it.session.start(WIN),
    "a stored game": lambda it: it.session.resume(summaries(it.history)[1].id),
}


@pytest.mark.parametrize("route", ROUTES.values(), ids=ROUTES)
def test_a_game_that_gave_way_comes_back_as_if_nothing_had_happened(sit, route):
    sitting = sit()
    sitting.play_game(link(5, "s"))
    sitting.play_game(FOUR_MOVES)
    sitting.session.undo()
    wait_until(lambda: sitting.session.clock.elapsed_ms > 5)
    sitting.session.set_attended(False)
    before = summaries(sitting.history)
    route(sitting)
    assert sitting.session.set_aside.deal == 1
    sitting.session.undo()
    assert summaries(sitting.history) == before
    assert (sitting.game.cursor, sitting.game.can_redo) == (3, True)
    assert sitting.session.clock.elapsed_ms == before[0].elapsed_ms
    sitting.session.undo()
    assert sitting.game.cursor == 2


def test_after_a_move_in_the_new_game_undo_stays_in_it(sit):
    sitting = sit()
    sitting.play_game(FOUR_MOVES)
    sitting.play_game(link(2, "s"))
    sitting.session.undo()
    assert (sitting.game.deal, sitting.session.can_undo) == (2, False)
    assert sitting.outcomes()[1] is Outcome.ABANDONED


def test_a_dead_end_blocks_the_game_at_once_whatever_is_asked(sit):
    sitting = sit()
    sitting.play_game(BLOCKED)
    assert (sitting.outcomes(), sitting.session.clock.running) == ([Outcome.BLOCKED], False)
    sitting.ask()
    assert (sitting.outcomes(), sitting.session.clock.running) == ([Outcome.BLOCKED], False)
    sitting.session.go_to(1)
    assert (sitting.outcomes(), sitting.session.clock.running) == ([Outcome.IN_PROGRESS], True)


def test_a_link_to_the_players_own_moves_comes_with_their_time(sit):
    sitting = sit()
    sitting.play_game(FOUR_MOVES)
    sitting.session.clock.reset(600_000)
    sitting.session.start(link(2))
    sitting.session.start(FOUR_MOVES)
    assert sitting.session.clock.elapsed_ms == 600_000


def test_replaying_an_earlier_days_deal_is_late(session):
    session.start(link(1), Origin(daily="2020-01-01"))
    session.play(DRAW)
    session.replay()
    session.play(*parse_moves("r3"))
    assert session.game.origin == Origin(daily="2020-01-01", late=True)


def test_trying_a_lost_deal_again_does_not_join_the_streaks_around_it(sit):
    sitting = sit()
    wins = [link(deal)._replace(moves=solve(link(deal).position()).moves) for deal in (1, 2)]
    for game in (wins[0], link(7, "s"), wins[1]):
        sitting.play_game(game)
    sitting.session.take_up(7, STANDARD)
    assert sitting.statistics().streaks[:2] == (1, 1)
    sitting.play("s")
    sitting.session.start(link(9))
    assert sitting.statistics().streaks[:2] == (1, 1)


def test_the_clock_does_not_count_the_time_that_the_computer_sleeps(session):
    session.start(link(1))
    session.play(DRAW)
    time.sleep(2.2)  # to the game, the same as a closed lid: the time passes, and no event comes
    assert session.clock.elapsed_ms == 2000
    wait_until(lambda: session.clock.elapsed_ms > 2000)
