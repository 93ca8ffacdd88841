from canfield.window.actions import Command
from tests.cases import BURIED_BASE, WIN, link


def enabled(player, *commands):
    return [player.window.menu_actions[do].isEnabled() for do in commands]


def test_actions_are_disabled_when_they_do_not_apply(launch):
    player = launch(link(1))
    history = (Command.UNDO, Command.REDO, Command.REPLAY)
    assert enabled(player, *history) == [False, False, False]
    player.draw()
    assert enabled(player, *history) == [True, False, True]
    player.keys("Ctrl+R")
    assert enabled(player, *history) == [True, True, False]
    player.session.start(BURIED_BASE)
    assert enabled(player, Command.DRAW, Command.HINT) == [False, True]
    player.session.start(WIN)
    assert enabled(player, Command.HINT, Command.CAN_I_WIN, Command.SHOW_SOLUTION) == [False] * 3
