import pytest
from PySide6.QtGui import QAccessible

from canfield.rules import Pile
from canfield.rules.moves import DRAW
from canfield.storage.record import Help
from tests.cases import link
from tests.window.panel.states import play

ALL_SEEN = link(545, "s," * 13)  # the 2 of spades is on top of the fourth group


@pytest.fixture
def player(launch):
    player = launch(link(1), animation="none", size=(1366, 768))
    play(player, ALL_SEEN)
    player.keys("M")
    player.settle()
    return player


def small_cards(player):
    return {str(it.shown.card): it for it in player.window.panel.strip.cards.buttons}


def point_on(player, name):
    card = small_cards(player)[name]
    return card.mapTo(player.window, card.rect().center())


def by_mouse(player):
    player.drag(point_on(player, "2S"), point_on(player, "2S"))


def by_a_finger_that_misses(player):
    player.swipe(point_on(player, "TD"), point_on(player, "TD"))


def by_keyboard(player):
    player.keys("S", "Right", "Left")
    for _ in range(12):
        if not small_cards(player)["2S"].hasFocus():
            player.keys("Right")
    player.keys("Return")


def by_screen_reader(player):
    card = QAccessible.queryAccessibleInterface(small_cards(player)["2S"])
    assert card.text(QAccessible.Text.Name) == "2 de pique, à 4 clics, jouable"
    small_cards(player)["2S"].click()


@pytest.mark.parametrize("act", [by_mouse, by_a_finger_that_misses, by_keyboard, by_screen_reader])
def test_choosing_a_card_draws_to_it_and_one_undo_takes_that_back(player, act):
    act(player)
    assert (str(player.game.position.waste[-1]), player.game.moves) == ("2S", [DRAW] * 17)
    assert (player.game.help, player.view.hasFocus()) == (Help.NONE, True)
    player.keys("Ctrl+Z")
    assert player.game.link == ALL_SEEN


def test_a_card_that_does_not_come_on_top_says_so(player):
    player.drag(point_on(player, "TD"), point_on(player, "TD"))
    assert player.game.link == ALL_SEEN
    assert player.words.startswith("Le 10 de carreau ne sortira pas en piochant")


def test_holding_or_selecting_the_wastes_card_previews_the_shift(player):
    by_mouse(player)
    strip = player.window.panel.strip
    for take, let_go in (
        (lambda: player.lift(Pile.WASTE), lambda: player.release(player.point(Pile.WASTE))),
        (lambda: player.keys("W"), lambda: player.keys("R")),
    ):
        take()
        assert "2S" not in small_cards(player) and strip.title.text() == "Sans cette carte"
        let_go()
        assert small_cards(player)["2S"].shown.ends_waste


def test_m_shows_it_at_once_hides_unseen_cards_and_is_remembered(launch):
    player = launch(link(1, "s"))
    player.keys("M")
    names = [it.accessibleName().split(",")[0] for it in player.window.panel.strip.cards.buttons]
    seen = ["9 de carreau", "dame de carreau", "valet de pique"]
    assert names == [*seen, *["carte pas encore vue"] * 31]
    player.quit()
    player = launch()
    assert player.window.panel.strip.isVisible()
    player.keys("M")
    assert not player.window.panel.strip.isVisible()


def test_in_a_review_it_follows_the_cursor_and_draws_nothing(player):
    player.keys("Ctrl+E", "Home", "Right")
    player.settle()
    assert len(small_cards(player)) == 3 + 1  # the backs share a name
    small_cards(player)["None"].click()
    assert player.game.cursor == 1


def test_a_hint_that_needs_several_draws_makes_them_by_enter(player):
    for _ in range(60):
        player.ask("H")
        if player.window.board.remark.offer:
            break
        player.session.play(player.table.move_highlight.move)
    before, wanted = player.game.cursor, player.window.board.remark.card
    player.keys("Return")
    assert set(player.game.moves[before:]) == {DRAW} and player.game.cursor > before + 1
    assert player.game.position.waste[-1] == wanted
    player.keys("Ctrl+Z")
    assert player.game.cursor == before
