"""Another games.sqlite3 takes the place of the player's, and the backups that this relies on."""

import os
import shutil

import pytest

from canfield.rules.rule_sets import CASINO
from canfield.storage.backups import backups_of
from canfield.storage.database import FILE_NAME
from canfield.storage.live_store import LiveStore, News, Trouble
from canfield.storage.migrations import VERSION
from tests.cases import DATA, link
from tests.histories import store_history
from tests.player import wait_until
from tests.stored import links_on_disk, sql
from tests.transfers import import_into

both_ways = pytest.mark.parametrize("put", [os.replace, shutil.copyfile])
OLDER, ON_TABLE, THEIRS = link(5, "s"), link(6, "s"), link(7, "s,s")


@pytest.fixture
def sitting(sit):
    sitting = sit()
    sitting.play_game(OLDER)
    sitting.play_game(ON_TABLE)
    sitting.rest()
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
def test_it_is_the_history_with_the_game_on_the_table_and_the_rest_can_be_imported(
    sit, sitting, folder, newcomer, put
):
    put(newcomer, folder / FILE_NAME)
    (backup,) = sitting.told(News.REPLACED)
    assert links_on_disk(folder) == sitting.stored() == [THEIRS, ON_TABLE]
    sitting.play("s")
    sitting.session.close()
    assert sit().game.link == link(6, "s,s")
    assert import_into(folder, backup).new_games == 1
    assert deals(folder) == [5, 6, 7]


def test_300_games_copied_over_the_open_file_are_all_there(sitting, folder, tmp_path):
    store_history(tmp_path, 300)
    shutil.copyfile(tmp_path / FILE_NAME, folder / FILE_NAME)
    sitting.play("s")
    assert (sitting.told(News.SALVAGED), len(deals(folder))) == ([], 301)


def test_quitting_at_once_keeps_the_game_on_the_table(sitting, folder, newcomer):
    newcomer.replace(folder / FILE_NAME)
    sitting.session.close()
    assert deals(folder) == [6, 7]


def test_what_was_replaced_between_two_runs_stays_in_the_backups(sit, sitting, folder, newcomer):
    sitting.session.close()
    newcomer.replace(folder / FILE_NAME)
    for _ in range(3):
        later = sit()
        later.play("s")
        later.session.close()
    newest, replaced = backups_of(folder / FILE_NAME)
    assert [import_into(folder, it).new_games for it in (newest, replaced)] == [0, 2]


def test_a_long_run_is_backed_up_as_it_goes(sitting, folder, tmp_path, monkeypatch):
    monkeypatch.setattr(LiveStore, "seconds_between_backups", 0)
    sitting.play("s")
    sitting.catch_up()
    import_into(tmp_path, *backups_of(folder / FILE_NAME))
    assert links_on_disk(tmp_path) == [link(6, "s,s"), OLDER]


def test_a_game_is_backed_up_soon_after_it_is_left(sitting, folder, tmp_path):
    def is_backed_up():
        sitting.session.set_attended(False)  # saves, as the clock does each second
        sitting.catch_up()
        return any(import_into(tmp_path, it).new_games for it in backups_of(folder / FILE_NAME))

    wait_until(is_backed_up)
    assert OLDER in links_on_disk(tmp_path)


def test_the_last_backups_of_five_days_are_kept(sit, sitting, folder):
    sitting.session.close()
    (today,) = backups_of(folder / FILE_NAME)
    for day in range(1, 8):
        shutil.copyfile(today, today.with_name(f"games-2020-01-0{day}-120000-000000.sqlite3"))
    sit().session.close()
    days = [file.name[6:16] for file in backups_of(folder / FILE_NAME)]
    assert days[1:] == ["2020-01-07", "2020-01-06", "2020-01-05", "2020-01-04"]


@pytest.mark.parametrize(
    ("had", "lost"),
    [
        ("INSERT INTO lessons_done VALUES ('basics')", "DELETE FROM lessons_done"),
        ("INSERT INTO faults VALUES (5, 'standard', 's', 's', '2026-01-01')", "DELETE FROM faults"),
        ("UPDATE games SET won = 1 WHERE deal = 5", "UPDATE games SET won = 0"),
    ],
)
def test_a_backup_stays_while_it_alone_has_some_progress(sit, sitting, folder, had, lost):
    sitting.session.close()
    for change in had, lost:
        sql(folder, change)
        sit().session.close()
    assert len(backups_of(folder / FILE_NAME)) == 2


def test_a_file_that_went_missing_comes_back_from_the_latest_backup(sit, sitting, folder):
    sitting.session.close()
    (folder / FILE_NAME).unlink()
    later = sit()
    assert (later.told(News.RESTORED), later.game.link, deals(folder)) == ([None], ON_TABLE, [5, 6])


def test_an_earlier_copy_of_the_same_file_doubles_no_game(sitting, folder, tmp_path):
    earlier = shutil.copy(folder / FILE_NAME, tmp_path)
    sitting.play("s")
    sitting.rest()
    shutil.copyfile(earlier, folder / FILE_NAME)
    sitting.catch_up()
    assert links_on_disk(folder) == [link(6, "s,s"), OLDER]


@pytest.mark.parametrize(("version", "games", "bank"), [(1, 3, 0), (3, 4, -42)])
def test_a_file_of_an_earlier_release_is_upgraded(sitting, folder, version, games, bank):
    assert sitting.history.bank(CASINO) == 0
    shutil.copyfile(DATA / f"version-{version}.sqlite3", folder / FILE_NAME)
    sitting.catch_up()
    assert (len(deals(folder)), sitting.history.bank(CASINO)) == (games + 1, bank)


def test_a_newer_file_is_left_whole_and_ours_outlasts_the_run(sit, sitting, folder, newcomer):
    sql(newcomer.parent, f"PRAGMA user_version = {VERSION + 1}")
    before = newcomer.read_bytes()
    newcomer.replace(folder / FILE_NAME)
    assert (sitting.catch_up(), sitting.stored()) == (Trouble.NEWER_VERSION, [ON_TABLE, OLDER])
    sitting.session.close()
    assert (folder / FILE_NAME).read_bytes() == before
    (folder / FILE_NAME).unlink()
    assert (sit().game.link, deals(folder)) == (ON_TABLE, [5, 6])


def test_a_damaged_file_is_kept_aside_and_its_games_are_added(
    sitting, folder, newcomer, monkeypatch
):
    monkeypatch.setattr(LiveStore, "seconds_between_parts_of_a_copy", 0)
    damaged = bytes(16) + newcomer.read_bytes()[16:]
    (folder / FILE_NAME).write_bytes(damaged)
    (aside,) = sitting.told(News.SALVAGED)
    assert (aside.read_bytes(), deals(folder)) == (damaged, [5, 6, 7])


@pytest.mark.parametrize("copied", [0, 8192])
def test_a_copy_that_is_under_way_is_waited_for(sitting, folder, newcomer, monkeypatch, copied):
    monkeypatch.setattr(LiveStore, "seconds_between_parts_of_a_copy", 60)
    with (folder / FILE_NAME).open("wb", buffering=0) as file:
        file.write(newcomer.read_bytes()[:copied])
        sitting.play("s")
        sitting.catch_up()
        file.write(newcomer.read_bytes()[copied:])
    assert (sitting.told(News.SALVAGED), deals(folder)) == ([], [6, 7])


def test_a_window_that_replaced_a_hung_one_is_told_of_no_trouble(sit, sitting, folder):
    later = sit()
    later.play_game(THEIRS)
    later.rest()
    sitting.session.close()  # it wakes, and saves its game once more
    later.play("s")
    assert (later.catch_up(), later.news) == (None, [])
    assert links_on_disk(folder) == [link(7, "s,s,s"), ON_TABLE, OLDER]
