import json
import subprocess
import sys

from canfield.cli import main
from canfield.paths import PACKAGE

CARELESS = "r3,43,32x3,rf,s,s,s,s,wf,w4,s,w4,s"


def test_json_has_a_line_for_each_move(capsys):
    assert main(["review", "1", "--moves", CARELESS, "--json"]) == 0
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [line["move"] for line in lines] == CARELESS.split(",")
    blunder = lines[11]
    assert list(blunder) == ["ply", "move", "verdict", "odds", "mark", "better", "cause"]
    assert (blunder["ply"], blunder["verdict"], blunder["mark"]) == (12, "lost", "blunder")
    assert list(blunder["cause"]) == ["kind", "card", "other", "play"]
    assert blunder["cause"]["play"] == blunder["better"]
    assert blunder["better"].startswith("s,")
    assert (lines[0]["mark"], lines[0]["better"], lines[0]["verdict"]) == (None, None, "winnable")


def test_text_is_french_and_ends_with_a_summary(capsys):
    assert main(["review", f"?deal=1&moves={CARELESS}"]) == 0
    text, summary = capsys.readouterr()
    assert len(text.splitlines()) == 13
    assert "Gaffe, de " in text.splitlines()[11]
    assert summary.startswith("La partie était gagnable, mais le coup 12")
    assert summary.splitlines()[1].startswith("Précision")
    assert summary.splitlines()[2].startswith("Au premier passage")


def test_bad_luck_is_named(capsys):
    assert main(["review", "96", "--moves", "32", "--lang", "en"]) == 0
    assert "Bad luck" in capsys.readouterr().out


def test_an_overlong_game_is_refused_with_the_limit(capsys):
    assert main(["review", "1", "--moves", "s," * 1001, "--lang", "en"]) == 2
    assert "the limit is 1,000" in capsys.readouterr().err


def test_qt_is_not_imported():
    command = [sys.executable, "-X", "importtime", "-m", "canfield", "review", "1", "--moves", "s"]
    run = subprocess.run(command, cwd=PACKAGE.parent, capture_output=True, check=True)
    assert b"reviewing" in run.stderr
    assert b"PySide6" not in run.stderr
