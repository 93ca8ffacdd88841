"""How many deals can be won under each rule set, as the solver's page gives it."""

from typing import NamedTuple

from canfield.rules import RuleSet, rule_sets


class Share(NamedTuple):
    """The verdicts on the first `deals` deal numbers."""

    deals: int
    winnable: int
    unknown: int

    @property
    def low(self) -> float:
        """From 0 to 1: the share proven winnable."""
        return self.winnable / self.deals

    @property
    def high(self) -> float:
        """The share if every undecided deal is winnable too."""
        return (self.winnable + self.unknown) / self.deals


_SHARES = {
    rule_sets.STANDARD: Share(10_000, winnable=8_821, unknown=9),
    rule_sets.CLASSIC: Share(10_000, winnable=7_110, unknown=24),
    rule_sets.DRAW_ONE: Share(1_000, winnable=993, unknown=0),
    rule_sets.WHOLE_COLUMNS: Share(1_000, winnable=633, unknown=69),
    rule_sets.SUPERIOR: Share(1_000, winnable=924, unknown=49),
    rule_sets.RUSH: Share(1_000, winnable=638, unknown=244),
    rule_sets.RAINBOW: Share(1_000, winnable=817, unknown=151),
    rule_sets.STOREHOUSE: Share(1_000, winnable=452, unknown=0),
    rule_sets.CHAMELEON: Share(200, winnable=50, unknown=87),
    rule_sets.CASINO: Share(1_000, winnable=9, unknown=33),
}


def winnable_share(rules: RuleSet) -> Share | None:
    """None for rules that have not been measured."""
    return _SHARES.get(rules)
