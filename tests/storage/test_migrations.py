import shutil
from contextlib import closing

import pytest

from canfield.engine.puzzles.book import PuzzleBook
from canfield.storage import database
from canfield.storage.database import FILE_NAME
from canfield.storage.live_store import Trouble
from canfield.storage.migrations import VERSION
from canfield.storage.outcomes import Outcome
from canfield.storage.record import Help, Origin
from tests.cases import DATA, WIN, link
from tests.player import wait_until
from tests.stored import locked, sql, summaries


@pytest.fixture
def version_1(folder):
    folder.mkdir()
    shutil.copyfile(DATA / "version-1.sqlite3", folder / FILE_NAME)


def contents(folder):
    return [sql(folder, f"SELECT * FROM {table}") for table in ("games", "moves", "sqlite_master")]


@pytest.mark.usefixtures("version_1")
def test_version_1_opens_whole_after_a_backup(sit, folder, tmp_path):
    before = contents(folder)
    sitting = sit()
    game = sitting.game
    assert (game.record(0).link, game.cursor) == (link(1, "r3,s,s", "draw-one"), 2)
    assert (game.help, sitting.session.clock.elapsed_ms // 1000) == (Help.SOLVER, 61)
    assert sitting.history.had_help(game.deal)
    assert sitting.stored()[1:] == [link(28, "3f", "classic"), WIN]
    games = summaries(sitting.history)
    assert sitting.outcomes() == [Outcome.IN_PROGRESS, Outcome.ABANDONED, Outcome.WON]
    assert [game.cards_up for game in games] == [1, 2, 52]
    assert sitting.statistics().fastest.elapsed_ms == 312_000
    assert (sitting.troubles, sitting.skipped) == ([], [])
    assert sql(folder, "PRAGMA user_version") == [(VERSION,)]
    shutil.copyfile(folder / "games-version-1.sqlite3", tmp_path / FILE_NAME)
    assert contents(tmp_path) == before


@pytest.mark.usefixtures("version_1")
def test_a_migration_that_fails_half_way_leaves_the_file_as_it_was_and_says_so(sit, folder):
    sql(folder, "CREATE TABLE deals (something_else)")
    before = (folder / FILE_NAME).read_bytes()
    sitting = sit()
    sitting.play_game(link(2, "s"))
    assert sitting.troubles == [Trouble.CANNOT_MIGRATE]
    sitting.session.close()
    assert (folder / FILE_NAME).read_bytes() == before


@pytest.mark.usefixtures("version_1")
def test_nothing_is_migrated_without_a_backup_and_the_games_still_show(sit, folder):
    (folder / "games-version-1.sqlite3").mkdir()
    sitting = sit()
    assert (sitting.troubles, len(sitting.stored())) == ([Trouble.CANNOT_MIGRATE], 3)
    assert sql(folder, "PRAGMA user_version") == [(1,)]


@pytest.mark.usefixtures("version_1")
def test_a_locked_file_is_migrated_once_it_is_free(sit, folder):
    with locked(folder):
        sitting = sit()
        sitting.play_game(link(2, "s"))
        assert len(sitting.stored()) == 4
    wait_until(lambda: not sitting.storage.unsaved)
    assert sql(folder, "SELECT count(*), max(cards_up) FROM games") == [(4, 52)]


def test_the_schema_is_still_that_of_its_versions_fixture(sit, folder, tmp_path):
    sit().play_game(link(2, "s"))
    shutil.copyfile(DATA / f"version-{VERSION}.sqlite3", tmp_path / FILE_NAME)
    schema = "SELECT type, name, sql FROM sqlite_master ORDER BY name"
    assert sql(folder, schema) == sql(tmp_path, schema), "a change of schema needs a new version"


def test_version_2_opens_whole(sit, folder):
    folder.mkdir()
    shutil.copyfile(DATA / "version-2.sqlite3", folder / FILE_NAME)
    sitting = sit()
    game = sitting.game
    assert (game.record(0).link, game.cursor) == (link(1, "r3,s,s", "rush"), 0)
    assert (game.replayed_from, game.batched, game.turned) == (3, {2}, 6)
    assert (game.origin, game.help) == (Origin(level="easy"), Help.SOLVER)
    assert sitting.stored()[1:] == [link(10, "4f", "casino"), link(3, "s," * 12), WIN]
    games = summaries(sitting.history)
    outcomes = [Outcome.IN_PROGRESS, Outcome.ABANDONED, Outcome.IMPOSSIBLE, Outcome.WON]
    assert [sitting.history.outcome(game.id) for game in games] == outcomes
    assert (games[3].origin, games[3].elapsed_ms) == (Origin(None, "2026-12-24", True), 312_000)
    assert (sitting.troubles, sitting.skipped) == ([], [])


def test_version_3_opens_whole(sit, folder):
    folder.mkdir()
    shutil.copyfile(DATA / "version-3.sqlite3", folder / FILE_NAME)
    sitting = sit()
    history = sitting.history
    assert sitting.stored() == [link(1, "r3,s"), link(3, "s"), link(10, "s", "casino"), WIN]
    assert (sitting.game.help, history.had_help(1), history.had_help(3)) == (
        Help.SOLVER,
        False,
        True,
    )
    casino = summaries(history)[2]
    assert (casino.cards_up, casino.most_cards_up) == (1, 2)
    assert history.help_behind(link(10, "4f", "casino")) == Help.NONE
    book = PuzzleBook(sitting.storage)
    assert [(it.puzzle, it.solved) for it in book.attempts()] == [("7774fabfe2", True)]

    assert (sitting.troubles, sitting.skipped, history.take_recounts()) == ([], [], [])


@pytest.mark.parametrize("version", [1, 2])
def test_a_migration_notes_the_version_that_it_came_from(version):
    with closing(database.read_into_memory(DATA / f"version-{version}.sqlite3")) as migrated:
        assert migrated.execute("SELECT * FROM upgrades").fetchall() == [(version,)]
        assert not migrated.execute("SELECT 1 FROM games WHERE most_cards_up < cards_up").fetchall()


def test_a_new_file_has_had_no_upgrade():
    with closing(database.in_memory()) as new:
        assert new.execute("SELECT * FROM upgrades").fetchall() == []


@pytest.mark.parametrize(("won", "most_cards_up"), [(0, 2), (1, 52)])
def test_a_casino_game_of_version_2_is_taken_at_the_end_of_its_undone_moves(
    folder, won, most_cards_up
):
    folder.mkdir()
    shutil.copyfile(DATA / "version-2.sqlite3", folder / FILE_NAME)
    sql(folder, f"UPDATE games SET cursor = 0, cards_up = 1, won = {won} WHERE rules = 'casino'")
    database.open_for_writing(folder / FILE_NAME).close()
    assert sql(folder, "SELECT most_cards_up FROM games WHERE deal = 10") == [(most_cards_up,)]


def test_a_database_from_a_newer_version_is_left_untouched(sit, folder):
    folder.mkdir()
    sql(folder, f"PRAGMA user_version = {VERSION + 1}")
    before = {file.name: file.read_bytes() for file in folder.iterdir()}
    sitting = sit()
    sitting.play_game(link(1, "r3,s"))
    assert sitting.troubles == [Trouble.NEWER_VERSION]
    assert {file.name: file.read_bytes() for file in folder.iterdir()} == before
