import os
import shutil
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from canfield.rules import parse_moves
from canfield.storage import database
from canfield.storage.database import FILE_NAME
from canfield.storage.live_store import LiveStore, News, Trouble
from tests.benchmarks.kills import kill_and_check, kill_during_migration
from tests.cases import WIN, link
from tests.player import wait_until
from tests.stored import RELEASED, links_on_disk, locked, put_released


def test_a_game_resumes_with_its_redo_its_batches_its_seen_cards_and_its_clock(sit):
    first = sit()
    first.play_game(link(1, "r3", "classic"))
    first.session.play(*parse_moves("s,s"))
    first.session.undo()
    first.peek()
    wait_until(lambda: first.session.clock.elapsed_ms > 20)
    first.session.close()
    second = sit()
    assert second.game.record(0) == first.game.record(0)
    assert (second.game.turned, second.game.batched) == (6, {2})
    assert second.session.clock.elapsed_ms >= first.session.clock.elapsed_ms


def test_the_one_file_copied_during_play_is_the_whole_history(sit, folder, tmp_path):
    sitting, games = sit(), [link(deal, "s") for deal in range(1, 7)]
    for game in games:
        sitting.play_game(game)
    wait_until(lambda: not sitting.storage.unsaved)  # with no call to the writer
    shutil.copy(folder / FILE_NAME, tmp_path)
    assert links_on_disk(tmp_path) == games[::-1]


def test_a_kill_loses_nothing_that_was_shown_a_second_before(folder, tmp_path):
    assert kill_and_check(folder, seed=1).fault is None
    assert kill_during_migration(tmp_path / "old", seed=1)[0] is None


def test_a_transaction_is_synced_as_a_power_cut_on_macos_requires(sit, folder):
    sit().session.close()
    with database.transaction(folder / FILE_NAME) as file:
        pragmas = "journal_mode", "synchronous", "fullfsync"
        assert [file.execute(f"PRAGMA {it}").fetchone()[0] for it in pragmas] == ["delete", 2, 1]


def test_a_deal_that_was_only_looked_at_is_not_kept(sit):
    sitting = sit()
    sitting.play_game(link(1, "r3"))
    sitting.session.start(link(2))
    sitting.play_game(link(3, "s"))
    assert sitting.stored() == [link(3, "s"), link(1, "r3")]


@pytest.mark.parametrize("lock", ["IMMEDIATE", "EXCLUSIVE"])
def test_play_goes_on_under_a_lock_and_the_file_catches_up(sit, folder, monkeypatch, lock):
    monkeypatch.setattr(LiveStore, "seconds_of_ordinary_lock", 0)
    first = sit()
    first.play_game(link(1, "s"))
    first.session.close()
    with locked(folder, lock):
        sitting = sit()
        sitting.play("r3")
        sitting.play_game(WIN)
        sitting.play_game(link(2, "s"))
        assert sitting.stored() == [link(2, "s"), WIN, link(1, "s,r3")]
        assert (sitting.history.games_at_risk(), sitting.storage.trouble) == (3, Trouble.LOCKED)
    wait_until(lambda: not (sitting.storage.unsaved or sitting.storage.trouble))
    assert links_on_disk(folder) == [link(2, "s"), WIN, link(1, "s,r3")]


def test_games_won_while_nothing_can_be_written_are_all_kept_until_it_can(sit, tmp_path):
    obstacle = tmp_path / "obstacle"
    obstacle.touch()  # unlike permissions, this also stops an administrator
    sitting = sit(obstacle / "data")
    sitting.play_game(WIN)
    sitting.play_game(link(1, "r3,s"))
    assert sitting.catch_up() is Trouble.CANNOT_WRITE
    obstacle.unlink()
    assert (sitting.catch_up(), len(sitting.told(News.TROUBLE))) == (None, 2)
    assert links_on_disk(obstacle / "data") == [link(1, "r3,s"), WIN]


@contextmanager
def full_disk():
    """No database file may grow, by SQLite's own limit, which every system has."""
    connect = database.connect

    def with_no_room(path, *arguments, **options):
        connection = connect(path, *arguments, **options)
        if path:
            connection.execute("PRAGMA max_page_count = 1")
        return connection

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(database, "connect", with_no_room)
        yield


@pytest.mark.parametrize("release", RELEASED)
def test_a_full_disk_hides_no_game_and_saving_catches_up(sit, folder, release):
    games, long_game = put_released(release, folder), link(6, "s," * 5000)
    with full_disk():
        sitting = sit()
        assert (sitting.resumed, len(sitting.stored())) == (True, games)
        sitting.session.start(long_game)
        assert sitting.catch_up() is Trouble.DISK_FULL
    assert (sitting.catch_up(), sitting.told(News.SALVAGED)) == (None, [])
    assert links_on_disk(folder)[0] == long_game
    assert len(links_on_disk(folder)) == games + 1


@contextmanager
def read_only_by_permissions(folder):
    for file in folder.iterdir():
        file.chmod(0o444)
    folder.chmod(0o555)
    user = os.geteuid()
    os.seteuid(user or 65534)  # permissions do not stop an administrator
    try:
        yield
    finally:
        os.seteuid(user)
        for path in (folder, *folder.iterdir()):
            path.chmod(0o777)


@contextmanager
def read_only_by_sharing(folder):
    """As a backup program holds files on Windows. Unlike permissions, it also works in Wine."""
    import _winapi as windows

    with ExitStack() as handles:
        for file in folder.iterdir():
            others_may_read = 1
            how = windows.GENERIC_READ, others_may_read, 0, windows.OPEN_EXISTING, 0, 0
            handles.callback(windows.CloseHandle, windows.CreateFile(str(file), *how))
        yield


read_only = read_only_by_sharing if sys.platform == "win32" else read_only_by_permissions


@pytest.mark.parametrize("release", ["1", "3-killed", "4"])
def test_a_read_only_folder_hides_no_game_and_saving_catches_up(sit, release):
    import canfield.storage.merge  # noqa: F401  (another user may be unable to read the sources)

    with tempfile.TemporaryDirectory() as scratch:
        games = put_released(release, Path(scratch))
        with read_only(Path(scratch)):
            sitting = sit(Path(scratch))
            sitting.play_game(link(6, "s"))
            assert (len(sitting.stored()), sitting.catch_up()) == (games + 1, Trouble.CANNOT_WRITE)
        assert (sitting.catch_up(), len(links_on_disk(Path(scratch)))) == (None, games + 1)
        sitting.session.close()


@pytest.mark.parametrize("delete", [shutil.rmtree, lambda folder: (folder / FILE_NAME).unlink()])
def test_deleting_the_games_during_play_loses_none(sit, folder, delete):
    sitting = sit()
    sitting.play_game(WIN)
    sitting.play_game(link(1, "s"))
    sitting.rest()
    delete(folder)
    sitting.play("r3")
    assert links_on_disk(folder) == [link(1, "s,r3"), WIN]
