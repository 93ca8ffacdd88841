import re

from canfield.paths import PACKAGE


def test_the_engine_uses_no_more_of_qt_than_its_core():
    """import-linter cannot tell one PySide6 module from another."""
    sources = "".join(file.read_text("utf-8") for file in (PACKAGE / "engine").rglob("*.py"))
    assert set(re.findall(r"PySide6\S*", sources)) == {"PySide6.QtCore"}


def test_the_window_only_learns_of_hidden_cards_through_solver_help():
    """Anything else that it took from the analysis would be help that nobody records."""
    sources = "".join(file.read_text("utf-8") for file in (PACKAGE / "window").rglob("*.py"))
    from_seen_cards = {"coach_has_failed", "has_odds", "odds", "set_odds_wanted"}
    used = set(re.findall(r"analysis\.(\w+)", sources))
    assert used - from_seen_cards == {"start", "updated", "drop_question"}
