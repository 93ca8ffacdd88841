"""Gather the source's texts into the `.ts` catalogues, and compile them.

Run it after changing a `tr` text, and again after translating.
Give it the code of a new language, such as `de`, to start that language's catalogue.
"""

import subprocess
import sys
from pathlib import Path

import PySide6

HERE = Path(__file__).resolve().parent
PYSIDE = Path(PySide6.__file__).parent


def update(new_languages: list[str]) -> None:
    gather = [PYSIDE / "lupdate", "-silent", "-extensions", "py", HERE.parents[1] / "canfield"]
    gather += ["-no-obsolete", "-locations", "none", "-source-language", "en"]
    english = HERE / "canfield_en.ts"
    new = [HERE / f"canfield_{code}.ts" for code in new_languages]
    others = sorted({*HERE.glob("canfield_*.ts"), *new} - {english})
    _run(*gather, "-ts", *others)
    _run(*gather, "-pluralonly", "-ts", english)  # the source is English, apart from its plurals
    _run(PYSIDE / "lrelease", "-silent", *others, english)


def _run(*command: object) -> None:
    subprocess.run([str(word) for word in command], check=True)


if __name__ == "__main__":
    update(sys.argv[1:])
