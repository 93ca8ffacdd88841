import os

from canfield.rules import RULE_SETS
from canfield.window.actions import Command
from canfield.window.launch.launch_request import (
    LaunchRequest,
    message_for_open_window,
    take_activation_token,
)
from canfield.window.notices.board import Topic
from tests.cases import link


def test_a_launch_that_names_nothing_only_brings_the_window_back(launch):
    player = launch(link(1, "s"))
    player.window.showMaximized()
    player.window.showMinimized()
    player.launch_again()
    assert (player.window.isMinimized(), player.window.isMaximized()) == (False, True)
    assert player.game.link == link(1, "s")


def test_a_deal_is_shown_in_place_of_a_dialog_and_can_be_taken_back(launch):
    player = launch(link(1, "s"))
    player.choose(Command.CHOOSE_DEAL)
    player.launch_again(link(42, rules="rush"), language="en")
    assert (player.window.windowTitle(), player.dialog) == ("Canfield — Game no. 42 (Rush)", None)
    player.choose(Command.UNDO)
    assert player.game.link == link(1, "s")


def test_other_rules_start_a_game_under_them(launch):
    player = launch(link(1))
    player.launch_again(rules=RULE_SETS["casino"])
    assert player.game.rules.name == "casino"


def test_a_bad_link_from_the_system_is_explained_in_the_window(launch):
    player = launch(link(1, "s"))
    player.launch_again(text="canfield://?deal=0\n\udcff")
    assert "zéro" in player.notice_words(Topic.INPUT)
    assert player.game.link == link(1, "s")


def test_a_token_under_its_x11_name_reaches_the_open_window(monkeypatch):
    monkeypatch.setattr(os, "environ", {"DESKTOP_STARTUP_ID": "from the browser"})
    take_activation_token()
    sent = LaunchRequest.decode(message_for_open_window(LaunchRequest()))
    assert sent.activation_token == "from the browser"
