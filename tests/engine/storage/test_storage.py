import shutil
import sqlite3
from contextlib import closing

import pytest
from canfield.engine.storage.keeper import Trouble

from canfield.engine.record import Help, Record
from canfield.engine.storage.database import FILE_NAME
from canfield.engine.storage.statistics import Outcome, outcome
from tests.benchmarks.kills import kill_and_check
from tests.cases import DATA, WIN, link
from tests.player import wait_until


def sql(folder, statement):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection, connection:
        connection.execute(statement)


def test_a_game_resumes_with_its_redo_and_its_clock(sit):
    first = sit()
    first.play_game(link(1, "r3,s,s", "classic"))
    first.session.undo()
    first.session.note_help()
    wait_until(lambda: first.session.clock.elapsed_ms > 20)
    first.session.close()
    assert sit().game.record == first.game.record


def test_every_move_is_stored_at_once(sit):
    first = sit()
    first.session.start(link(WIN.deal))
    for move in WIN.moves[:5]:
        first.session.play(move)
        assert sit().game.link == first.game.link


def test_no_shown_move_is_lost_to_a_kill(folder):
    assert [kill_and_check(folder, seed) for seed in range(2)] == [None, None]


def test_a_new_game_keeps_the_one_in_progress_which_can_be_taken_up_again(sit):
    sitting = sit()
    sitting.play_game(link(1, "r3"))
    sitting.session.start(link(2))
    sitting.play_game(link(3, "s"))
    assert sitting.stored() == [link(3, "s"), link(1, "r3")]
    sitting.session.resume(sitting.history.summaries()[1].id)
    assert sit().game.link == link(1, "r3")
    assert len(sitting.stored()) == 2


def test_playing_on_from_a_won_game_keeps_the_win_whole(sit):
    sitting = sit()
    sitting.play_game(WIN)
    sitting.session.replay()
    sitting.play("s")
    assert sitting.stored() == [link(WIN.deal, "s"), WIN]
    assert sitting.history.summaries()[1].cursor == len(WIN.moves)


def test_two_windows_never_overwrite_each_other(sit):
    one = sit()
    one.play_game(link(1, "s"))
    other = sit()
    one.play("r3")
    other.play("s,s")
    one.play("s")
    other.session.undo()
    one.session.close()
    assert set(other.stored()) == {link(1, "s,r3,s"), link(1, "s,s,s")}


def test_a_second_window_does_not_lose_the_untouched_deal_of_the_first(sit):
    one, other = sit(), sit()
    one.session.start(link(1))
    other.session.start(link(2))
    one.play("s")
    other.play("s")
    assert set(one.stored()) == {link(1, "s"), link(2, "s")}


def overwrite(folder):
    (folder / FILE_NAME).write_bytes(b"no database" * 500)


def cut_short(folder):
    (folder / FILE_NAME).write_bytes((folder / FILE_NAME).read_bytes()[:5000])


@pytest.mark.parametrize(
    "damage",
    [
        overwrite,
        cut_short,
        "DROP TABLE moves",
        "DELETE FROM moves WHERE ply = 0",
        "UPDATE moves SET move = 'zz'",
        "UPDATE moves SET move = CAST(x'ff' AS TEXT)",
        "UPDATE games SET cursor = 99",
        "UPDATE games SET deal = 1.5",
        "UPDATE games SET rules = 'vegas'",
        "UPDATE games SET elapsed_ms = 'long'",
        "UPDATE games SET revision = 'second'",
    ],
)
def test_a_damaged_database_is_kept_aside_and_told(sit, folder, damage):
    first = sit()
    first.play_game(link(1, "r3,s"))
    first.session.close()
    damage(folder) if callable(damage) else sql(folder, damage)
    damaged = (folder / FILE_NAME).read_bytes()
    second = sit()
    second.play_game(link(2, "s"))
    assert second.troubles == [Trouble.DAMAGED]
    assert [file.read_bytes() for file in folder.glob("*damaged*.sqlite3")] == [damaged]
    assert second.stored() == [link(2, "s")]


def test_damage_found_during_play_does_not_cost_the_game_on_the_table(sit, folder):
    sitting = sit()
    sitting.play_game(link(1, "r3"))
    sql(folder, "DROP TABLE moves")
    sitting.play("s")
    assert sitting.troubles == [Trouble.DAMAGED]
    assert sit().game.link == link(1, "r3,s")


def test_one_game_with_an_illegal_move_does_not_cost_the_others(sit, folder):
    first = sit()
    first.play_game(link(2, "s"))
    first.play_game(link(1, "r3"))
    sql(folder, "UPDATE moves SET move = '12' WHERE move = 'r3'")
    second = sit()
    assert (second.resumed, second.troubles) == (False, [Trouble.UNREADABLE_GAME])
    assert len(second.history.summaries()) == 2


def test_a_database_from_a_newer_version_is_left_untouched(sit, folder):
    folder.mkdir()
    sql(folder, "PRAGMA user_version = 2")
    before = {file.name: file.read_bytes() for file in folder.iterdir()}
    sitting = sit()
    sitting.play_game(link(1, "r3,s"))
    assert sitting.troubles == [Trouble.NEWER_VERSION]
    assert {file.name: file.read_bytes() for file in folder.iterdir()} == before


def test_an_unwritable_folder_gives_one_notice_and_saving_catches_up(sit, tmp_path):
    obstacle = tmp_path / "obstacle"
    obstacle.touch()  # unlike permissions, this also stops an administrator
    sitting = sit(obstacle / "data")
    sitting.play_game(link(1, "r3,s"))
    assert sitting.troubles == [Trouble.CANNOT_WRITE]
    obstacle.unlink()
    sitting.play("s")
    assert sitting.stored() == [link(1, "r3,s,s")]


def test_a_full_disk_gives_one_notice_and_saving_catches_up(sit):
    sitting = sit()
    sitting.play_game(link(1, "s"))
    connection = sitting.keeper._store._connection
    connection.execute("PRAGMA max_page_count = 1")  # SQLite's own way to run out of room
    sitting.play("s," * 500)
    assert sitting.troubles == [Trouble.DISK_FULL]
    connection.execute("PRAGMA max_page_count = 100000")
    sitting.session.undo()
    assert sit().game.record.link == link(1, "s," * 501)


def test_a_version_1_database_opens_whole(sit, folder):
    folder.mkdir()
    shutil.copyfile(DATA / "version-1.sqlite3", folder / FILE_NAME)
    sitting = sit()
    assert sitting.game.record == Record(
        link(1, "r3,s,s", "draw-one"), 2, 61_000, Help.SOLVER, True
    )
    assert sitting.stored()[1:] == [link(28, "3f", "classic"), WIN]
    outcomes = [outcome(game) for game in sitting.history.summaries()]
    assert outcomes == [Outcome.IN_PROGRESS, Outcome.ABANDONED, Outcome.WON]
    assert sitting.statistics().best_time_ms == 312_000
    assert sitting.troubles == []
