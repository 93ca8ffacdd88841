import os
import shutil
import tempfile
from pathlib import Path

import pytest

from canfield.rules import parse_moves
from canfield.storage.database import FILE_NAME
from canfield.storage.live_store import Trouble
from tests.benchmarks.kills import kill_and_check, kill_during_migration
from tests.cases import WIN, link
from tests.player import wait_until
from tests.stored import latest_on_disk, links_on_disk, locked, write_version_1


def test_a_game_resumes_with_its_redo_its_batches_its_seen_cards_and_its_clock(sit):
    first = sit()
    first.play_game(link(1, "r3", "classic"))
    first.session.play(*parse_moves("s,s"))
    first.session.undo()
    first.ask()
    wait_until(lambda: first.session.clock.elapsed_ms > 20)
    first.session.close()
    second = sit()
    assert second.game.record(0) == first.game.record(0)
    assert (second.game.turned, second.game.batched) == (6, {2})
    assert second.session.clock.elapsed_ms >= first.session.clock.elapsed_ms


def test_every_change_is_on_the_disk_before_any_view_hears_of_it(sit, folder):
    sitting, compared = sit(), []
    sitting.session.changed.connect(
        lambda: compared.append(latest_on_disk(folder)[1:] == sitting.game.record(0)[1:])
    )
    sitting.play_game(link(1, "r3,s,s"))
    sitting.session.undo()
    sitting.play("32x2")
    assert compared == [True] * 6


def test_no_shown_move_is_lost_to_a_kill(folder, tmp_path):
    assert kill_and_check(folder, seed=1)[0] is None
    assert kill_during_migration(tmp_path / "old", seed=1)[0] is None


def test_a_deal_that_was_only_looked_at_is_not_kept(sit):
    sitting = sit()
    sitting.play_game(link(1, "r3"))
    sitting.session.start(link(2))
    sitting.play_game(link(3, "s"))
    assert sitting.stored() == [link(3, "s"), link(1, "r3")]


def test_play_goes_on_while_another_program_holds_the_lock_and_the_file_catches_up(sit, folder):
    sitting = sit()
    sitting.play_game(link(1, "s"))
    with locked(folder):
        sitting.play("r3")
        sitting.play_game(WIN)
        sitting.play_game(link(2, "s"))
        assert sitting.stored() == [link(2, "s"), WIN, link(1, "s,r3")]
        assert sitting.history.games_at_risk() == 3
        wait_until(lambda: sitting.troubles == [Trouble.LOCKED])
    wait_until(lambda: not sitting.storage.unsaved)
    assert links_on_disk(folder) == [link(2, "s"), WIN, link(1, "s,r3")]


def test_games_won_while_nothing_can_be_written_are_all_kept_until_it_can(sit, tmp_path):
    obstacle = tmp_path / "obstacle"
    obstacle.touch()  # unlike permissions, this also stops an administrator
    sitting = sit(obstacle / "data")
    sitting.play_game(WIN)
    sitting.play_game(link(1, "r3,s"))
    assert sitting.troubles == [Trouble.CANNOT_WRITE]
    obstacle.unlink()
    wait_until(lambda: sitting.troubles == [Trouble.CANNOT_WRITE, None])
    assert links_on_disk(obstacle / "data") == [link(1, "r3,s"), WIN]
    assert sitting.history.games_at_risk() == 0


def test_a_full_disk_is_told_and_saving_catches_up(sit, folder):
    sitting = sit()
    sitting.play_game(link(1, "s"))
    # SQLite's own way to run out of room, which lasts until the file is opened again.
    sitting.storage.read(lambda store: store.connection.execute("PRAGMA max_page_count = 1"))
    sitting.play("s," * 400)
    assert sitting.troubles == [Trouble.DISK_FULL, None]
    assert links_on_disk(folder) == [link(1, "s," * 401)]


@pytest.mark.skipif(os.name == "nt", reason="Windows does not delete a file that is open")
@pytest.mark.parametrize("delete", [shutil.rmtree, lambda folder: (folder / FILE_NAME).unlink()])
def test_deleting_the_games_during_play_loses_none(sit, folder, delete):
    sitting = sit()
    sitting.play_game(WIN)
    sitting.play_game(link(1, "s"))
    delete(folder)
    sitting.play("r3")
    assert links_on_disk(folder) == [link(1, "s,r3"), WIN]


@pytest.mark.skipif(os.name == "nt", reason="sets POSIX permissions")
@pytest.mark.parametrize("left_by", ["a clean end", "a kill", "a copy of a kill", "version 1"])
def test_games_in_a_read_only_folder_can_be_read(sit, folder, left_by):
    if left_by == "version 1":
        write_version_1(folder, 1, WIN.moves[:3])
    else:
        writer = sit()
        writer.play_game(WIN._replace(moves=WIN.moves[:3]))
        if left_by == "a clean end":
            writer.session.close()
    with tempfile.TemporaryDirectory() as scratch:
        for file in folder.iterdir():
            if left_by == "a kill" or not file.name.endswith("-shm"):
                Path(shutil.copy(file, scratch)).chmod(0o444)
        Path(scratch).chmod(0o555)
        user = os.geteuid()
        os.seteuid(user or 65534)  # permissions do not stop an administrator
        try:
            sitting = sit(Path(scratch))
            assert sitting.game.link == WIN._replace(moves=WIN.moves[:3])
            sitting.play_game(link(1, "s"))
            assert (len(sitting.stored()), sitting.troubles) == (2, [Trouble.CANNOT_WRITE])
            sitting.session.close()
        finally:
            os.seteuid(user)
