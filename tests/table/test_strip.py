import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest

from canfield.rules import Pile
from canfield.rules.moves import DRAW
from canfield.storage.record import Help
from tests.cases import link
from tests.player import LEFT, NO_MODIFIER
from tests.window.panel.states import play

ALL_SEEN = link(545, "s," * 13)  # the 2 of spades is on top of the fourth group


@pytest.fixture
def player(launch):
    player = launch(link(1), animation="none", size=(1366, 768))
    play(player, ALL_SEEN)
    player.settle()
    return player


def shown(player):
    return {str(it.card): it for it in player.table.strip.cards}


def spoken_cards(player):
    table = QAccessible.queryAccessibleInterface(player.view)
    strip = table.child(table.childCount() - 1)
    assert strip.text(QAccessible.Text.Name) == "Cartes déjà vues"
    return [strip.child(index) for index in range(strip.childCount())]


def name(node):
    return node.text(QAccessible.Text.Name).replace("\u00a0", " ")


def by_mouse(player):
    player.click_seen("2S")


def by_a_double_click(player):
    QTest.mouseDClick(player.handle, LEFT, NO_MODIFIER, player.seen_point("2S"))


def by_a_finger_that_misses(player):
    player.swipe(player.seen_point("TD"), player.seen_point("TD"))


def by_keyboard(player):
    table = QAccessible.queryAccessibleInterface(player.view)
    player.keys("S", "Down", "Left")
    for _ in range(12):
        if not name(table.focusChild()).startswith("2 de pique"):
            player.keys("Right")
    player.keys("Return")


def by_screen_reader(player):
    cards = {name(it): it for it in spoken_cards(player)}
    cards["2 de pique, à 4 clics, jouable"].actionInterface().doAction("Press")


@pytest.mark.parametrize(
    "act", [by_mouse, by_a_double_click, by_a_finger_that_misses, by_keyboard, by_screen_reader]
)
def test_choosing_a_card_draws_to_it_and_one_undo_takes_that_back(player, act):
    act(player)
    assert (str(player.game.position.waste[-1]), player.game.moves) == ("2S", [DRAW] * 17)
    assert (player.game.help, player.view.hasFocus()) == (Help.NONE, True)
    player.keys("Ctrl+Z")
    assert player.game.link == ALL_SEEN


def test_a_card_that_does_not_come_on_top_says_so(player):
    player.click_seen("TD")
    assert player.game.link == ALL_SEEN
    assert player.words.startswith("Le 10 de carreau ne sortira pas en piochant")


def test_holding_or_selecting_the_wastes_card_previews_the_shift(player):
    by_mouse(player)
    strip = player.table.strip
    areas = strip.areas
    for take, let_go in (
        (lambda: player.lift(Pile.WASTE), lambda: player.release(player.point(Pile.WASTE))),
        (lambda: player.keys("W"), lambda: player.keys("R")),
    ):
        take()
        assert "2S" not in shown(player) and strip.title == "Sans cette carte"
        assert [it.topLeft() for it in strip.areas] == [it.topLeft() for it in areas]
        on_top = next(place for place, it in enumerate(strip.cards) if it.clicks == 0)
        assert strip.areas[on_top].size() == areas[on_top + 1].size()  # it now shows whole
        let_go()
        assert shown(player)["2S"].clicks == 0


def test_a_new_player_has_it_without_the_unseen_cards_and_m_puts_it_away_for_good(launch):
    player = launch(link(1, "s"))
    names = [name(it).split(",")[0] for it in spoken_cards(player)]
    seen = ["9 de carreau", "dame de carreau", "valet de pique"]
    assert names == [*seen, *["carte pas encore vue"] * 31]
    player.keys("S", "M", "Return")  # the cursor does not stay in a strip that has gone
    assert player.game.link == link(1, "s,s")
    player.quit()
    assert not launch().table.strip.cards


def test_a_card_that_is_named_is_outlined_there_even_if_it_was_put_away_but_never_unseen(launch):
    player = launch(link(1, "s,s"), memory_aid=False)
    position = player.game.position
    player.table.point_at(position.stock[-1], position.reserve[0], position.reserve[-1])
    assert (player.table.strip.cards, player.table.pointed.rects) == (
        [],
        [player.outline(Pile.RESERVE)],
    )
    player.table.point_at(*position.waste[:2])
    assert player.table.pointed.rects == player.table.strip.areas[:2] != []
    player.draw()
    assert (player.table.strip.cards, player.table.pointed.rects) == ([], [])


def test_in_a_review_it_follows_the_cursor_and_draws_nothing(player):
    player.keys("Ctrl+E", "Home", "Right")
    player.settle()
    assert len(shown(player)) == 3 + 1  # the unseen cards share a name
    player.click_seen("None")
    assert player.game.cursor == 1


def test_a_hint_that_needs_several_draws_makes_them_by_enter(player):
    for _ in range(60):
        player.ask("H")
        if player.window.board.remark.offer:
            break
        player.session.play(player.table.move_highlight.move)
    before, wanted = player.game.cursor, player.table.pointed_cards[0]
    player.keys("Return")
    assert set(player.game.moves[before:]) == {DRAW} and player.game.cursor > before + 1
    assert player.game.position.waste[-1] == wanted
    player.keys("Ctrl+Z")
    assert player.game.cursor == before
