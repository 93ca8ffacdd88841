import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QKeyEvent

from canfield.rules import Pile
from canfield.rules.moves import DRAW, PILES
from canfield.table.input.keyboard import FIRST_DIGIT_KEY
from tests.cases import WIN, link
from tests.player import NO_MODIFIER


def walk_to(player, pile):
    for _ in PILES:
        if player.view.keyboard.cursor.pile is pile:
            return
        player.keys("Right")
    raise AssertionError(f"the cursor never reaches {pile}")


@pytest.mark.parametrize(("left_handed", "moves"), [(False, WIN.moves), (True, WIN.moves[:30])])
def test_arrows_and_space_alone_win_a_game(launch, left_handed, moves):
    player = launch(link(WIN.deal), size=(640, 480), left_handed=left_handed, animation="none")
    for move in moves:
        walk_to(player, move.source)
        player.keys(*["Up"] * (move.size - 1), "Space")
        if move != DRAW:
            walk_to(player, player.game.position.landing(move))
            player.keys("Space")
    assert player.game.link.moves == moves


def test_the_cursor_shows_with_the_first_key_and_hides_with_the_pointer(launch):
    player = launch(link(1, "r3"))
    cursor = player.view.keyboard.outline
    assert cursor.rects == []
    player.keys("3", "Up")
    assert cursor.rects == [player.outline(Pile.COLUMN_3, 2)]
    player.keys("Down")
    assert cursor.rects == [player.outline(Pile.COLUMN_3, 1)]
    player.draw()
    assert cursor.rects == []


def test_enter_acts_as_a_tap(launch):
    player = launch(link(1))
    player.keys("Return", "R", "Return")
    assert player.game.link == link(1, "s,r3")


def test_a_pile_key_puts_the_held_card_down(launch):
    player = launch(link(10))
    player.keys("4", "Space", "F")
    assert player.game.link == link(10, "4f")


def test_escape_and_a_wrong_pile_put_the_card_back(launch):
    player = launch(link(1))
    player.keys("R", "Space")
    assert player.view.mover.targets.rects == [player.outline(Pile.COLUMN_3)]
    player.keys("Esc")
    player.check_table()
    player.keys("Space", "1")
    assert "alternant" in player.words
    player.check_table()


def key_at(player, place, text):
    code = FIRST_DIGIT_KEY + place
    press = QKeyEvent(QEvent.Type.KeyPress, ord(text.upper()), NO_MODIFIER, code, code, 0, text)
    QCoreApplication.sendEvent(player.handle, press)


@pytest.mark.parametrize(
    "row", ["&é\"'", "àéèê", '"«»(', "+ěšč"], ids=["azerty", "afnor", "bépo", "cz"]
)
def test_column_keys_follow_their_place_on_any_layout(launch, row):
    player = launch(link(1))
    for place, text in enumerate(row):
        key_at(player, place, text)
        assert player.view.keyboard.cursor.pile == str(place + 1)
    key_at(player, 6, "&")
    assert player.view.keyboard.cursor.pile is Pile.COLUMN_4


def test_the_cursor_goes_when_the_mouse_moves(launch):
    player = launch(link(1))
    player.keys("Right")
    for pile in (Pile.STOCK, Pile.COLUMN_2, Pile.COLUMN_4):
        player.move(player.point(pile))
    assert player.view.keyboard.outline.rects == []


def test_the_cursor_hides_when_tab_leaves_the_table_and_escape_comes_back(launch):
    player = launch(link(1))
    player.keys("Right", "Tab")
    assert not player.view.hasFocus()
    assert player.view.keyboard.outline.rects == []
    player.keys("Esc")
    assert player.view.hasFocus()


def test_a_key_that_is_held_down_plays_once(launch):
    player = launch(link(1))
    for repeated in (False, True, True):
        press = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, NO_MODIFIER, "", repeated)
        QCoreApplication.sendEvent(player.handle, press)
    assert player.game.link == link(1, "s")
