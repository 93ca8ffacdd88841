"""The parts of the documentation that derive from the variants, their words and their figures."""

import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from canfield.language import translating_to
from canfield.rules import RULE_SETS, STANDARD
from canfield.rules.rule_words import rules_description, rules_name
from canfield.solver.dealing.measurements import Measurement
from canfield.solver.verdict import Difficulty

Measured = dict[str, Measurement]
Row = Sequence[str]

_NOTHING = "–"


def remade_pages(root: Path, measured: Measured) -> dict[Path, str]:
    """The text that each page of the checkout at `root` should have."""
    docs = root / "resources" / "docs"
    return {
        root / "README.md": _readme(root / "README.md", measured),
        docs / "interfaces.md": _interfaces(docs / "interfaces.md"),
        docs / "measurements.md": _figures(docs / "measurements.md", measured),
        **{page: _manual(page) for page in sorted(docs.glob("*/rules.md"))},
    }


def _readme(page: Path, measured: Measured) -> str:
    verdicts = measured[STANDARD.name]["verdicts"]
    share = f"{100 * verdicts['winnable'] / verdicts['deals']:.0f}"
    text = _replaced(page.read_text("utf-8"), r"\d+(?=\svariants)", str(len(RULE_SETS)))
    return _replaced(text, rf"\d+(?= % of `{STANDARD.name}` deals can be won)", share)


def _interfaces(page: Path) -> str:
    *others, last = (f"`{name}`" for name in RULE_SETS)
    sentence = f"- The **rules** are {', '.join(others)} or {last}."
    lines = textwrap.fill(sentence, 103, subsequent_indent="  ", break_on_hyphens=False)
    return _replaced(page.read_text("utf-8"), r"- The \*\*rules\*\* are [^.]+\.", lines)


def _manual(page: Path) -> str:
    with translating_to(page.parent.name):
        rows = [(rules_name(rules), rules_description(rules)) for rules in RULE_SETS.values()]
    return _with_table(page.read_text("utf-8"), rows)


def _figures(page: Path, measured: Measured) -> str:
    text = _with_table(page.read_text("utf-8"), _variant_rows(measured), "## Variants\n")
    return _with_table(text, _level_rows(measured), "## Difficulty levels\n")


def _variant_rows(measured: Measured) -> Iterator[Row]:
    for name, measurement in measured.items():
        verdicts, coach = measurement["verdicts"], measurement["coach"]
        deals, winnable, unknown = verdicts["deals"], verdicts["winnable"], verdicts["unknown"]
        wins = f"{100 * coach['won'] / coach['games']:.1f}"
        if "mean_score" in coach:
            wins += f" (mean score {coach['mean_score']:.1f})".replace("-", "−")
        yield (
            f"`{name}`",
            f"{deals:,} × {verdicts['seconds']:g} s",
            *(f"{100 * count / deals:.1f}" for count in (winnable, unknown)),
            f"{coach['games']:,}",
            wins,
        )


def _level_rows(measured: Measured) -> Iterator[Row]:
    for name, measurement in measured.items():
        levels = [measurement["levels"].get(level) for level in Difficulty]
        yield (
            f"`{name}`",
            next((str(wins["deals"]) for wins in levels if wins), _NOTHING),
            *(f"{wins['sensible']:g}, {wins['casual']:g}" if wins else _NOTHING for wins in levels),
        )


def _with_table(text: str, rows: Iterable[Row], heading: str = "") -> str:
    """Gives these rows to the first table after a heading, and keeps its header."""
    start = text.index("---|\n", text.index(heading)) + len("---|\n")
    body = "".join(f"| {' | '.join(row)} |\n" for row in rows)
    return text[:start] + body + re.sub(r"\A(\|.*\n)*", "", text[start:])


def _replaced(text: str, pattern: str, replacement: str) -> str:
    text, count = re.subn(pattern, replacement, text)
    if count != 1:
        raise ValueError(f"{pattern} is in the page {count} times, not once")
    return text
