import json
import subprocess
import sys

import pytest

from canfield.cli import main
from canfield.paths import PACKAGE
from canfield.rules import deal, format_moves
from canfield.solver.puzzles.obvious_play import obvious_play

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
    assert "Gaffe. Avec le recul, ce coup perd la partie. " in text.splitlines()[11]
    verdict, accuracy = summary.splitlines()
    assert verdict.startswith("Avec le recul, c’est au coup\u00a012")
    assert accuracy.endswith("la partie n’est pas allée à son terme.")


@pytest.mark.parametrize(
    ("number", "moves", "words"),
    [
        ("3", "s," * 24, "No accuracy: there are fewer than 5 moves of cards to judge."),
        ("2000058", format_moves(move for move, _ in obvious_play(deal(2000058))), "out of 100"),
    ],
)
def test_only_an_ended_game_with_enough_moves_of_cards_has_an_accuracy(
    capsys, number, moves, words
):
    assert main(["review", number, "--moves", moves, "--lang", "en"]) == 0
    assert words in capsys.readouterr().err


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
