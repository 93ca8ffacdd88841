import shutil
from datetime import date

import pytest

from canfield.engine.faults import FaultBook
from canfield.rules.rule_sets import CASINO
from canfield.storage import progress
from canfield.storage.database import FILE_NAME
from canfield.storage.live_store import Trouble
from canfield.storage.migrations import VERSION
from canfield.storage.outcomes import Outcome
from canfield.storage.record import Help, Origin
from tests.cases import DATA, WIN, link
from tests.stored import RELEASED, links_on_disk, locked, put_released, sql, summaries
from tests.transfers import files_in


@pytest.fixture
def version_1(folder):
    put_released(1, folder)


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
    assert (sitting.catch_up(), sitting.skipped) == (None, [])
    assert sql(folder, "PRAGMA user_version") == [(VERSION,)]
    shutil.copyfile(folder / "games-version-1.sqlite3", tmp_path / FILE_NAME)
    assert contents(tmp_path) == before


@pytest.mark.usefixtures("version_1")
def test_a_migration_that_fails_half_way_leaves_the_file_as_it_was_and_says_so(sit, folder):
    sql(folder, "CREATE TABLE deals (something_else)")
    before = (folder / FILE_NAME).read_bytes()
    sitting = sit()
    sitting.play_game(link(2, "s"))
    assert sitting.catch_up() is Trouble.CANNOT_MIGRATE
    sitting.session.close()
    assert (folder / FILE_NAME).read_bytes() == before


@pytest.mark.usefixtures("version_1")
def test_nothing_is_migrated_without_a_backup_and_the_games_still_show(sit, folder):
    (folder / "games-version-1.sqlite3").mkdir()
    sitting = sit()
    assert (sitting.catch_up(), len(sitting.stored())) == (Trouble.CANNOT_WRITE, 3)
    assert sql(folder, "PRAGMA user_version") == [(1,)]


@pytest.mark.usefixtures("version_1")
def test_a_locked_file_is_migrated_once_it_is_free(sit, folder):
    with locked(folder):
        sitting = sit()
        sitting.play_game(link(2, "s"))
        assert len(sitting.stored()) == 4
    assert sql(folder, "SELECT count(*), max(cards_up) FROM games") == [(4, 52)]


def test_the_schema_is_still_that_of_its_versions_fixture(sit, folder, tmp_path):
    sit().play_game(link(2, "s"))
    shutil.copyfile(DATA / f"version-{VERSION}.sqlite3", tmp_path / FILE_NAME)
    schema = "SELECT type, name, sql FROM sqlite_master ORDER BY name"
    assert sql(folder, schema) == sql(tmp_path, schema), "a change of schema needs a new version"


def test_version_2_opens_whole(sit, folder):
    put_released(2, folder)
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
    assert (sitting.catch_up(), sitting.skipped) == (None, [])


def test_version_3_opens_whole(sit, folder):
    put_released(3, folder)
    sitting = sit()
    history, read = sitting.history, sitting.storage.read
    assert sitting.stored() == [link(1, "r3,s"), link(3, "s"), link(10, "s", "casino"), WIN]
    assert (sitting.game.help, history.had_help(1), history.had_help(3)) == (1, False, True)
    assert (history.bank(CASINO), history.merit(summaries(history)[3].id).perfect) == (-42, True)
    assert history.help_behind(link(10, "4f", "casino")) == Help.NONE
    assert [(it.puzzle, it.solved) for it in read(progress.attempts)] == [("7774fabfe2", True)]
    assert [fault.deal for fault in read(progress.faults)] == [500006]
    assert read(progress.lessons_done) == {"basics"}
    assert (sitting.catch_up(), sitting.skipped) == (None, [])


@pytest.mark.parametrize(
    ("tries", "due"), [((), [date.min]), ((0,), [date(2026, 12, 27)]), ((1,), []), ((0, 1), [])]
)
def test_a_mistake_of_version_3_keeps_its_tries_and_a_solved_one_stays_done(
    sit, folder, tries, due
):
    put_released(3, folder)
    for at, solved in enumerate(tries):
        row = 1000 * at, "475ed034f9", "2026-12-26", 0, solved
        sql(folder, f"INSERT INTO puzzle_attempts VALUES {row}")
    sitting = sit()
    assert [day for day, _ in FaultBook(sitting.history).waiting()] == due
    assert len(sitting.storage.read(progress.attempts)) == 1


def test_version_4_opens_whole(sit, folder):
    put_released(4, folder)
    sitting = sit()
    game, read = sitting.game, sitting.storage.read
    assert (game.link, game.hinted, game.hints, game.first_sight) == (link(2, "s,s"), {1}, 1, False)
    assert [(it.puzzle, it.moves) for it in read(progress.puzzles_under_way)] == [
        ("7774fabfe2", "s")
    ]
    assert [it.solved for it in read(progress.fault_attempts)] == [True]


@pytest.mark.parametrize("release", ["1-killed", "2-killed", "3-killed"])
def test_the_games_in_the_log_that_a_kill_left_are_kept(sit, folder, release):
    games = put_released(release, folder)
    sitting = sit()
    assert (sitting.game.link, sitting.catch_up(), sitting.news) == (link(2, "s"), None, [])
    assert (links_on_disk(folder)[1], len(links_on_disk(folder))) == (link(9, "s,s"), games)
    assert sql(folder, "PRAGMA journal_mode") == [("delete",)]
    assert files_in(folder).keys() == {FILE_NAME, f"games-version-{release[0]}.sqlite3"}


def test_a_spare_beside_a_file_that_was_put_in_after_the_kill_is_added_to_it(sit, folder):
    games = put_released("3-killed", folder) + put_released(2, folder)
    assert (len(sit().stored()), len(links_on_disk(folder))) == (games, games)


@pytest.mark.parametrize("release", RELEASED)
def test_an_upgrade_is_told_once(sit, folder, release):
    put_released(release, folder)
    first = sit()
    assert first.history.take_upgrade() == (release != str(VERSION))
    first.session.close()
    assert not sit().history.take_upgrade()


@pytest.mark.parametrize(
    ("version", "change", "bank"),
    [
        (2, "UPDATE games SET cursor = 0, cards_up = 1", -42),
        (3, "UPDATE games SET help = 1; INSERT INTO deals VALUES (10, 'casino', 1, NULL)", -47),
        (3, "UPDATE games SET help = 1", 0),
    ],
    ids=["undone", "help at an unknown moment", "given moves"],
)
def test_what_an_old_casino_game_adds_to_the_bank(sit, folder, version, change, bank):
    put_released(version, folder)
    for statement in change.split(";"):
        sql(folder, statement)
    assert sit().history.bank(CASINO) == bank


def test_a_reserve_seen_face_up_in_an_earlier_release_counts_from_now_on(sit, folder):
    put_released(3, folder)
    sql(folder, "UPDATE games SET rules = 'superior', deal = 544 WHERE deal = 3")
    sitting = sit()
    assert (sitting.history.had_help(544), sitting.counted()) == (True, [Outcome.WON])


def test_a_database_from_a_newer_version_is_left_untouched(sit, folder):
    folder.mkdir()
    sql(folder, f"PRAGMA user_version = {VERSION + 1}")
    before, sitting = files_in(folder), sit()
    sitting.play_game(link(1, "r3,s"))
    assert (sitting.catch_up(), files_in(folder)) == (Trouble.NEWER_VERSION, before)
