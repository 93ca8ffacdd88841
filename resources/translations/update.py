"""Gather the source's texts into the `.ts` catalogues, and compile them for gettext.

Run it after changing a `tr` text, and again after translating.
Give it the code of a new language, such as `de`, to start that language's catalogue.
"""

import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path
from xml.etree import ElementTree

import PySide6
from babel.messages import Catalog, mofile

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
    for catalogue in (*others, english):
        _compile(catalogue)


def _compile(file: Path) -> None:
    """A text that is not wholly translated is left out, and so stays in English."""
    root = ElementTree.parse(file).getroot()
    compiled = Catalog(root.get("language"), fuzzy=False)
    # No dates, so that the same texts give the same bytes.
    compiled.creation_date = compiled.revision_date = datetime(2000, 1, 1, tzinfo=UTC)
    for message in root.iter("message"):
        source, comment = message.findtext("source", ""), message.findtext("comment")
        plurals = tuple(form.text or "" for form in message.iter("numerusform"))
        if plurals and all(plurals):
            # A language may have fewer forms in Qt than in gettext, or more.
            forms = (*plurals, *plurals[-1:] * compiled.num_plurals)[: compiled.num_plurals]
            compiled.add((source, source), forms, context=comment)
        elif not plurals and (text := message.findtext("translation")):
            compiled.add(source, text, context=comment)
    with file.with_suffix(".mo").open("wb") as output:
        mofile.write_mo(output, compiled)


def _run(*command: object) -> None:
    subprocess.run([str(word) for word in command], check=True)


if __name__ == "__main__":
    update(sys.argv[1:])
