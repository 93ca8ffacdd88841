import pytest

from canfield.window.actions import Do
from canfield.window.widgets.felt_button import Caption
from tests.cases import link


@pytest.mark.parametrize("size", [(480, 700), (640, 480), (1280, 800)], ids=str)
def test_toolbar_buttons_all_show_and_fit_a_finger(launch, size):
    player = launch(link(1), size=size)
    toolbar = player.window.area.toolbar
    for do in (Do.NEW_GAME, Do.REPLAY, Do.UNDO, Do.REDO, Do.HINT):
        button = toolbar.buttons[do]
        assert button.isVisible()
        assert button.caption is not Caption.NONE
        assert min(button.width(), button.height()) >= 44
    player.click_on(toolbar.buttons[Do.NEW_GAME])
    assert 1 < player.game.deal <= 1_000_000
