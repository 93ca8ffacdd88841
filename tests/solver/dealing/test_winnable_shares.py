import pytest

from canfield.paths import RESOURCES
from canfield.rules import RULE_SETS, RuleSet
from canfield.solver.dealing.winnable_shares import winnable_share


@pytest.mark.parametrize("name", RULE_SETS)
def test_the_shares_are_those_of_the_solvers_page(name):
    deals, winnable, unknown = share = winnable_share(RULE_SETS[name])
    row = f"| `{name}` | {winnable:,} | {deals - winnable - unknown:,} | {unknown:,} |"
    assert row in (RESOURCES / "docs" / "solver.md").read_text("utf-8")
    assert share.high - share.low == pytest.approx(unknown / deals)


def test_other_rules_have_no_share():
    assert winnable_share(RuleSet("draw-two", 2)) is None
