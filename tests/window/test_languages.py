import re
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from canfield import language
from canfield.language import CATALOGUES, LANGUAGES
from canfield.paths import PACKAGE, RESOURCES
from canfield.rules import Pile
from canfield.window.actions import Command, UseLanguage
from canfield.wording.names import move_count
from tests.cases import link

TYPOGRAPHY_FAULT = re.compile(r"""['"]|\.\.\.| [:;?!%»](?!n)|« |\w[;?!]|\w:(?:\s|$)""")


def messages(code, folder=CATALOGUES):
    """Each (source, comment) of a catalogue, with its translated forms."""
    return {
        (message.findtext("source"), message.findtext("comment", "")): [
            form.text or ""
            for form in (message.findall("*/numerusform") or message.findall("translation"))
        ]
        for message in ElementTree.parse(folder / f"canfield_{code}.ts").iter("message")
    }


def test_the_catalogues_are_up_to_date(tmp_path):
    for part in ("canfield", "resources/translations"):
        shutil.copytree(
            PACKAGE.parent / part, tmp_path / part, ignore=shutil.ignore_patterns("*.pyc")
        )
    copy = tmp_path / "resources" / "translations"
    subprocess.run([sys.executable, copy / "update.py"], check=True)
    for code in LANGUAGES:
        assert set(messages(code, copy)) == set(messages(code))


@pytest.mark.parametrize("code", ["fr", "en"])
def test_french_and_english_are_whole(code):
    language.install(code)
    for (source, comment), forms in messages(code).items():
        counts = (1, 2) if "%n" in source else (-1,)
        expected = [form.replace("%n", str(n)) for form, n in zip(forms, counts, strict=True)]
        assert [language.tr(source, comment, n) for n in counts] == expected
    pages = {page.name for page in (RESOURCES / "docs" / code).iterdir()}
    assert pages == {"rules.md", "guide.md", "strategy.md", "keyboard.md"}


@pytest.mark.parametrize(
    ("code", "counts"),
    [("fr", ["0 coup", "1 coup", "2 coups"]), ("en", ["0 moves", "1 move", "2 moves"])],
)
def test_plurals(code, counts):
    language.install(code)
    assert [move_count(n) for n in range(3)] == counts


@pytest.mark.parametrize("code", LANGUAGES)
def test_translations_keep_their_placeholders(code):
    for (source, _), forms in messages(code).items():
        for form in filter(None, forms):
            assert set(re.findall(r"{\w+}|%n", form)) == set(re.findall(r"{\w+}|%n", source))


def test_french_typography():
    texts = [form for forms in messages("fr").values() for form in forms]
    for page in (RESOURCES / "docs" / "fr").glob("*.md"):
        texts += re.sub("`.*?`", "", page.read_text("utf-8")).splitlines()
    assert [text for text in texts if TYPOGRAPHY_FAULT.search(text)] == []


def test_english_comes_at_once_from_the_menu_and_is_remembered(launch):
    player = launch(link(1))
    king = player.item(Pile.COLUMN_1).pixmap.toImage()
    player.choose(UseLanguage("en"))
    assert player.window.windowTitle() == "Canfield — Game no. 1"
    assert player.window.menu_actions[Command.NEW_GAME].iconText() == "New game"
    assert player.table.markings.captions[Pile.STOCK] == "Stock · 34"
    assert player.table.look.rank_letters == ("A", "J", "Q", "K")
    assert player.item(Pile.COLUMN_1).pixmap.toImage() != king
    player.quit()
    assert launch().window.settings.now.language == "en"


def test_a_language_given_on_the_command_line_is_for_that_run_only(launch):
    launch(link(1), language="en").quit()
    assert launch().window.windowTitle() == "Canfield — Partie n° 1"
