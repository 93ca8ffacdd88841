"""A game that is started from another is still an easy deal, or still the deal of its day."""

from datetime import date

import pytest

from canfield.rules.moves import DRAW
from canfield.storage.record import Origin
from canfield.window.actions import Command
from tests.cases import WIN, link


def replay_from_the_review(player):
    player.choose(Command.REVIEW)
    player.keys("Home", "Right")
    player.click_on(player.tool_offers()["Rejouer d’ici"])


def replay_the_deal(player):
    player.choose(Command.REPLAY)


def undo_the_win(player):
    player.session.go_to(1)


def replay_from_my_games(player):
    player.session.start(link(WIN.deal + 1))
    player.choose(Command.MY_GAMES)
    player.dialog.list.selectRow(player.dialog.list.model().rowCount() - 1)
    player.click_on(player.dialog.replay_button)


def take_over_shown_moves(player):
    player.session.go_to(1)
    player.session.take_over(WIN.moves[1:2])


@pytest.mark.parametrize(
    "way",
    [
        replay_from_the_review,
        replay_the_deal,
        undo_the_win,
        replay_from_my_games,
        take_over_shown_moves,
    ],
)
def test_a_game_started_from_another_keeps_its_origin(launch, way):
    player = launch(link(WIN.deal + 1), animation="none")
    origin = Origin(level="easy", daily=date.today().isoformat())
    player.session.start(WIN._replace(moves=()), origin)
    player.session.play(*WIN.moves)
    first = player.game.id
    way(player)
    player.session.play(DRAW)
    assert (player.game.deal, player.game.origin) == (WIN.deal, origin)
    assert player.game.id != first
    assert player.session.history.open_game(player.game.id)[0].origin == origin
