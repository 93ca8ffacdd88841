from canfield.window.actions import Do
from tests.cases import BURIED_BASE, WIN, link


def enabled(player, *commands):
    return [player.window.commands[do].isEnabled() for do in commands]


def test_actions_are_disabled_when_they_do_not_apply(launch):
    player = launch(link(1))
    history = (Do.UNDO, Do.REDO, Do.REPLAY)
    assert enabled(player, *history) == [False, False, False]
    player.draw()
    assert enabled(player, *history) == [True, False, True]
    player.keys("Ctrl+R")
    assert enabled(player, *history) == [True, True, False]
    player.session.start(BURIED_BASE)
    assert enabled(player, Do.DRAW, Do.HINT) == [False, True]
    player.session.start(WIN)
    assert enabled(player, Do.HINT, Do.CAN_I_WIN, Do.SHOW_SOLUTION) == [False] * 3
