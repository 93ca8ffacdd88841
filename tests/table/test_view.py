from PySide6.QtGui import QExposeEvent, QImage, QRegion
from PySide6.QtWidgets import QApplication

from canfield.rules import Pile
from tests.cases import link
from tests.player import wait


def on_screen(player):
    wait(30)
    picture = player.window.screen().grabWindow(player.window.winId())
    return picture.toImage().convertToFormat(QImage.Format.Format_RGB32)


def test_an_exposure_between_a_cards_step_and_its_frame_leaves_no_trail(launch):
    player = launch(link(1), size=(700, 600), animation="none")
    before, card = on_screen(player), player.item(Pile.RESERVE)
    card.moveBy(150, 60)
    assert on_screen(player) != before
    card.moveBy(-150, -60)
    player.view.viewport().update(0, 0, 5, 5)
    QApplication.sendEvent(player.handle, QExposeEvent(QRegion(0, 0, 5, 5)))  # a menu has closed
    assert on_screen(player) == before


def test_a_card_that_is_uncovered_while_it_shakes_shows(launch):
    player = launch(link(1, "s," * 8))
    player.table.cards.shake(player.game.position.waste)
    player.session.undo()
    player.check_table()
