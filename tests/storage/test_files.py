"""What an export holds, and which files an import takes."""

import json
from contextlib import closing

import pytest

from canfield.paths import PACKAGE
from canfield.storage import database, transfer
from canfield.storage.database import FILE_NAME
from canfield.storage.migrations import VERSION
from canfield.storage.transfer import export_file, import_file
from canfield.storage.transfer_errors import MAX_GAMES, TransferError, TransferFailure
from tests.cases import DATA, link
from tests.stored import RELEASED, links_on_disk, put_released, sql, write_version_1
from tests.transfers import contents, export_from, files_in, history_of, import_into


def folder_with(version, place):
    put_released(version, place)
    return place


@pytest.fixture
def source(tmp_path):
    return folder_with(VERSION, tmp_path / "source")


@pytest.fixture
def exported(source, tmp_path):
    return export_from(source, tmp_path / "games.canfield")


def edit(path, change):
    """`change` gets the lines as objects, and may put texts in their place."""
    lines = [json.loads(line) for line in path.read_text().splitlines()]
    change(lines)
    path.write_text("".join(f"{it if isinstance(it, str) else json.dumps(it)}\n" for it in lines))


def test_every_table_and_column_is_exported(exported):
    """A new table needs a row in the fixture, so that the next test follows it too."""
    found = {}
    for line in map(json.loads, exported.read_text().splitlines()[1:-1]):
        found[line["table"]] = line.keys() - {"table"}
    with closing(database.in_memory()) as model:
        schema = {table: set(names) for table, names in database.columns_of(model).items()}
    del schema["marks"], schema["upgrades"]
    schema["games"] -= {"recency", "revision", "reported", "bad_moves"}
    assert found == schema


def test_an_export_comes_back_whole_and_its_last_game_resumes(sit, source, exported, folder):
    games = len(contents(source)["games"])
    assert import_into(folder, exported) == (games, 0, 0, 0)
    assert contents(folder) == contents(source)
    assert sit().game.link == sit(source).game.link


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_what_windows_and_mail_do_to_a_text(source, exported, folder, encoding):
    exported.write_text(f"\n{exported.read_text()}\n \n", encoding, newline="\r\n")
    import_into(folder, exported)
    assert contents(folder) == contents(source)
    export_from(source, exported)


@pytest.mark.parametrize("version", [3, 4])
def test_a_released_export_brings_all_that_its_database_had(folder, tmp_path, version):
    report = import_into(folder, DATA / f"version-{version}.canfield")
    assert report == (RELEASED[str(version)], 0, 0, 0)
    assert contents(folder) == contents(folder_with(version, tmp_path / "old"))


@pytest.mark.parametrize("version", RELEASED)
def test_a_released_database_is_taken_and_left_as_it_is(folder, tmp_path, version):
    old = folder_with(version, tmp_path / "old")
    before, games = files_in(old), RELEASED[version]
    reports = [import_into(folder, old / FILE_NAME) for _ in range(2)]
    assert reports == [(games, 0, 0, 0), (0, 0, 0, 0)]
    assert (contents(folder), files_in(old)) == (contents(old), before)
    assert sql(folder, "SELECT * FROM upgrades") == []


def test_the_log_beside_a_database_is_read_without_its_index(folder, tmp_path):
    old = folder_with("2-killed", tmp_path / "old")
    (old / f"{FILE_NAME}-shm").unlink()
    before = files_in(old)
    import_into(folder, old / FILE_NAME)
    assert (link(9, "s,s") in links_on_disk(folder), files_in(old)) == (True, before)


@pytest.mark.parametrize(
    "fault",
    [
        {"moves": "12", "length": 1, "cursor": 1},
        {"moves": "s,zz"},
        {"moves": "s", "length": 1, "cursor": 1, "won": 1},
        {"moves": None},
        {"length": 999},
        {"deal": 2**70},
        {"rules": "poker"},
        {"played_at": "yesterday"},
        {"begun_on": "2026-02-30"},
        {"accuracy": 101},
        {"counted": [1]},
        {"causes": "\ud800"},
        {"id": None},
        "{not json",
        "[" * 100_000,
    ],
    ids=lambda fault: ascii(fault)[:30],
)
def test_a_bad_game_is_skipped_and_counted(source, exported, folder, fault):
    def spoil(lines):
        lines[2] = fault if isinstance(fault, str) else lines[2] | fault

    edit(exported, spoil)
    assert import_into(folder, exported) == (len(contents(source)["games"]) - 1, 0, 1, 0)


def test_an_illegal_game_of_a_database_is_skipped_and_counted(folder, tmp_path):
    old = folder_with(1, tmp_path / "old")
    sql(old, "UPDATE moves SET move = '12' WHERE game = 3 AND ply = 0")
    assert import_into(folder, old / FILE_NAME) == (2, 0, 1, 0)


def test_a_bad_line_of_another_table_is_skipped_and_counted(exported, folder):
    def spoil(lines):
        next(it for it in lines if it.get("table") == "disclosures")["deal"] = "x"
        next(it for it in lines if it.get("table") == "puzzle_attempts")["day"] = "never"

    edit(exported, spoil)
    assert import_into(folder, exported)[2:] == (0, 2)


def cut(path, size):
    with path.open("r+b") as file:
        file.truncate(size)
    return path


def edited(path, change):
    edit(path, change)
    return path


def altered(place, statement):
    sql(place, statement)
    return place / FILE_NAME


REFUSALS = [
    (TransferFailure.MISSING, lambda text, db: text.with_name("none")),
    (TransferFailure.FOREIGN, lambda text, db: db.parent),
    (TransferFailure.FOREIGN, lambda text, db: cut(text, 0)),
    (TransferFailure.FOREIGN, lambda text, db: PACKAGE.parent / "resources/docs/images/deck.png"),
    (TransferFailure.FOREIGN, lambda text, db: altered(text.parent, "CREATE TABLE games (name)")),
    (
        TransferFailure.FOREIGN,
        lambda text, db: altered(db.parent, "ALTER TABLE games DROP COLUMN turned"),
    ),
    (TransferFailure.CUT, lambda text, db: cut(text, text.stat().st_size // 2)),
    (TransferFailure.CUT, lambda text, db: edited(text, lambda lines: lines.pop())),
    (TransferFailure.CUT, lambda text, db: edited(text, lambda lines: lines.pop(2))),
    (TransferFailure.CUT, lambda text, db: cut(db, 20)),
    (TransferFailure.CUT, lambda text, db: cut(db, 8192)),
    (TransferFailure.CUT, lambda text, db: cut(db, db.stat().st_size - 1)),
    (
        TransferFailure.NEWER,
        lambda text, db: edited(text, lambda it: it[0].update(version=VERSION + 1)),
    ),
    (
        TransferFailure.NEWER,
        lambda text, db: altered(db.parent, f"PRAGMA user_version = {VERSION + 1}"),
    ),
    (
        TransferFailure.TOO_LARGE,
        lambda text, db: edited(text, lambda it: it[-1].update(games=MAX_GAMES + 1)),
    ),
]


@pytest.mark.parametrize(("cause", "make"), REFUSALS)
def test_a_file_is_refused_by_name_and_nothing_changes(source, exported, folder, cause, make):
    path, before = make(exported, source / FILE_NAME), files_in(folder_with(2, folder))
    with pytest.raises(TransferError) as refusal:
        import_into(folder, path)
    assert (refusal.value.failure, files_in(folder)) == (cause, before)
    assert str(path) in str(refusal.value)


def test_a_file_past_the_limit_of_size_is_refused(exported, folder, monkeypatch):
    monkeypatch.setattr(transfer, "MAX_MEGABYTES", 0.001)
    with pytest.raises(TransferError) as refusal:
        import_into(folder, exported)
    assert refusal.value.failure is TransferFailure.TOO_LARGE


@pytest.mark.parametrize(
    "loss",
    [
        "DELETE FROM games",
        "DELETE FROM games WHERE deal = 10",
        "UPDATE games SET moves = 's', length = 1, cursor = 1 WHERE deal = 2",
        "DELETE FROM puzzle_attempts",
    ],
)
def test_an_export_never_replaces_one_that_holds_more(source, exported, loss):
    before = exported.read_bytes()
    sql(source, loss)
    with pytest.raises(TransferError) as refusal:
        export_from(source, exported)
    assert (refusal.value.failure, exported.read_bytes()) == (TransferFailure.HOLDS_MORE, before)
    import_into(source, exported)
    export_from(source, exported)


@pytest.mark.parametrize("name", ["letter.txt", "empty", "", FILE_NAME])
def test_an_export_replaces_no_other_file(source, name):
    (source / "letter.txt").write_text("Dear Ada")
    (source / "empty").touch()
    before = files_in(source)
    with pytest.raises(TransferError) as refusal:
        export_from(source, source / name)
    assert (refusal.value.failure, files_in(source)) == (TransferFailure.NOT_AN_EXPORT, before)


def test_an_earlier_export_stays_until_the_new_one_is_whole(sit, source, exported, tmp_path):
    before, sitting = files_in(tmp_path), sit(source)
    sitting.session.undo()
    sitting.play_game(link(6, "s"))
    with history_of(source) as history:
        with closing(export_file(history, exported)) as steps:
            next(share for share in steps if share > 0.6)
            assert exported.read_bytes() == before[exported.name]
        assert files_in(tmp_path) == before
        assert list(export_file(history, exported))[-1] == (RELEASED[str(VERSION)] + 1, 0)


def test_an_import_that_was_cut_short_is_completed_by_another(folder, tmp_path):
    write_version_1(tmp_path, 1010, link(1, "s").moves)
    with closing(import_file(tmp_path / FILE_NAME, folder / FILE_NAME)) as steps:
        next(share for share in steps if share > 0.75)
    assert import_into(folder, tmp_path / FILE_NAME).new_games == 10
    assert sql(folder, "SELECT count(*) FROM games") == [(1010,)]
