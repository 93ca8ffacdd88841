import pytest

from canfield.window.actions import Command
from canfield.window.widgets.buttons import Caption
from tests.cases import link


def test_every_button_has_its_name_and_fits_a_finger_at_every_size(launch):
    player = launch(link(1, "s"))
    buttons = player.window.area.toolbar.buttons
    for size in [(480, 730), (700, 1000), (640, 480), (1080, 1900), (1366, 700)]:
        player.window.resize(*size)
        player.settle()
        for button in buttons.values():
            assert button.isVisible() and button.text() and button.caption is not Caption.NONE
            assert min(button.width(), button.height()) >= 44
            assert button.geometry().right() < size[0]
    assert [button.text() for button in buttons.values()][:6] == [
        *("Nouvelle partie", "Donne du jour", "Défis", "Annuler", "Indice", "Rejouer la donne")
    ]


@pytest.mark.parametrize("width", [480, 1280])
def test_todays_deal_is_marked_and_in_reach_at_any_width(launch, width):
    player = launch(link(1), size=(width, 700))
    buttons = player.window.area.toolbar.buttons
    assert [command for command, it in buttons.items() if it.dotted] == [Command.DAILY_DEAL]
    player.click_on(buttons[Command.DAILY_DEAL])
    assert player.window.new_games.searching
