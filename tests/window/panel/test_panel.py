import pytest
from PySide6.QtCore import QRectF

from canfield.rules import Pile
from canfield.rules.moves import FOUNDATIONS
from canfield.table.art import table_colour
from canfield.window.actions import Command
from canfield.window.notices.board import Notice, Topic
from canfield.window.widgets.buttons import ButtonSpec, Emphasis
from tests.cases import ALMOST_WON, BLOCKED, LONG_COLUMN, WIN, link
from tests.player import wait, wait_until
from tests.window.panel.states import play

SIZES = [(480, 440), (800, 600), (1366, 768), (1920, 1080), (600, 1000), (900, 900), (2000, 450)]


@pytest.mark.parametrize("left_handed", [False, True])
def test_no_notice_covers_a_card_at_any_size_however_much_there_is_to_say(launch, left_handed):
    player = launch(LONG_COLUMN, left_handed=left_handed, memory_aid=True, animation="none")
    for topic in Topic:
        player.window.board.show(topic, lambda: Notice("Un titre", "Un long texte. " * 20))
    for size in SIZES:
        player.window.resize(*size)
        player.settle()
        panel = QRectF(player.window.panel.geometry().translated(-player.view.pos()))
        assert QRectF(player.view.rect()).contains(panel)
        for item in player.table.cards.items.values():
            assert not panel.intersects(QRectF(item.pos(), player.table.geometry.card))


def test_the_figures_follow_the_game_and_the_clock_can_be_hidden(launch):
    player = launch(link(10))
    player.click(Pile.COLUMN_4)
    player.keys("D", "F11")
    figures = player.window.panel.figures
    assert (figures.title.text(), figures.variant.text()) == ("Partie n° 10", "Standard")
    assert list(player.figures) == ["Montées", "Coups", "Temps"]
    assert (player.figures["Montées"], player.figures["Coups"]) == ("2/52", "2")
    captions = player.table.markings.captions
    assert list(captions.values()) == ["Pioche · 31", "Défausse · 3", "Réserve · 12"]
    player.window.settings.change(hide_clock=True)
    assert list(player.figures) == ["Montées", "Coups"]


def test_toolbar_and_panel_take_the_felts_colour_and_grow_with_the_window(launch):
    player = launch(link(1), table="burgundy", size=(800, 600))
    toolbar, title = player.window.area.toolbar, player.window.panel.figures.title
    hue = table_colour(player.table.look).hue()
    for widget in (toolbar, player.window.panel):
        assert widget.grab().toImage().pixelColor(widget.width() // 2, 2).hue() == pytest.approx(
            hue, abs=4
        )
    small = toolbar.height(), title.font().pixelSize()
    player.window.resize(1920, 1080)
    player.settle()
    assert toolbar.height() >= 1.3 * small[0] and title.font().pixelSize() > 1.5 * small[1]


def test_a_game_set_aside_is_told_and_taken_back_by_button_or_undo(launch):
    player = launch(link(14))
    player.keys("D", "Ctrl+N")
    assert player.notice_words(Topic.SET_ASIDE).startswith("Partie n° 14 mise de côté")
    player.click_on(player.offers(Topic.SET_ASIDE)["Reprendre"])
    assert (player.game.link, player.notice(Topic.SET_ASIDE)) == (link(14, "s"), None)
    player.keys("Ctrl+N", "Ctrl+Z")
    assert player.game.link == link(14, "s")
    player.keys("Ctrl+N", "Return")
    assert (player.game.cursor, player.notice(Topic.SET_ASIDE)) == (1, None)


def test_a_deal_lost_from_the_start_is_blocked_once_seen(launch):
    player = launch(link(3))
    player.keys(*"D" * 11)
    wait(450)
    assert player.notice() is None
    player.keys("D")
    wait_until(player.notice)
    player.wait_for_solver()
    player.keys("Ctrl+Z")
    assert player.game.cursor == 11


def test_a_dead_end_offers_to_say_why_and_once_dismissed_waits_to_be_asked(launch):
    player = launch(link(7, "4f"), animation="none")
    while not player.notice():
        player.ask("H")
        if player.hint:
            player.session.play(player.table.move_highlight.move)
    wait_until(lambda: "Voir pourquoi" in player.offers())
    player.keys("Esc", "D")
    wait(450)
    assert player.notice() is None
    player.keys("H")
    wait_until(lambda: "Voir pourquoi" in player.offers())
    assert list(player.offers()) == ["Voir pourquoi", "Rejouer la donne", "Nouvelle partie"]
    player.keys("W", "Return")  # with the cursor on the cards, Enter is theirs
    assert player.tool is None
    player.draw()
    player.keys("H")
    wait_until(player.notice)
    player.keys("Return")
    assert player.tool.game.deal == 7


def test_a_game_that_was_over_is_not_said_to_be_set_aside(launch):
    player = launch(link(1))
    play(player, BLOCKED)
    player.keys("Ctrl+N")
    assert player.window.board.notices == {}
    player.keys("Ctrl+Z")
    assert player.game.link == BLOCKED


def test_a_win_is_announced_when_its_last_card_has_landed(launch):
    player, in_the_air = launch(ALMOST_WON), []
    cards = player.table.cards

    def count_cards_in_the_air():
        homes = player.table.geometry.slot
        places = [homes(pile).topLeft() for pile in FOUNDATIONS]
        in_the_air.append(sum(item.pos() not in places for item in cards.items.values()))

    player.play(WIN.moves[-1])
    player.window.board.said.connect(count_cards_in_the_air)
    assert player.notice() is None
    wait_until(player.notice)
    assert in_the_air == [0]


def test_enter_presses_the_main_button_after_a_win(launch):
    player = launch(link(WIN.deal), animation="none")
    player.session.play(*WIN.moves)
    player.keys("F", "Return")
    assert (player.game.cursor, player.words) == (0, "")


def test_a_notice_is_reached_by_tab_and_gives_the_focus_back(launch):
    player = launch(link(14))
    player.keys("D", "Ctrl+N")
    for _ in range(15):
        if not player.offers(Topic.SET_ASIDE)["Reprendre"].hasFocus():
            player.keys("Tab")
    player.keys("Return")
    assert player.game.deal == 14
    assert player.view.hasFocus()


def test_each_move_is_heard_as_its_card_arrives_and_mute_is_one_click(launch):
    player, heard = launch(link(10)), []
    player.window.sounds.played.connect(lambda name, _volume: heard.append(name))
    player.click(Pile.COLUMN_4)
    assert heard == []
    wait_until(lambda: heard == ["foundation-1.wav"])
    player.draw()
    assert heard[-1].startswith("draw-")
    player.click_on(player.window.area.toolbar.buttons[Command.MUTE])
    player.click(Pile.FOUNDATION_1)
    assert (len(heard), player.window.settings.now.muted) == (2, True)


def test_a_lasting_notice_is_only_gold_while_the_tool_has_no_button(launch):
    player = launch(link(1), animation="none")
    player.window.board.show(
        Topic.TRANSFER, lambda: Notice("Titre", "", [ButtonSpec("Arrêter", print)])
    )
    button = player.offers(Topic.TRANSFER)["Arrêter"]
    player.choose(Command.PUZZLE)
    assert button.emphasis is Emphasis.MAIN
    for move in player.game.puzzle.solution_moves:
        player.session.play(move)
    assert button.emphasis is Emphasis.OUTLINED
    player.tool.leave()
    assert button.emphasis is Emphasis.MAIN
