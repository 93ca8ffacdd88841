import sys

import pytest
from PySide6.QtGui import QAccessible, QAccessibleActionInterface

from canfield.rules import Pile
from canfield.rules.moves import PILES
from canfield.window.actions import Command
from canfield.window.output.screen_reader import announce
from canfield.wording.names import card_name
from tests.cases import ALMOST_WON, WIN, link


def children(node):
    return [node.child(index) for index in range(node.childCount())]


def name(node):
    return node.text(QAccessible.Text.Name).replace("\u00a0", " ")


def table_of(player):
    return QAccessible.queryAccessibleInterface(player.view)


def names(player):
    return {
        name(pile): [name(card) for card in children(pile)] for pile in children(table_of(player))
    }


def test_piles_and_cards_are_named_children(launch):
    player = launch(link(1, "r3"))
    tree = names(player)
    assert len(tree) == len(PILES) + 1
    assert tree["Colonne 3, 2 cartes"] == ["Colonne 3, 2 de pique", "Colonne 3, as de carreau"]
    assert tree["Fondation 2, vide, rang de base : dame"] == []
    player.keys("Ctrl+Z")
    assert names(player)["Colonne 3, 1 carte"] == ["Colonne 3, 2 de pique"]


def test_hidden_cards_stay_hidden(launch):
    player = launch(link(1, "s,s"))
    position, spoken = player.game.position, str(names(player))
    hidden = (*position.stock, *position.reserve[:-1])
    assert not [card for card in hidden if card_name(card) in spoken]
    assert card_name(position.reserve[-1]) in spoken


def test_the_focus_follows_the_keyboard_cursor_and_knows_its_place(launch):
    player = launch(link(1))
    player.keys("2")
    focus = table_of(player).focusChild()
    assert name(focus) == "Colonne 2, 3 de cœur"
    assert focus.state().focused
    assert focus.parent().indexOfChild(focus) == 0
    assert focus.rect().contains(player.window.mapToGlobal(player.point(Pile.COLUMN_2)))


def do(player, action, wanted):
    nodes = [node for pile in children(table_of(player)) for node in (pile, *children(pile))]
    next(node for node in nodes if name(node).startswith(wanted)).actionInterface().doAction(action)


def test_a_screen_reader_plays_draws_and_carries(launch):
    player = launch(link(1))
    do(player, QAccessibleActionInterface.setFocusAction(), "Colonne 2, 3")
    assert name(table_of(player).focusChild()) == "Colonne 2, 3 de cœur"
    do(player, "Press", "Réserve, as")
    do(player, "Press", "Pioche")
    do(player, "Toggle", "Colonne 3, 2 de pique")
    do(player, "Press", "Colonne 2")
    assert player.game.link == link(1, "r3,s,32x2")
    player.check_table()


def test_no_action_is_offered_on_a_card_that_left_or_behind_a_dialog(launch):
    player = launch(link(1, "r3"))
    column = next(pile for pile in children(table_of(player)) if name(pile).startswith("Colonne 3"))
    ace = column.child(1)
    player.keys("Ctrl+Z")
    assert (name(ace), ace.actionInterface().actionNames()) == ("", [])
    player.choose(Command.CHOOSE_DEAL)
    do(player, "Press", "Pioche")
    assert player.game.cursor == 0


def test_a_pile_has_none_of_the_other_interfaces_that_a_screen_reader_asks_for(launch):
    pile = table_of(launch(link(1))).child(0)
    assert (pile.textInterface(), pile.valueInterface(), pile.selectionInterface()) == (None,) * 3


@pytest.mark.skipif(sys.platform != "linux", reason="other systems get announcements")
def test_orca_gets_each_announcement_as_a_notification_of_its_own(launch):
    player = launch(link(1))
    announce(player.window, "Un")
    announce(player.window, "Deux")
    nodes = children(QAccessible.queryAccessibleInterface(player.window))
    notifications = [node for node in nodes if node.role() == QAccessible.Role.Notification]
    assert list(map(name, notifications)) == ["Un", "Deux"]


def test_moves_hints_and_the_win_are_announced(launch):
    player, heard = launch(link(1)), []
    player.window.screen_reader.announced.connect(heard.append)
    player.click(Pile.RESERVE)
    assert heard.pop() == "L’as de carreau sur le 2 de pique. Réserve, 5 de pique."
    player.draw()
    assert heard.pop() == "Défausse, valet de pique."
    player.ask("Shift+H")
    assert heard.pop().startswith("Pour gagner")
    player.session.start(ALMOST_WON)
    player.play(WIN.moves[-1])
    player.settle()
    assert any(words.startswith("Bravo") for words in heard[-2:])


def test_activating_a_pile_plays_its_top_card(launch):
    player = launch(link(1))
    do(player, "Press", "Réserve, 13 cartes")
    assert player.game.link == link(1, "r3")


def test_with_four_foundations_started_the_base_rank_is_still_told(launch):
    player = launch(link(1, rules="storehouse"))
    piles = [it for it in children(table_of(player)) if name(it).startswith("Fondation")]
    told = [it.text(QAccessible.Text.Description) for it in (*piles, piles[0].child(0))]
    assert told == ["Rang de base\u00a0: 2"] * 5
