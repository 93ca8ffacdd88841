"""Another games.sqlite3 takes the place of the one that is open."""

import os
import shutil
from pathlib import Path

import pytest

from canfield.rules.rule_sets import CASINO
from canfield.storage import spare
from canfield.storage.database import FILE_NAME
from canfield.storage.games import Store
from canfield.storage.live_store import Trouble
from canfield.storage.migrations import VERSION
from tests.cases import DATA, link
from tests.stored import links_on_disk, locked, sql, write_version_1

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows does not replace an open file")
both_ways = pytest.mark.parametrize("put", [os.replace, shutil.copyfile])
OLDER, ON_TABLE, THEIRS = link(5, "s"), link(6, "s"), link(7, "s,s")


@pytest.fixture
def sitting(sit):
    """One game is in the file itself, and the one on the table only in its log."""
    first = sit()
    first.play_game(OLDER)
    first.session.close()
    sitting = sit()
    sitting.play_game(ON_TABLE)
    return sitting


@pytest.fixture
def newcomer(sit, tmp_path):
    other = sit(tmp_path / "other")
    other.play_game(THEIRS)
    other.session.close()
    return tmp_path / "other" / FILE_NAME


def deals(folder):
    assert sql(folder, "PRAGMA integrity_check") == [("ok",)]
    return sorted(game.deal for game in links_on_disk(folder))


@both_ways
def test_the_games_of_both_are_kept_and_play_goes_on(sit, sitting, folder, newcomer, put):
    put(newcomer, folder / FILE_NAME)
    sitting.play("s")
    assert links_on_disk(folder) == [link(6, "s,s"), *sitting.stored()[1:]]
    assert (deals(folder), sitting.troubles, sitting.salvaged) == ([5, 6, 7], [], [])
    sitting.play("s")
    sitting.session.close()
    assert [file.name for file in folder.iterdir()] == [FILE_NAME]
    assert sit().game.link == link(6, "s,s,s")


@both_ways
def test_quitting_at_once_loses_nothing(sitting, folder, newcomer, put):
    put(newcomer, folder / FILE_NAME)
    sitting.history.close()
    assert deals(folder) == [5, 6, 7]


@both_ways
def test_a_kill_at_once_loses_nothing(sit, sitting, folder, newcomer, tmp_path, put):
    killed = shutil.copytree(folder, tmp_path / "killed")
    put(newcomer, killed / FILE_NAME)
    listed = Store(spare.read_all_games(killed / FILE_NAME))
    assert sorted(game.deal for game in listed.summaries()) == [5, 6, 7]
    listed.close()
    after = sit(killed)
    assert (after.game.link, deals(killed), after.salvaged) == (ON_TABLE, [5, 6, 7], [])


@both_ways
def test_a_file_that_comes_with_its_log_keeps_it(sit, sitting, folder, tmp_path, put):
    sit(tmp_path / "other").play_game(THEIRS)
    killed = shutil.copytree(tmp_path / "other", tmp_path / "killed")
    for name in (FILE_NAME, f"{FILE_NAME}-wal"):
        put(killed / name, folder / name)
    sitting.play("s")
    assert deals(folder) == [5, 6, 7]


@both_ways
def test_an_earlier_copy_of_the_same_file_doubles_no_game(sit, folder, tmp_path, put):
    first = sit()
    first.play_game(OLDER)
    first.session.close()
    backup = shutil.copy(folder / FILE_NAME, tmp_path)
    second = sit()
    second.play("s")
    second.play_game(ON_TABLE)
    put(backup, folder / FILE_NAME)
    second.play("s")
    assert links_on_disk(folder) == [link(6, "s,s"), link(5, "s,s")]


@both_ways
@pytest.mark.parametrize(("version", "games"), [(1, 3), (2, 4)])
def test_an_older_version_whose_ids_collide(sit, folder, tmp_path, put, version, games):
    write_version_1(folder, 3, link(1, "s,s").moves)
    sitting = sit()
    put(shutil.copy(DATA / f"version-{version}.sqlite3", tmp_path), folder / FILE_NAME)
    sitting.play("s")
    sitting.session.close()
    assert len(deals(folder)) == 3 + games
    assert sit().game.link == sitting.game.link


@both_ways
def test_a_newer_file_is_left_whole_and_ours_outlasts_the_run(sit, sitting, folder, newcomer, put):
    sql(newcomer.parent, f"PRAGMA user_version = {VERSION + 1}")
    before = newcomer.read_bytes()
    put(newcomer, folder / FILE_NAME)
    assert (sitting.stored(), sitting.troubles) == ([ON_TABLE, OLDER], [Trouble.NEWER_VERSION])
    sitting.session.close()
    assert (folder / FILE_NAME).read_bytes() == before
    (folder / FILE_NAME).unlink()
    assert (sit().game.link, deals(folder)) == (ON_TABLE, [5, 6])


@both_ways
def test_a_damaged_file_is_kept_aside_and_its_games_are_read(sitting, folder, newcomer, put):
    damaged = bytes(16) + newcomer.read_bytes()[16:]
    newcomer.write_bytes(damaged)
    put(newcomer, folder / FILE_NAME)
    sitting.play("s")
    (aside,) = folder.glob("*damaged*.sqlite3")
    assert (aside.read_bytes(), deals(folder)) == (damaged, [5, 6, 7])


@pytest.mark.parametrize("copied", [0, 8192])
def test_a_copy_that_is_under_way_is_waited_for(sitting, folder, newcomer, copied):
    with (folder / FILE_NAME).open("wb", buffering=0) as file:
        file.write(newcomer.read_bytes()[:copied])
        sitting.play("s")
        file.write(newcomer.read_bytes()[copied:])
    sitting.storage.catch_up()
    assert (deals(folder), sitting.salvaged) == ([5, 6, 7], [])


def test_the_bank_counts_the_games_that_came(sitting, folder, tmp_path):
    assert sitting.history.bank(CASINO) == 0
    Path(shutil.copy(DATA / "version-3.sqlite3", tmp_path)).replace(folder / FILE_NAME)
    sitting.play("s")
    assert sitting.history.bank(CASINO) == 2 * 5 - 52


def test_a_file_that_comes_while_saving_is_held_up(sitting, folder, newcomer):
    with locked(folder):
        sitting.play("s")
    newcomer.replace(folder / FILE_NAME)
    sitting.storage.catch_up()
    assert deals(folder) == [5, 6, 7]


def test_a_later_window_on_the_same_file_is_not_taken_for_another_file(sit, sitting, folder):
    later = sit()
    later.play_game(THEIRS)
    sitting.history.close()
    later.play("s")
    assert links_on_disk(folder) == [link(7, "s,s,s"), ON_TABLE, OLDER]
    assert spare.path_of(folder / FILE_NAME).exists()
