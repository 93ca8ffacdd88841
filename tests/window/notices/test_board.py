import pytest

from canfield.window.notices.board import Notice, Topic
from canfield.window.widgets.buttons import ButtonSpec
from tests.cases import link
from tests.player import wait, wait_until


@pytest.fixture
def player(launch, monkeypatch):
    """Reads at a glance."""
    monkeypatch.setattr("canfield.window.notices.board._MS_TO_NOTICE", 20)
    monkeypatch.setattr("canfield.window.notices.board._MS_PER_LETTER", 0)
    return launch(link(1), animation="none")


def test_one_message_shows_and_the_one_behind_it_comes_back(player):
    board = player.window.board
    board.show(Topic.SAVING, lambda: Notice("Pas d’enregistrement"))
    board.show(Topic.INPUT, lambda: Notice("Lien refusé"))
    assert (bool(player.notice(Topic.INPUT)), player.notice(Topic.SAVING)) == (True, None)
    player.keys("Esc")
    assert player.notice(Topic.SAVING)
    board.say("Une remarque.")
    assert (player.words, player.notice(Topic.SAVING)) == ("Une remarque.", None)
    wait_until(lambda: player.notice(Topic.SAVING), seconds=5)


def test_good_news_leaves_by_itself(player):
    player.window.board.show(Topic.TRANSFER, lambda: Notice("Terminé", brief=True))
    assert player.notice(Topic.TRANSFER)
    wait_until(lambda: not player.window.board.notices, seconds=5)


@pytest.mark.parametrize("topic", [Topic.TRANSFER, Topic.DAMAGE, Topic.ERROR])
def test_bad_news_waits_for_the_player_and_leaves_once_they_play_on(player, topic):
    player.window.board.show(topic, lambda: Notice("Échec"))
    player.session.play(*link(1, "s").moves)  # too soon to have read it
    wait(60)
    assert player.notice(topic)
    player.draw()
    assert not player.window.board.notices


def test_what_is_still_going_on_stays(player):
    board = player.window.board
    for topic, offers in {Topic.SAVING: [], Topic.TRANSFER: [ButtonSpec("Arrêter", print)]}.items():
        board.show(topic, lambda offers=offers: Notice("En cours", offers=offers))
        wait(60)
        player.draw()
        assert player.notice(topic)
