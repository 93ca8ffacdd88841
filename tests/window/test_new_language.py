"""A copy of the game gains a catalogue and a manual folder, and no line of code."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from canfield.language import LANGUAGES, own_name
from canfield.paths import PACKAGE
from tests import pseudo_language


@pytest.fixture(scope="module")
def python_in_the_copy(tmp_path_factory):
    copy = tmp_path_factory.mktemp("game")
    for part in ("canfield", "resources"):
        shutil.copytree(PACKAGE.parent / part, copy / part)
    pseudo_language.add_to(copy / "resources")

    def run(*words):
        # The working folder comes first on the path, so only `tests` is taken from the original.
        environment = os.environ | {"PYTHONPATH": str(PACKAGE.parent), "PYTHONUTF8": "1"}
        command = [sys.executable, *words]
        result = subprocess.run(
            command, cwd=copy, env=environment, capture_output=True, encoding="utf-8", timeout=120
        )
        assert result.returncode == 0, result.stderr
        assert "Traceback" not in result.stderr
        return result.stdout

    return run


def test_the_window_speaks_it(python_in_the_copy):
    assert json.loads(python_in_the_copy("-m", "tests.pseudo_language")) == {
        "languages": [*map(own_name, LANGUAGES), "Pseudo"],
        "menu": "⟦&Language⟧",
        "ranks redrawn": [1, 11, 12, 13],
        "title": "Canfield — 1. rozdanie (⟦Classic⟧)",
        "pasted title": ["canfield://?deal=1&rules=classic", True],
        "reserve": "⟦Reserve⟧ · 13",
        "counts": ["⟦1 move(s) one⟧", "⟦22 move(s) few⟧", "⟦12 move(s) many⟧"],
        "dates": ["2027, 1. stycznia", "21.01.2027"],
        "manual": "⟦guide⟧",
        "missing page": "Rules of the game",
        "missing texts": ["Stock", "2 cards"],
        "calendar": "pl_PL",
    }


def test_the_commands_speak_it_without_qt(python_in_the_copy):
    def without_qt(*words):
        return python_in_the_copy("-S", *words)  # -S hides every installed package

    assert "⟦Reserve⟧" in without_qt("-m", "canfield", "show", "1", "--lang", "XX_xx")
    assert "|xx_XX" in without_qt("-m", "canfield", "--help")
    counts = (
        "from canfield import language; language.install('xx_XX');"
        "print(*(language.tr('%n move(s)', '', n) for n in (1, 22, 12)))"
    )
    assert without_qt("-c", counts) == "⟦1 move(s) one⟧ ⟦22 move(s) few⟧ ⟦12 move(s) many⟧\n"
