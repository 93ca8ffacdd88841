import ast
import re
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QTranslator

from canfield import language
from canfield.language import CATALOGUES, LANGUAGES
from canfield.paths import PACKAGE, RESOURCES
from canfield.rules import Pile
from canfield.window.actions import Command, UseLanguage
from canfield.wording.names import move_count
from tests.cases import link

TYPOGRAPHY_FAULT = re.compile(r"""['"]|\.\.\.| [:;?!%»](?!n)|« |\w[;?!]|\w:(?:\s|$)""")


def messages(code):
    """Each (source, comment) of a catalogue, with its translated forms."""
    return {
        (message.findtext("source"), message.findtext("comment", "")): [
            form.text or ""
            for form in (message.findall("*/numerusform") or message.findall("translation"))
        ]
        for message in ElementTree.parse(CATALOGUES / f"canfield_{code}.ts").iter("message")
        if message.find("translation").get("type") is None
    }


def calls_to_tr():
    for file in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "tr":
                yield node.args[0].value, node.args[1].value if node.args[1:] else ""


def test_every_text_is_translated_and_none_is_left_over():
    texts = set(calls_to_tr())
    plurals = {text for text in texts if "%n" in text[0]}
    for code in LANGUAGES:
        assert set(messages(code)) == (plurals if code == "en" else texts)


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_language_has_every_page_of_the_manual(code):
    pages = {page.name for page in (RESOURCES / "docs" / code).iterdir()}
    assert pages == {page.name for page in (RESOURCES / "docs" / "en").iterdir()}


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_compiled_catalogue_is_fresh_and_has_the_same_plural_rule(qapp, code):
    compiled = QTranslator()
    assert compiled.load(str(CATALOGUES / f"canfield_{code}.qm"))
    for (source, comment), forms in messages(code).items():
        assert all(forms)
        for n in range(125) if "%n" in source else [-1]:
            with_qt = compiled.translate("", source, comment, n).replace("%n", str(n))
            assert with_qt == language.translator_without_qt(code)(source, comment, n)


@pytest.mark.parametrize("code", LANGUAGES)
def test_translations_keep_their_placeholders(code):
    for (source, _), forms in messages(code).items():
        for form in forms:
            assert set(re.findall(r"{\w+}|%n", form)) == set(re.findall(r"{\w+}|%n", source))


def test_french_typography():
    texts = [form for forms in messages("fr").values() for form in forms]
    for page in (RESOURCES / "docs" / "fr").glob("*.md"):
        texts += re.sub("`.*?`", "", page.read_text("utf-8")).splitlines()
    assert [text for text in texts if TYPOGRAPHY_FAULT.search(text)] == []


@pytest.mark.parametrize(
    ("code", "counts"),
    [("fr", ["0 coup", "1 coup", "2 coups"]), ("en", ["0 moves", "1 move", "2 moves"])],
)
def test_plurals_with_and_without_qt(launch, code, counts):
    launch(link(1), language=code)
    assert [move_count(n) for n in range(3)] == counts
    language.install_without_qt(code)
    assert [move_count(n) for n in range(3)] == counts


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
