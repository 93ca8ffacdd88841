"""With no file allowed to grow, as after `ulimit -f 0`."""

import shutil
from contextlib import contextmanager

import pytest

from canfield.storage import spare
from canfield.storage.database import FILE_NAME
from canfield.storage.games import Store
from canfield.storage.recovery import salvage
from tests.cases import DATA, link
from tests.stored import links_on_disk, sql

resource = pytest.importorskip("resource")


@contextmanager
def no_room():
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@pytest.fixture(params=["a clean end", "a kill", "a kill, without the index", "1", "2"])
def games(request, sit, folder, tmp_path):
    """How many are in the folder. The last one is on deal 1."""
    if request.param.isdigit():
        folder.mkdir()
        shutil.copyfile(DATA / f"version-{request.param}.sqlite3", folder / FILE_NAME)
        sql(folder, "PRAGMA journal_mode = WAL")
        return {"1": 3, "2": 4}[request.param]
    writer = sit(tmp_path / "writer")
    writer.play_game(link(2, "s"))
    writer.play_game(link(1, "r3"))
    if request.param == "a clean end":
        writer.session.close()
    shutil.copytree(tmp_path / "writer", folder)
    if request.param.endswith("index"):
        (folder / f"{FILE_NAME}-shm").unlink()
    return 2


def test_every_game_is_read_the_last_resumes_and_saving_catches_up(sit, folder, games):
    with no_room():
        sitting = sit()
        found = sitting.resumed, sitting.game.deal, len(sitting.stored())
        sitting.play_game(link(9, "s"))
        troubled = sitting.storage.trouble is not None
    assert (found, troubled) == ((True, 1, games), True)
    sitting.storage.catch_up()
    assert (links_on_disk(folder)[1:], sitting.storage.trouble) == (sitting.stored()[1:], None)
    assert (len(links_on_disk(folder)), sitting.salvaged) == (games + 1, [])


@pytest.mark.parametrize("read", [spare.read_all_games, salvage])
def test_a_run_that_could_save_nothing_leaves_every_game(sit, folder, games, read):
    with no_room():
        sit().session.close()
        store = Store(read(folder / FILE_NAME))
    assert (len(store.summaries()), len(sit().stored())) == (games, games)
    store.close()
