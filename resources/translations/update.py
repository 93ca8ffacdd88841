"""Gather the source's texts into the `.ts` catalogues of a folder, and compile them.

Run it after changing a `tr` text, and again after translating.
"""

import subprocess
import sys
from pathlib import Path

import PySide6

HERE = Path(__file__).resolve().parent
PYSIDE = Path(PySide6.__file__).parent


def update(folder: Path) -> None:
    gather = [PYSIDE / "lupdate", "-silent", "-extensions", "py", HERE.parents[1] / "canfield"]
    gather += ["-no-obsolete", "-locations", "none", "-source-language", "en"]
    french, english = folder / "canfield_fr.ts", folder / "canfield_en.ts"
    _run(*gather, "-ts", french)
    _run(*gather, "-pluralonly", "-ts", english)  # the source is English, apart from its plurals
    _run(PYSIDE / "lrelease", "-silent", french, english)


def _run(*command: object) -> None:
    subprocess.run([str(word) for word in command], check=True)


if __name__ == "__main__":
    update(Path(sys.argv[1]) if sys.argv[1:] else HERE)
