import re

from canfield.paths import PACKAGE


def test_the_engine_uses_no_more_of_qt_than_its_core():
    """import-linter cannot tell one PySide6 module from another."""
    sources = "".join(file.read_text("utf-8") for file in (PACKAGE / "engine").rglob("*.py"))
    assert set(re.findall(r"PySide6\S*", sources)) == {"PySide6.QtCore"}
