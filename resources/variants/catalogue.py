"""Add proven deals to a variant's catalogues. Needs the `train` extra.

Deals are tried in order and each seeds its own games, so a run that is cut short and started again
gives the same catalogue.
"""

import json
from argparse import ArgumentParser
from pathlib import Path

from canfield.rules import RULE_SETS, RuleSet
from canfield.solver.dealing.available_levels import CATALOGUES_FILE, Catalogue
from canfield.solver.dealing.winnable_deals import belongs_in_catalogue
from canfield.solver.verdict import Difficulty
from resources.variants.screening import can_screen, promising_deals

_DEALS_AT_A_TIME = 20_000


def main(words: list[str] | None = None) -> None:
    parser = ArgumentParser("python -m resources.variants.catalogue", description=__doc__)
    parser.add_argument("variant", choices=list(RULE_SETS))
    parser.add_argument("levels", nargs="+", type=Difficulty, choices=list(Difficulty))
    parser.add_argument("--deals", type=int, default=500, help="how many each level needs")
    parser.add_argument("--file", type=Path, default=CATALOGUES_FILE, help="the one to add to")
    options = parser.parse_args(words)
    catalogues = json.loads(options.file.read_bytes()) if options.file.exists() else {}
    for level in options.levels:
        levels = catalogues.setdefault(options.variant, {})
        catalogue = levels.setdefault(level, Catalogue(sifted=0, deals=[]))
        while len(catalogue["deals"]) < options.deals:
            _extend(catalogue, level, RULE_SETS[options.variant], options.deals)
            _write(options.file, json.dumps(catalogues) + "\n")
        print(f"{level}: {len(catalogue['deals'])} of the first {catalogue['sifted']:,} deals")


def _extend(catalogue: Catalogue, level: Difficulty, rules: RuleSet, wanted: int) -> None:
    numbers = range(catalogue["sifted"] + 1, catalogue["sifted"] + 1 + _DEALS_AT_A_TIME)
    catalogue["sifted"] = numbers[-1]
    for number in promising_deals(level, rules, numbers) if can_screen(rules) else numbers:
        if belongs_in_catalogue(number, level, rules):
            catalogue["deals"].append(number)
            if len(catalogue["deals"]) == wanted:
                catalogue["sifted"] = number
                return


def _write(file: Path, text: str) -> None:
    """In one step, since the run may be stopped at any time."""
    draft = file.with_suffix(".tmp")
    draft.write_text(text, "utf-8", newline="\n")
    draft.replace(file)


if __name__ == "__main__":
    main()
