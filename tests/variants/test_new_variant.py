import subprocess
import sys
from pathlib import Path

from canfield.rules import STANDARD
from canfield.solver.coaches import has_odds
from canfield.solver.dealing.available_levels import levels_offered
from canfield.solver.dealing.measurements import coach_win_rate
from resources.variants.update import ROOT


def test_a_value_and_its_words_make_a_whole_variant(tmp_path):
    checks = Path(__file__).with_name("made_up_checks.py")
    options = ["-p", "tests.variants.made_up", "-p", "no:cacheprovider", "--basetemp", tmp_path]
    command = [sys.executable, "-m", "pytest", *options, checks]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, errors="replace")
    assert run.returncode == 0, run.stdout + run.stderr


def test_rules_that_borrow_a_variants_name_get_none_of_its_promises():
    borrowed = STANDARD._replace(cards_per_draw=2)
    for promise in (coach_win_rate, levels_offered, has_odds):
        assert promise(STANDARD)
        assert not promise(borrowed)
