"""Deal 5016, where the hints build a column of 37 cards."""

import pytest
from PySide6.QtCore import QPoint

from canfield.rules import Pile, parse_moves
from canfield.table.geometry import Spot
from tests.cases import link

LONGEST = link(
    5016,
    "r3,43,12,34x3,s,s,s,s,s,s,s,s,s,s,s,s,s,s,s,s,s,s,s,s,w3,s,s,s,s,s,s,s,s,s,s,s,s,s,s,s,w3,s,"
    "s,s,s,s,s,s,s,w3,w2,s,s,s,s,s,s,s,s,s,s,s,s,s,s,s,w2,42x4,s,s,s,s,s,s,s,s,s,w2,s,w4,w2,r2,32"
    "x4,34,3f,wf,s,s,s,s,s,s,s,s,s,s,s,w2,s,w2,s,s,s,s,s,s,s,s,w2,42x3,s,s,s,s,s,s,s,s,s,w4,w4,s,"
    "s,w4,s,s,w2,w2,12,r4,s,s,w2,r3,w1,s,w3,s,s,s,wf,s,s,s,s,s,w2,23x5,23x21,s,w2,w2,w2,w3,s,s,s,"
    "w2,w4,w3,43x6",
)
COLUMN = Pile.COLUMN_3
[NINE_ON_THE_TEN] = parse_moves("31x22")


@pytest.fixture
def player(launch):
    return launch(LONGEST, size=(1366, 700), animation="none")


def part(player, size):
    return player.table.geometry.grip(player.game.position, Spot(COLUMN, size))


def middle(player, size):
    return player.view.mapTo(player.window, part(player, size).center().toPoint())


def test_mouse_finger_and_keyboard_each_pick_up_any_card(player):
    assert len(player.game.position.cards(COLUMN)) == 37
    for size in range(1, 38):
        player.press(middle(player, size))
        assert player.view.mover.held == (COLUMN, size)
        player.keys("Esc")
        player.release(middle(player, size))
        player.touch(first=("press", middle(player, size)))
        assert player.view.mover.held == (COLUMN, size)
        player.keys("Esc")
        player.touch(first=("release", middle(player, size)))
    player.keys("3")
    for size in range(1, 38):
        player.keys("Space")
        assert player.view.mover.held == (COLUMN, size)
        player.keys("Esc", "Up")
    player.check_table()


def test_a_finger_that_just_misses_takes_the_card_that_can_move_but_a_mouse_does_not(player):
    player.session.play(*parse_moves("w4"))  # no column is empty now
    above = middle(player, 25)
    player.drag(above, above)
    assert player.game.cursor == len(LONGEST.moves) + 1
    player.swipe(above, above)
    assert player.game.moves[-1] == NINE_ON_THE_TEN


def test_a_small_card_is_carried_at_full_size_and_dropped_by_it(player):
    nine, start = player.item(COLUMN, 22), middle(player, 22)
    assert nine.small
    player.press(start)
    player.move(start + QPoint(-60, 0))
    assert nine.pixmap.size() == player.table.geometry.card.toSize()
    player.release(player.point(Pile.COLUMN_1))
    assert player.game.moves[-1] == NINE_ON_THE_TEN
    player.check_table()


def test_the_arrow_of_a_hint_hides_none_of_the_cards_that_it_names(player):
    def indices():
        areas = [part(player, size).toRect().adjusted(2, 2, -2, -2) for size in (22, 21)]
        return [player.view.grab(area).toImage() for area in areas]

    player.view.show_move(NINE_ON_THE_TEN)
    player.table.point_at(player.game.position.cards(COLUMN)[-21])  # it lies on the arrow's way
    with_the_arrow = indices()
    arrow = max((it for it in player.table.items() if it.isVisible()), key=lambda it: it.zValue())
    assert all(arrow.sceneBoundingRect().intersects(part(player, size)) for size in (22, 21))
    arrow.hide()
    assert indices() == with_the_arrow
