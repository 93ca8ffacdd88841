import shutil
from pathlib import Path

import pytest

from canfield.cli import main
from canfield.storage.database import FILE_NAME
from canfield.storage.migrations import VERSION
from tests.cases import DATA
from tests.stored import sql
from tests.transfers import files_in


@pytest.fixture
def run(capsys):
    return lambda *words: (main([str(word) for word in words]), *capsys.readouterr())


def test_games_move_to_another_folder(run, tmp_path, monkeypatch):
    file = tmp_path / "mes parties.txt"
    assert run("import", DATA / "version-1.sqlite3") == (0, "3 nouvelles parties.\n", "")
    assert run("export", file, "--lang", "en") == (0, "3 games exported.\n", "")
    listed = run("games", "--json")
    monkeypatch.setenv("CANFIELD_DATA_DIR", str(tmp_path / "new computer"))
    assert run("import", file)[1] == "3 nouvelles parties.\n"
    assert run("import", file)[1] == "0 nouvelle partie.\n"
    assert run("games", "--json") == listed


def test_an_empty_folder_never_replaces_a_backup(run, tmp_path):
    backup = Path(shutil.copy(DATA / "version-3.canfield", tmp_path))
    status, _, complaint = run("export", backup)
    assert (status, "Importez-le d’abord" in complaint) == (2, True)
    assert backup.read_bytes() == (DATA / "version-3.canfield").read_bytes()


def test_a_file_that_holds_no_games_opens_no_window(run, tmp_path):
    (tmp_path / "lettre").write_text("Chère Ada")
    for name, cause in (("lettre", "ni un export"), ("perdu.canfield", "n’existe pas")):
        status, _, complaint = run(tmp_path / name)
        assert (status, cause in complaint) == (2, True)


def test_an_export_of_no_games_makes_no_data_folder(run, folder, tmp_path):
    assert run("export", tmp_path / "empty") == (0, "0 partie exportée.\n", "")
    assert not folder.exists()
    assert run("import", tmp_path / "empty") == (0, "0 nouvelle partie.\n", "")


@pytest.mark.parametrize("command", ["export", "import"])
def test_bad_input_exits_2_with_a_line_that_names_the_file(run, folder, tmp_path, command):
    missing = tmp_path / "no folder" / "file"
    status, printed, complaint = run(command, missing)
    assert (status, printed, complaint.count("\n"), str(missing) in complaint) == (2, "", 1, True)
    assert (run(command)[0], run(command, "a", "b")[0], folder.exists()) == (2, 2, False)


@pytest.mark.parametrize("command", ["export", "import"])
def test_a_history_from_a_newer_version_is_left_untouched(run, folder, tmp_path, command):
    run("export", tmp_path / "file")
    folder.mkdir()
    sql(folder, f"PRAGMA user_version = {VERSION + 1}")
    before = files_in(folder)
    status, _, complaint = run(command, tmp_path / "file")
    assert (status, str(folder / FILE_NAME) in complaint, files_in(folder)) == (2, True, before)
