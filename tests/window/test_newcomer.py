"""The first launch, and the games that follow."""

import pytest
from PySide6.QtCore import QLocale

from canfield.rules import STANDARD, Link
from canfield.solver import solve
from canfield.window.notices.board import Topic
from canfield.window.settings import Preferences, Settings
from tests.player import wait_until


@pytest.fixture
def first_launch(launch):
    def first_launch(**options):
        player = launch(welcomed=False, new_game_kind=Preferences().new_game_kind, **options)
        wait_until(lambda: player.notice(Topic.WELCOME))
        return player

    return first_launch


def test_the_first_games_are_easy_and_a_win_offers_the_next_level(first_launch, folder):
    player = first_launch(animation="none")
    for _ in range(2):
        assert (player.game.rules, player.game.origin.level) == (STANDARD, "easy")
        player.session.play(*solve(player.game.position).moves)
        player.settle()
        won = Link(player.game.deal)
        player.click_on(player.offers()["Nouvelle partie"])
        assert player.game.link != won
    player.session.play(*solve(player.game.position).moves)
    player.settle()
    player.click_on(player.offers()["Passer au niveau moyen"])
    wait_until(lambda: player.game.origin.level == "medium")
    assert Settings(folder).now.new_game_kind == "medium"


def test_the_easy_level_lasts_beyond_the_first_launch(folder):
    Settings(folder).change(welcomed=True)
    assert Settings(folder).now.new_game_kind == "easy"


def test_the_welcome_offers_english_unless_the_system_is_french(first_launch, monkeypatch, folder):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("fr_CA"))
    player = first_launch()
    assert list(player.offers(Topic.WELCOME)) == ["Suivre le tutoriel"]
    player.quit()
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("de_DE"))
    player = first_launch()
    player.click_on(player.offers(Topic.WELCOME)["Play in English"])
    assert player.notice_words(Topic.WELCOME).startswith("Welcome to Canfield")
    assert list(player.offers(Topic.WELCOME)) == ["Start the tutorial"]
    assert Settings(folder).now.language == "en"
