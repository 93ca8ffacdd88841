"""The game says by itself, and in each hint, that the seen cards prove it lost."""

import pytest

from canfield.rules.moves import DRAW
from canfield.solver.coach.planning import proven_lost
from canfield.storage.outcomes import Outcome
from canfield.storage.record import Help
from tests.cases import BLOCKED, LOST, link
from tests.player import wait, wait_until

WAYS_ON = ["Voir pourquoi", "Rejouer la donne", "Nouvelle partie"]


@pytest.fixture
def player(launch):
    """Who has just made the move that shows the loss."""
    player = launch(link(LOST.deal), animation="none")
    player.session.play(*LOST.moves[:-1])
    player.settle()
    player.play(LOST.moves[-1])
    return player


def outcome(player):
    return player.session.history.outcome(player.session.own_game.id)


def has_had_help(player):
    return player.session.is_helped or player.session.own_game.help is not Help.NONE


def wait_for_any_notice(player):
    wait(400)
    player.wait_for_solver()
    wait(400)


def test_a_loss_is_told_once_is_no_help_and_lasts_until_the_player_goes_back(player):
    wait_until(lambda: player.is_told_lost)
    assert list(player.offers()) == WAYS_ON
    assert (has_had_help(player), player.session.clock.running) == (False, False)
    player.keys("Return")  # still the stock's
    assert player.game.moves == [*LOST.moves, DRAW]
    player.keys("Ctrl+Z")
    wait(450)
    assert player.notice() is None
    assert "Partie perdue" in player.window.panel.figures.details.text()
    assert outcome(player) in (Outcome.BLOCKED, Outcome.IMPOSSIBLE)
    player.keys("Ctrl+Z")
    wait_for_any_notice(player)
    assert (player.notice(), outcome(player)) == (None, Outcome.IN_PROGRESS)
    assert "Partie perdue" not in player.window.panel.figures.details.text()
    assert player.session.clock.running


def test_each_hint_says_so_and_only_sends_more_cards_up(player):
    before = player.game.position.cards_up
    player.ask("H")  # before the game has had time to say it
    assert player.notice_words() == (
        "Cette partie est perdue\nVous pouvez encore monter 3 cartes. Montez le 3 de cœur."
    )
    assert list(player.offers()) == WAYS_ON
    while player.hint:
        assert player.is_told_lost
        if "Piocher jusque-là" in player.offers():
            player.keys("Return")
        else:
            player.play(player.table.move_highlight.move)
        player.ask("H")
    assert player.game.position.cards_up == before + 3
    assert list(player.offers()) == WAYS_ON
    assert not has_had_help(player)


def test_its_buttons_open_the_review_which_is_help_and_replay_the_deal(player):
    wait_until(lambda: player.is_told_lost)
    player.click_on(player.offers()["Voir pourquoi"])
    assert player.session.side_game.deal == LOST.deal
    wait_until(lambda: player.session.is_helped)
    player.keys("Esc")
    wait_until(lambda: player.is_told_lost)
    player.click_on(player.offers()["Rejouer la donne"])
    assert (player.game.link, player.is_told_lost) == (link(LOST.deal), False)


def test_the_blocked_message_offers_the_same(launch):
    player = launch(BLOCKED)
    wait_until(lambda: player.is_told_blocked)
    assert list(player.offers()) == WAYS_ON


def test_casino_is_not_told(launch):
    player = launch(link(21, "s," * 34, "casino"))
    assert proven_lost(player.game.seen)
    player.ask("H")
    wait_for_any_notice(player)
    assert player.hint
    assert (player.notice(), player.game.is_blocked) == (None, False)
