import re

import pytest
from PySide6.QtWidgets import QMenu

from canfield.paths import RESOURCES
from canfield.window.actions import Command
from tests.cases import link

ARROW = "\N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK}"
PAGES = (Command.RULES_PAGE, Command.GUIDE_PAGE)


@pytest.mark.parametrize("language", ["fr", "en"])
def test_the_help_menu_opens_each_page_under_its_own_title(launch, language):
    player = launch(link(1), language=language)
    for place, page in enumerate(PAGES):
        player.choose(page)
        tabs = player.dialog.tabs
        assert (tabs.currentIndex(), tabs.count()) == (place, 4)
        title = tabs.currentWidget().toPlainText().splitlines()[0]
        assert title == player.window.menu_actions[page].iconText()
        player.dialog.reject()


@pytest.mark.parametrize("language", ["fr", "en"])
def test_each_menu_entry_that_the_manual_names_is_in_that_menu(launch, language):
    window = launch(link(1), language=language).window
    entries = {
        f"{menu.title()} {ARROW} {entry.text()}".replace("&", "").removesuffix("…")
        for menu in window.findChildren(QMenu)
        for entry in menu.actions()
    }
    named = {
        path
        for page in (RESOURCES / "docs" / language).glob("*.md")
        for path in re.findall(rf"\*\*([^*]+ {ARROW} [^*…]+)", page.read_text("utf-8"))
    }
    assert named
    assert named <= entries
