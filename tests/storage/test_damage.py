import sqlite3
from contextlib import closing

import pytest

from canfield.storage import database
from canfield.storage.database import FILE_NAME
from canfield.storage.outcomes import Filter
from canfield.storage.recovery import salvage
from tests.cases import WIN, link
from tests.stored import links_on_disk, sql, summaries, write_version_1

OPENING = WIN._replace(moves=WIN.moves[:20])


@pytest.fixture(params=["version 1", "today's version"])
def history_of_200(request, sit, folder):
    write_version_1(folder, 200, OPENING.moves)
    if request.param != "version 1":
        sit().session.close()


@pytest.mark.usefixtures("history_of_200")
@pytest.mark.parametrize(
    "fault",
    [
        "UPDATE games SET cursor = 101 WHERE id = 7",
        "UPDATE games SET rules = 'vegas' WHERE id = 7",
        "UPDATE games SET played_at = -5 WHERE id = 7",
        "UPDATE games SET deal = 1.5 WHERE id = 7",
        "UPDATE games SET elapsed_ms = 'long' WHERE id = 7",
        "UPDATE games SET help = 9 WHERE id = 7",
        "UPDATE games SET played = 'x' WHERE id = 7",
        "UPDATE moves SET move = 'zz' WHERE game = 7 AND ply = 3",
        "UPDATE moves SET move = CAST(x'ff' AS TEXT) WHERE game = 7",
        "UPDATE moves SET move = 'wf' WHERE game = 7",
        "DELETE FROM moves WHERE game = 7 AND ply = 0",
    ],
)
def test_one_bad_game_is_skipped_and_told_once_and_the_others_stay(sit, folder, fault):
    sql(folder, fault)
    first = sit()
    assert not first.session.resume(7)
    assert len(first.history.matching_ids(Filter())) == 199
    assert (first.skipped, first.salvaged) == ([1], [])
    first.session.close()
    second = sit()
    assert (len(second.history.matching_ids(Filter())), second.skipped) == (199, [])
    assert sql(folder, "SELECT count(*) FROM games") == [(200,)]


def zero_a_page(data):
    middle = len(data) // 8192 * 4096
    return data[:middle] + bytes(4096) + data[middle + 4096 :]


@pytest.mark.usefixtures("history_of_200")
@pytest.mark.parametrize("damage", [zero_a_page, lambda data: data[: -3 * 4096]])
def test_the_readable_games_of_a_damaged_file_are_carried_over(sit, folder, damage):
    file = folder / FILE_NAME
    file.write_bytes(damage(file.read_bytes()))
    sitting = sit()
    for game_id in range(1, 201):
        sitting.history.open_game(game_id)
    sitting.play_game(link(2, "s"))
    assert len(sitting.salvaged) == 1
    newest, *old = links_on_disk(folder)
    assert (newest, set(old)) == (link(2, "s"), {OPENING})
    assert len(old) >= 140
    assert sql(folder, "PRAGMA integrity_check") == [("ok",)]


@pytest.mark.usefixtures("history_of_200")
@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"INDEX games_by_deal", b"INDEX games_by_deal"[:-3] + b"\xff(l"),
        (b"elapsed_ms", b"elapsed_mz"),
        (b"SQLite format 3", bytes(15)),
    ],
)
def test_damage_to_the_files_own_description_loses_no_game(sit, folder, old, new):
    file = folder / FILE_NAME
    file.write_bytes(file.read_bytes().replace(old, new))
    sitting = sit()
    assert (len(summaries(sitting.history)), len(sitting.salvaged)) == (200, 1)


def test_a_file_that_is_no_database_is_kept_aside(sit, folder):
    folder.mkdir()
    (folder / FILE_NAME).write_bytes(b"no database" * 500)
    sitting = sit()
    sitting.play_game(link(2, "s"))
    (aside,) = folder.glob("*damaged*.sqlite3")
    assert (sitting.salvaged, aside.read_bytes()) == ([str(aside)], b"no database" * 500)
    assert links_on_disk(folder) == [link(2, "s")]


def test_damage_found_during_play_does_not_cost_the_game_on_the_table(sit, folder):
    sitting = sit()
    sitting.play_game(link(1, "r3"))
    sql(folder, "DROP TABLE moves")
    sitting.play("s")
    assert len(sitting.salvaged) == 1
    assert links_on_disk(folder) == [link(1, "r3,s")]


def test_a_game_that_cannot_be_read_just_now_is_not_marked_as_bad(sit):
    sitting = sit()
    sitting.play_game(link(1, "r3"))
    sitting.play_game(link(2, "s"))
    older = summaries(sitting.history)[1]
    connection = sitting.storage.read(lambda store: store.connection)
    connection.set_authorizer(lambda *_: sqlite3.SQLITE_DENY)  # as a disk that has dropped out
    assert not sitting.session.resume(older.id)
    sitting.storage.catch_up()
    assert sitting.session.resume(older.id)
    assert (sitting.game.link, sitting.skipped) == (link(1, "r3"), [])


@pytest.mark.parametrize(
    ("lost", "helped"), [("moves", []), ("deals", [(1,)])], ids=["deals read", "deals lost"]
)
def test_salvage_takes_help_from_the_games_only_if_that_of_the_deals_is_lost(folder, lost, helped):
    write_version_1(folder, 1, ())
    database.open_for_writing(folder / FILE_NAME).close()
    sql(folder, "UPDATE games SET help = 1")
    sql(folder, "INSERT INTO undone_lines VALUES (-5)")
    sql(folder, f"DROP TABLE {lost}")
    with closing(salvage(folder / FILE_NAME)) as saved:
        assert [
            saved.execute(f"SELECT {what}").fetchall()
            for what in ("helped FROM deals", "* FROM undone_lines", "* FROM upgrades")
        ] == [helped, [(-5,)], [(1,)]]
