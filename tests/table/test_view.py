from PySide6.QtGui import QExposeEvent, QImage, QRegion
from PySide6.QtWidgets import QApplication

from canfield.rules import Pile
from canfield.table import pictures
from canfield.window.main_window import MainWindow
from tests.cases import LONG_COLUMN, link
from tests.player import Player, wait, wait_until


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


def test_a_window_that_is_maximised_as_it_appears_paints_its_cards_once(qapp, folder, monkeypatch):
    painted, paint = [], pictures.card_picture
    monkeypatch.setattr(pictures, "card_picture", lambda *it: painted.append(it[:2]) or paint(*it))
    window = MainWindow(folder)
    window.new_games.begin(link(1, "s"), None)
    window.resize(600, 500)
    window.show()
    window.resize(780, 700)
    assert not painted
    window.grab()
    player = Player(window)
    shown = {
        (side, player.table.geometry.card.width()) for side in player.table.cards.visible_sides()
    }
    assert [(side, size.width()) in shown for side, size in painted] == [True] * len(shown)
    player.quit()


def test_a_move_or_another_variant_in_the_middle_of_a_resize_is_shown_right(launch):
    player = launch(link(1, rules="chameleon"), animation="none")
    player.window.resize(900, 600)
    player.session.start(link(1))
    player.window.resize(950, 640)
    player.draw()
    wait_until(lambda: player.table.markings.captions[Pile.WASTE].endswith("3"))
    player.check_table()


def test_the_small_cards_of_a_column_that_comes_back_after_a_resize_are_crisp(launch):
    player = launch(LONG_COLUMN, size=(900, 600), animation="none")
    small = [side for side in player.table.cards.visible_sides() if side and side.small]
    assert small
    player.session.go_to(0)
    player.window.resize(1000, 700)
    QApplication.processEvents()
    wait_until(lambda: all(map(player.table.pictures.is_crisp, small)), seconds=20)
