"""Measure the variants named, if any, then remake everything that the pages say of variants."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from canfield.rules import RULE_SETS
from canfield.solver.dealing.measurements import MEASUREMENTS_FILE, Measurement
from resources.variants.measuring import Sample, measure, measure_coach
from resources.variants.pages import Measured, remade_pages

ROOT = Path(__file__).resolve().parents[2]


def main(words: list[str] | None = None, root: Path = ROOT) -> None:
    options = _options(words)
    file = root / MEASUREMENTS_FILE.relative_to(ROOT)
    measured: Measured = json.loads(file.read_bytes())
    for name in RULE_SETS if options.all else options.names:
        rules, sample = RULE_SETS[name], _sample(options, measured.get(name))
        if options.coach_only and name in measured:
            measured[name]["coach"] = measure_coach(rules, sample.coach_games)
        else:
            result = measure(rules, sample)
            measured[name] = measured.get(name, result) | result
        measured = {name: measured[name] for name in RULE_SETS if name in measured}
        _write(file, json.dumps(measured, indent=2) + "\n")  # a long run may be cut short
    for page, text in remade_pages(root, measured).items():
        _write(page, text)


def _options(words: list[str] | None) -> Namespace:
    parser = ArgumentParser("python -m resources.variants.update", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="VARIANT", help=", ".join(RULE_SETS))
    parser.add_argument("--all", action="store_true", help="measure every variant")
    parser.add_argument("--deals", type=int, help="how many to solve; by default, as last time")
    parser.add_argument("--seconds", type=float, help="of CPU for each; by default, as last time")
    parser.add_argument("--level-deals", type=int, help="how many to find of each level")
    parser.add_argument("--coach-games", type=int, help="to play; by default, as last time")
    parser.add_argument("--coach-only", action="store_true", help="keep the other figures")
    options = parser.parse_args(words)
    if unknown := [name for name in options.names if name not in RULE_SETS]:
        parser.error(f"no such variant: {', '.join(unknown)}")
    if not all(size > 0 for size in _sizes_given(options).values()):
        parser.error("--deals, --seconds, --level-deals and --coach-games must be positive")
    return options


def _sizes_given(options: Namespace) -> dict[str, int]:
    return {name: size for name in Sample._fields if (size := getattr(options, name)) is not None}


def _sample(options: Namespace, last: Measurement | None) -> Sample:
    usual = Sample()
    if last:
        verdicts = last["verdicts"]
        usual = Sample(verdicts["deals"], verdicts["seconds"], coach_games=last["coach"]["games"])
    return usual._replace(**_sizes_given(options))


def _write(file: Path, text: str) -> None:
    if file.read_text("utf-8") != text:
        file.write_text(text, "utf-8", newline="\n")
        print("Rewrote", file)


if __name__ == "__main__":
    main()
