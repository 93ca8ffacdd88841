import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from canfield.engine.advice.automatic_moves import finishing_moves, safe_moves
from canfield.engine.game import Game
from canfield.rules import Pile
from canfield.solver import advise
from canfield.storage.record import Help
from tests.cases import LONG_COLUMN, WIN, link
from tests.player import LEFT, NO_MODIFIER, wait_until


def first_ply(condition):
    return next(ply for ply in range(len(WIN.moves)) if condition(Game(before(ply))))


def before(ply):
    return WIN._replace(moves=WIN.moves[:ply])


def at(launch, ply, **preferences):
    player = launch(link(WIN.deal), **preferences)
    player.session.play(*WIN.moves[:ply])
    player.settle()
    return player


def felt(player):
    return player.view.mapTo(player.window, QPoint(2, 2))


def test_the_hint_is_the_coachs_shows_its_direction_and_is_no_help(launch):
    player = launch(link(1))
    player.keys("Right")
    player.ask("H")
    player.window.resize(700, 900)
    player.settle()
    move = advise(player.game.position).moves[0]
    source, target = player.outline(move.source), player.outline(move.target)
    assert player.hint == [source, target]
    way = player.table.move_highlight.direction
    assert source.contains(way.p1()) and target.contains(way.p2())
    assert player.view.keyboard.outline.rects == []
    assert player.game.help is Help.NONE


def test_asking_again_goes_round_the_useful_moves(launch):
    player, shown = launch(link(1)), []
    for _ in range(4):
        player.ask("H")
        shown.append(str(player.table.move_highlight.move))
    assert (sorted(shown[:3]), shown[3]) == (["32", "r3", "s"], shown[0])


@pytest.mark.parametrize("game", [link(22), link(4, rules="rush")], ids=["deal 22", "rush"])
def test_following_the_hint_comes_to_an_end(launch, game):
    player = launch(game, animation="none", size=(640, 480))
    while not player.game.position.won:
        assert player.game.cursor < 300
        player.ask("H")
        if not player.hint:
            assert player.is_told_blocked or player.is_told_lost
            break
        if player.window.board.offer_for_enter:  # a run of draws
            player.keys("Return")
        else:
            player.session.play(player.table.move_highlight.move)


def test_a_safe_card_is_hinted_before_anything_else(launch):
    player = at(
        launch, first_ply(lambda game: safe_moves(game.position) and not finishing_moves(game))
    )
    player.ask("H")
    assert player.table.move_highlight.move == safe_moves(player.game.position)[0]


def test_the_odds_can_show_in_the_panel_and_are_no_help(launch):
    player = launch(link(1), show_odds=True)
    wait_until(lambda: player.figures["Chances"] != "…")
    assert player.figures["Chances"] == f"{round(100 * advise(player.game.position).odds)} %"
    assert player.game.help is Help.NONE
    player.session.start(link(1, rules="rainbow"))
    assert "Chances" not in player.figures


GESTURES = {
    "key": lambda it: it.keys("A"),
    "right click": lambda it: QTest.mouseClick(
        it.handle, Qt.MouseButton.RightButton, NO_MODIFIER, felt(it)
    ),
    "double click": lambda it: QTest.mouseDClick(it.handle, LEFT, NO_MODIFIER, felt(it)),
    "double tap": lambda it: [it.touch(first=(act, felt(it))) for act in ("press", "release") * 2],
}


@pytest.mark.parametrize("gesture", GESTURES.values(), ids=GESTURES)
def test_the_safe_cards_go_up_as_ordinary_moves_that_one_undo_takes_back(launch, gesture):
    ply = first_ply(lambda game: len(safe_moves(game.position)) > 1)
    player = at(launch, ply)
    gesture(player)
    assert player.game.moves[ply:] == safe_moves(before(ply).position())
    player.check_table()
    player.keys("Ctrl+Z")
    assert player.game.link == before(ply)


def test_a_card_that_is_not_safe_stays_and_the_player_is_told_why(launch):
    player = launch(link(7))
    player.keys("A")
    assert player.game.cursor == 0
    assert "la dame de trèfle peut encore servir" in player.words


def test_a_preference_sends_the_safe_cards_up_after_each_move(launch):
    ply = first_ply(lambda game: safe_moves(game.position))
    player = at(launch, ply - 1)
    player.window.settings.change(sends_safe_cards=True)
    player.play(WIN.moves[ply - 1])
    assert player.game.moves[ply:] == safe_moves(before(ply).position())
    player.keys("Ctrl+Z")
    assert player.game.cursor == ply - 1


def test_finish_wins_by_enter_and_is_no_help(launch):
    player = at(launch, first_ply(finishing_moves))
    wait_until(lambda: "Terminer" in player.offers())
    player.keys("Return")
    assert (player.game.position.won, player.game.help) == (True, Help.NONE)
    player.check_table()


def test_a_tap_goes_to_the_column_that_the_hint_points_at(launch):
    player = launch(link(109))
    player.click(Pile.RESERVE)
    assert player.game.link == link(109, "r1")
    player.keys("Ctrl+Z")
    for _ in range(8):
        player.ask("H")
        if str(player.table.move_highlight.move) == "r3":
            break
    player.click(Pile.RESERVE)
    assert player.game.link == link(109, "r3")


def test_a_hint_says_to_drag_a_card_that_a_tap_would_send_up(launch):
    player = launch(link(90))
    player.ask("H")
    assert str(player.table.move_highlight.move) == "r2"
    assert player.words.endswith("Faites glisser la carte : un clic la ferait monter.")
    player.click(Pile.RESERVE)
    assert player.game.link == link(90, "rf")


def test_a_hint_to_draw_mentions_the_card_that_it_leaves(launch):
    player = launch(link(467020, "rf,s,s"))
    player.ask("H")
    assert player.words.endswith("voir la suite de la pioche avant de jouer le 6 de carreau.")


def test_the_arrow_starts_on_the_first_card_of_a_tight_run(launch):
    player = launch(LONG_COLUMN, size=(800, 440))
    position = player.game.position
    for move in (it for it in position.legal_moves() if it.size > 1):
        player.view.show_move(move)
        start = player.table.move_highlight.direction.p1()
        assert player.table.geometry.spot_at(position, start) == (move.source, move.size)
    assert player.hint
