"""A made-up language, and a visit to a game that has it.

Its texts are the English ones between ⟦ and ⟧. It has Polish plurals and dates, and rank letters
that the game has no drawing for. Two texts and a page of its manual are missing.
`python -m tests.pseudo_language` prints what a player sees.
"""

import json
import shutil
import subprocess
import sys
from datetime import date
from xml.etree import ElementTree

from PySide6.QtWidgets import QApplication, QCalendarWidget, QMenu

from canfield.engine.history import data_folder
from canfield.language import tr
from canfield.rules import DECK, Pile, parse_link
from canfield.rules.written_deals import is_title
from canfield.table.pictures import Face
from canfield.window.actions import Command
from canfield.wording.dates import day_in_figures, day_name
from canfield.wording.names import move_count
from tests.cases import link
from tests.player import Player

CODE = "xx_XX"
_ABOUT_ITSELF = {
    "English": "Pseudo",
    "A J Q K": "Ж Kn B Ω",
    "en_GB": "pl_PL",
    "{day} {month} {year}": "{year}, {day} {month}",
    "1": "1.",
    "Game no. {deal}": "{deal}. rozdanie",
}
_LEFT_OUT = ("Stock", "%n card(s)")
_PLURAL_FORMS = ("one", "few", "many")


def add_to(resources):
    """Write the catalogue and the manual folder, and compile as a translator would."""
    catalogue = ElementTree.parse(resources / "translations" / "canfield_fr.ts")
    catalogue.getroot().set("language", "pl_PL")
    for message in catalogue.iter("message"):
        source, translation = message.findtext("source"), message.find("translation")
        translation.clear()
        if source in _LEFT_OUT:
            translation.set("type", "unfinished")
        elif message.get("numerus"):
            for form in _PLURAL_FORMS:
                ElementTree.SubElement(translation, "numerusform").text = f"⟦{source} {form}⟧"
        else:
            translation.text = _ABOUT_ITSELF.get(source, f"⟦{source}⟧")
    catalogue.write(resources / "translations" / f"canfield_{CODE}.ts", "utf-8")
    for page in shutil.copytree(resources / "docs" / "en", resources / "docs" / CODE).iterdir():
        page.write_text(f"# ⟦{page.stem}⟧\n\n{page.read_text('utf-8')}", "utf-8")
    (resources / "docs" / CODE / "rules.md").unlink()
    subprocess.run([sys.executable, resources / "translations" / "update.py"], check=True)


def visit(folder):
    """Choose the language in the menu, then start the game again and look around."""
    player = Player.at_new_window(folder, link(1, rules="classic"))
    in_french = _faces(player)
    (menu,) = [it for it in player.window.findChildren(QMenu) if it.title() == "&Langue"]
    seen = {"languages": [entry.text() for entry in menu.actions()]}
    menu.actions()[seen["languages"].index("Pseudo")].trigger()
    player.check_table()
    seen["menu"] = menu.title()
    faces = _faces(player)
    seen["ranks redrawn"] = sorted({it.rank for it in DECK if faces[it] != in_french[it]})
    player.quit()

    player = Player.at_new_window(folder)
    seen["title"] = title = player.window.windowTitle()
    seen["pasted title"] = [str(parse_link(title)), is_title(title)]
    seen["reserve"] = player.table.markings.captions[Pile.RESERVE]
    seen["counts"] = [move_count(n) for n in (1, 22, 12)]
    seen["dates"] = [day_name(date(2027, 1, 1)), day_in_figures(date(2027, 1, 21))]
    player.choose(Command.GUIDE_PAGE)
    seen["manual"] = player.dialog.tabs.currentWidget().toPlainText().splitlines()[0]
    seen["missing page"] = player.dialog.tabs.widget(0).toPlainText().splitlines()[0]
    seen["missing texts"] = [tr("Stock"), tr("%n card(s)", "", 2)]
    player.dialog.close()
    player.choose(Command.CALENDAR)
    seen["calendar"] = player.dialog.findChild(QCalendarWidget).locale().name()
    player.quit()
    return seen


def _faces(player):
    return {card: player.table.pictures.side(Face(card)).toImage() for card in DECK}


if __name__ == "__main__":
    application = QApplication()
    print(json.dumps(visit(data_folder())))
