from PySide6.QtCore import QUrl
from PySide6.QtGui import QTextDocument

from canfield.window.actions import Command
from tests.cases import link


def rules_page(player):
    player.choose(Command.RULES_PAGE)
    return player.dialog.tabs.currentWidget()


def picture(page):
    return page.document().resource(QTextDocument.ResourceType.ImageResource, QUrl("picture"))


def test_the_rules_open_on_a_picture_with_a_caption(launch):
    page = rules_page(launch(link(1)))
    title, aim, image, caption, heading = page.toPlainText().splitlines()[:5]
    assert (title, image, heading) == ("Règles du jeu", "\ufffc", "La donne")
    assert "fondations" in aim
    assert caption.endswith("le rang de base est le 5.")
    assert page.horizontalScrollBar().maximum() == 0


def test_the_picture_follows_the_language_and_the_look(launch):
    player = launch(link(1))
    images = [picture(rules_page(player)).toImage()]
    for change in ({"language": "en"}, {"table": "blue"}, {"left_handed": True}):
        player.window.settings.change(**change)
        image = picture(rules_page(player)).toImage()
        assert image not in images
        images.append(image)
