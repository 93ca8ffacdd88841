import doctest
import re

import pytest

import canfield.rules
import canfield.solver
from canfield.paths import PACKAGE

DOCS = PACKAGE.parent / "resources" / "docs"
PAGES = [PACKAGE.parent / "README.md", *sorted(DOCS.rglob("*.md"))]


def test_the_api_example_works():
    failed, attempted = doctest.testfile(str(DOCS / "interfaces.md"), False, encoding="utf-8")
    assert attempted
    assert not failed


@pytest.mark.parametrize("package", [canfield.rules, canfield.solver])
def test_the_docs_name_exactly_the_public_api(package):
    lines = (DOCS / "interfaces.md").read_text("utf-8").splitlines()
    (row,) = [line for line in lines if line.startswith(f"| `{package.__name__}`")]
    assert sorted(re.findall(r"`(\w+)`", row)) == sorted(package.__all__)


def test_links_lead_somewhere():
    targets = [
        page.parent / target
        for page in PAGES
        for target in re.findall(r"\]\((?!https:)([^)#]+)", page.read_text("utf-8"))
    ]
    assert [target for target in targets if not target.exists()] == []
