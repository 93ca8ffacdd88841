"""The parts of the documentation that derive from the variants, their words and their figures."""

import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from canfield.cli.solve import winnable_interval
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
        docs / "variants.md": _figures(docs / "variants.md", measured),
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
    return _with_tables(page.read_text("utf-8"), rows)


def _figures(page: Path, measured: Measured) -> str:
    tables = (rows(measured) for rows in (_share_rows, _coach_rows, _level_rows, _speed_rows))
    return _with_tables(page.read_text("utf-8"), *tables)


def _share_rows(measured: Measured) -> Iterator[Row]:
    for name, measurement in measured.items():
        verdicts = measurement["verdicts"]
        deals, winnable, unknown = verdicts["deals"], verdicts["winnable"], verdicts["unknown"]
        low, high = winnable_interval(deals, winnable, unknown)
        places = 2 if deals > 1000 else 1
        yield (
            f"`{name}`",
            f"{deals:,}",
            f"{verdicts['seconds']:g} s",
            *(f"{count:,}" for count in (winnable, deals - winnable - unknown, unknown)),
            f"{100 * winnable / deals:.{places}f} %",
            f"{abs(100 * low):.{places}f} to {100 * high:.{places}f} %",
        )


def _coach_rows(measured: Measured) -> Iterator[Row]:
    for name, measurement in measured.items():
        coach = measurement["coach"]
        games, won = coach["games"], coach["won"]
        low, high = winnable_interval(games, won, 0)
        yield (
            f"`{name}`",
            f"{games:,}",
            f"{100 * won / games:.1f} %",
            f"{abs(100 * low):.1f} to {100 * high:.1f} %",
            f"{coach['mean_score']:.1f}".replace("-", "−") if "mean_score" in coach else _NOTHING,
        )


def _level_rows(measured: Measured) -> Iterator[Row]:
    for name, measurement in measured.items():
        levels = [measurement["levels"].get(level) for level in Difficulty]
        yield (
            f"`{name}`",
            next((str(wins["deals"]) for wins in levels if wins), _NOTHING),
            *(f"{wins['sensible']:g}, {wins['casual']:g}" if wins else _NOTHING for wins in levels),
        )


def _speed_rows(measured: Measured) -> Iterator[Row]:
    for name, measurement in measured.items():
        if speed := measurement.get("speed"):
            deals = measurement["verdicts"]["deals"]
            yield (
                f"`{name}`",
                f"{100 * speed['decided_in_a_tenth'] / deals:.1f} %",
                f"{100 * speed['decided_in_a_second'] / deals:.1f} %",
                f"{speed['median_ms']} ms",
                str(speed["median_line"] or _NOTHING),
                f"{speed['peak_mib']} MiB" if speed["peak_mib"] else _NOTHING,
            )


def _with_tables(text: str, *tables: Iterable[Row]) -> str:
    """Gives the page's tables these rows, in order, and keeps their headings."""
    *befores, end = re.split(r"(?<=---\|\n)(?:\|.*\n)*", text)
    bodies = ("".join(f"| {' | '.join(row)} |\n" for row in rows) for rows in tables)
    return "".join(before + body for before, body in zip(befores, bodies, strict=True)) + end


def _replaced(text: str, pattern: str, replacement: str) -> str:
    text, count = re.subn(pattern, replacement, text)
    if count != 1:
        raise ValueError(f"{pattern} is in the page {count} times, not once")
    return text
