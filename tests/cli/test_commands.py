import json
import os
import re
import shutil
import signal
import subprocess
import sys
import venv
from collections import Counter
from importlib.machinery import EXTENSION_SUFFIXES

import pytest
from PySide6.QtGui import QImage

from canfield import __version__
from canfield.cli import main
from canfield.cli.arguments import parse_arguments
from canfield.cli.solve import summary
from canfield.paths import PACKAGE
from canfield.rules import RULE_SETS
from canfield.solver import Verdict
from tests.cases import CASES, WIN, link
from tests.engine.sitting import Sitting
from tests.stored import sql, write_version_1

NO_SCREEN = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE")
CANFIELD = [sys.executable, "-m", "canfield"]


def run(*command):
    """In a process of its own, with no screen."""
    environment = {name: value for name, value in os.environ.items() if name not in NO_SCREEN}
    return subprocess.run(
        command,
        cwd=PACKAGE.parent,
        env=environment | {"PYTHONIOENCODING": "utf-8"},
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]


def test_show_prints_the_conformance_positions(capsys):
    for case in CASES:
        expect = case["expect"]
        options = ["--rules", expect["rules"], "--moves", case["moves"], "--json"]
        assert main(["show", str(expect["deal"]), *options]) == 0
        assert json.loads(capsys.readouterr().out) == expect


@pytest.mark.parametrize(
    "words", [["Partie", "n°", "1", "234"], ["--deal", "1234"], ["?deal=1234", "--deal=#1234"]]
)
def test_show_speaks_french_and_takes_a_deal_in_any_form(capsys, words):
    assert main(["show", *words]) == 0
    assert capsys.readouterr().out.startswith("Partie n° 1234 · Standard · Rang de base")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("0", "zero"),
        ("-5", "negative"),
        ("1 --deal 2", "Two different deals"),
        ("1 --moves s,12", "Move 2 of the list, “12”, is illegal"),
        ("--rules vegas", "Unknown rules"),
        ("--moves s", "missing"),
        ("--frobnicate", "Unknown argument “--frobnicate”"),
        ("show", "missing"),
        ("show ?deal=1&rules=classic --rules draw-one", "Two different rules"),
        ("solve 9-2", "ends before it starts"),
        ("solve 0-2", "zero"),
        ("solve 100 200", "“100 200” is not one deal"),
        ("?deal=0 --screenshot never.png", "zero"),
        ("solve 1-2 --moves r3", "Game no. 2. Move 1"),
        ("solve 1 --time-limit nan", "--time-limit"),
        ("solve 1 --jobs 0", "--jobs"),
        ("games 3", "Unknown argument"),
    ],
)
def test_bad_input_exits_2_with_one_line_that_names_the_cause(capsys, words, cause):
    assert main([*words.split(), "--lang", "en"]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


def test_everything_after_handle_link_is_the_link():
    link = ["canfield://?deal=1", "--screenshot", "mine.txt", "--help", "--handle-link"]
    command, arguments = parse_arguments(["--lang", "en", "--handle-link", *link])
    assert (command, arguments.link, arguments.screenshot) == ("play", " ".join(link), None)


def test_a_screenshot_does_not_replace_a_document(tmp_path, capsys):
    (file := tmp_path / "mine.txt").write_text("my words")
    assert main(["--screenshot", str(file), "--handle-link", "canfield://?deal=1"]) == 2
    assert (file.read_text(), "mine.txt" in capsys.readouterr().err) == ("my words", True)


def test_the_help_lists_every_rule_set(capsys):
    with pytest.raises(SystemExit):
        main(["--help"])
    assert set(RULE_SETS) <= set(
        re.findall(r"[\w-]+", re.sub(r"-\n +", "-", capsys.readouterr().out))
    )


@pytest.mark.parametrize("language", [["--lang", "en"], ["--lang=en"]])
def test_the_language_may_come_before_the_command(capsys, language):
    assert main([*language, "show", "1"]) == 0
    assert capsys.readouterr().out.startswith("Game no. 1 ")


@pytest.mark.parametrize(
    ("words", "cause"), [("show 1 --lang none", "Langue inconnue"), ("--deal", "--deal")]
)
def test_errors_are_in_french_by_default(capsys, words, cause):
    assert main(words.split()) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    ("option", "text"), [("--version", __version__), ("--help", "canfield solve")]
)
def test_run_py_answers(option, text):
    result = run(sys.executable, "run.py", option)
    assert (result.returncode, result.stderr) == (0, "")
    assert text in result.stdout


def test_run_py_needs_no_installed_game_in_its_venv(tmp_path):
    checkout = tmp_path / "Mes jeux préférés"
    for part in ("canfield", "resources/translations"):
        shutil.copytree(PACKAGE.parent / part, checkout / part)
    venv.create(checkout / ".venv", symlinks=os.name != "nt")
    shutil.copy(PACKAGE.parent / "run.py", checkout)
    for name in ("pyproject.toml", ".venv/ready"):
        shutil.copy(PACKAGE.parent / "pyproject.toml", checkout / name)
    without_qt = [sys.executable, "-S", checkout / "run.py", "show", "1", "--json"]
    output = subprocess.check_output(without_qt, cwd=tmp_path, timeout=120)
    assert output.decode().strip() == run(*CANFIELD, "show", "1", "--json").stdout.strip()


@pytest.mark.parametrize(
    ("version", "usable"),
    [("6.11.1", False), ("6.11.2", True), ("6.12.0", False), ("6.12.1", True)],
)
def test_run_py_only_uses_a_qt_that_the_project_admits(tmp_path, version, usable):
    (tmp_path / "PySide6.py").write_text(f'__version__ = "{version}"')
    (tmp_path / "QtMultimedia.pyi").touch()
    code = "import run, sys; sys.path.insert(0, sys.argv[1]); print(run.has_usable_qt())"
    assert run(sys.executable, "-c", code, str(tmp_path)).stdout == "False\n", "it has no sound"
    (tmp_path / f"QtMultimedia{EXTENSION_SUFFIXES[0]}").touch()
    assert run(sys.executable, "-c", code, str(tmp_path)).stdout == f"{usable}\n"


@pytest.mark.parametrize("command", ["show 3", "solve 3", "puzzles"])
def test_show_solve_and_puzzles_do_not_import_qt(command):
    result = run(sys.executable, "-X", "importtime", "-m", "canfield", *command.split())
    assert result.returncode == 0
    assert "canfield.rules" in result.stderr
    assert "PySide6" not in result.stderr


def test_solve_prints_a_line_per_deal_in_order_from_a_pool():
    result = run(*CANFIELD, "solve", "1-3", "--jobs", "2", "--rules", "classic", "--json")
    lines = json_lines(result.stdout)
    assert list(lines[0]) == ["deal", "rules", "verdict", "moves", "positions", "cpu_ms"]
    assert [(line["deal"], line["verdict"]) for line in lines] == [
        (1, "winnable"),
        (2, "lost"),
        (3, "lost"),
    ]
    assert link(1, lines[0]["moves"], "classic").position().won
    assert lines[1]["moves"] is None
    assert "1 sur 3" in result.stderr


def test_the_summarys_interval_is_wilsons_and_allows_for_the_unknown():
    assert "40.38% to 59.62%" in summary(Counter({Verdict.WINNABLE: 50, Verdict.LOST: 50}))
    assert "40.38% to 100.00%" in summary(Counter({Verdict.WINNABLE: 50, Verdict.UNKNOWN: 50}))


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal to a process group")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_ends_solve_cleanly(jobs):
    command, pipe = [*CANFIELD, "solve", "1-2000000000", "--jobs", jobs], subprocess.PIPE
    with subprocess.Popen(
        command,
        stdout=pipe,
        stderr=pipe,
        encoding="utf-8",
        cwd=PACKAGE.parent,
        process_group=0,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # as in a terminal
    ) as process:
        process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)
        _, errors = process.communicate(timeout=60)
    assert process.returncode == 130
    assert errors.startswith("Gagnables")
    assert errors.count("\n") == 1


def test_games_lists_what_is_stored_newest_first(qapp, folder, capsys):
    assert (main(["games"]), capsys.readouterr().out, folder.exists()) == (0, "", False)
    sitting = Sitting(folder)
    sitting.play_game(WIN)
    sitting.play_game(link(1, "r3,s", "classic"))
    sitting.session.undo()
    sitting.session.close()
    main(["games", "--json"])
    newest, oldest = json_lines(capsys.readouterr().out)
    assert (
        newest.items()
        >= {"deal": 1, "rules": "classic", "moves": "r3", "redo": "s", "won": False}.items()
    )
    assert (link(oldest["deal"], oldest["moves"]), oldest["won"]) == (WIN, True)
    main(["games"])
    assert "Victoire sans filet" in capsys.readouterr().out.splitlines()[1]


@pytest.mark.parametrize("move", ["zz", "12"], ids=["malformed", "illegal"])
def test_games_skips_one_with_a_bad_move_and_says_so(folder, capsys, move):
    write_version_1(folder, 3, WIN.moves[:5])
    sql(folder, f"UPDATE moves SET move = '{move}' WHERE game = 2 AND ply = 0")
    assert main(["games", "--lang", "en"]) == 0
    out, err = capsys.readouterr()
    assert (out.count("\n"), err) == (2, "canfield: 1 stored game cannot be read.\n")


def test_games_names_a_damaged_file_and_leaves_it(folder, capsys):
    folder.mkdir()
    (folder / "games.sqlite3").write_text("no database" * 100)
    assert main(["games"]) == 2
    assert "endommagé" in capsys.readouterr().err
    assert (folder / "games.sqlite3").read_text() == "no database" * 100


def test_a_screenshot_needs_no_display_and_stores_nothing(tmp_path, folder):
    file = tmp_path / "été.png"
    result = run(*CANFIELD, "42", "--screenshot", str(file))
    assert (result.returncode, result.stderr, folder.exists()) == (0, "", False)
    image = QImage(str(file)).scaled(128, 80)
    colours = [image.pixelColor(x, 20) for x in range(128)]
    assert any(colour.lightness() > 220 for colour in colours), "no card"
    assert any(colour.green() > 1.5 * colour.red() for colour in colours), "no felt"


def test_a_screenshot_that_cannot_be_written_is_bad_input(tmp_path):
    result = run(*CANFIELD, "--screenshot", str(tmp_path / "nowhere" / "a.png"))
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "nowhere" in result.stderr
