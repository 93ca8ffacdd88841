"""A deal of the day counts for its day, however it was opened."""

import sys
from datetime import date, timedelta

import pytest
from PySide6.QtCore import QDate
from PySide6.QtGui import QGuiApplication

from canfield.engine.results.daily_record import DayMark
from canfield.rules import RULE_SETS, STANDARD, Link, deal
from canfield.solver import solve
from canfield.solver.dealing.winnable_deals import daily_deal
from canfield.storage.outcomes import Selection
from canfield.window.actions import Command
from tests.cases import link
from tests.player import wait_until

DAY = date(2026, 12, 20)


@pytest.fixture(autouse=True)
def calendar(monkeypatch):
    """The system's date, which a test can move on."""

    class Calendar(date):
        now = DAY

        def __new__(cls, *numbers):
            return date(*numbers)

        @classmethod
        def today(cls):
            return cls.now

    import canfield.window.dialogs.daily_calendar
    import canfield.window.notices.results  # noqa: F401

    for name, module in list(sys.modules.items()):
        if name.startswith("canfield.") and getattr(module, "date", None) is date:
            monkeypatch.setattr(module, "date", Calendar)
    return Calendar


def days_deal(days_ago=0, rules=STANDARD):
    return Link(daily_deal(DAY - timedelta(days_ago), rules), rules)


def paste(player, text):
    QGuiApplication.clipboard().setText(str(text))
    player.keys("Ctrl+V")


def open_today(player):
    player.choose(Command.DAILY_DEAL)
    wait_until(lambda: player.game.origin.daily)


def win(player):
    player.session.play(*solve(player.game.position).moves)
    player.settle()


def marks(player):
    wait_until(lambda: not player.session.day_finder.searching)
    return player.session.history.tally(Selection(daily_only=True)).days.marks


@pytest.mark.parametrize(
    ("days_ago", "mark"), [(0, DayMark.WON), (-1, DayMark.WON), (9, DayMark.WON_LATE)]
)
def test_a_pasted_deal_counts_for_its_day(launch, days_ago, mark):
    player = launch(link(2_000_000))
    paste(player, days_deal(days_ago))
    win(player)
    assert marks(player) == {DAY - timedelta(days_ago): mark}
    assert "Donne du jour gagnée" in player.notice_words()


def test_a_typed_number_counts_under_the_variants_own_deal_only(launch):
    one_card = RULE_SETS["draw-one"]
    player = launch(Link(2_000_000, one_card))
    paste(player, days_deal().deal)
    player.draw()
    assert days_deal().deal != days_deal(0, one_card).deal
    assert marks(player) == {}
    paste(player, days_deal(0, one_card).deal)
    player.draw()
    paste(player, 2_000_000)  # before the day has been found
    assert marks(player) == {DAY: DayMark.TRIED}


def test_a_launch_by_link_counts_even_if_the_game_is_closed_at_once(launch):
    launch(days_deal(3)).quit()
    assert launch().game.origin == (None, "2026-12-17", True)


@pytest.mark.parametrize("again", ["replay", "undo", "link"])
def test_a_deal_begun_on_its_day_stays_on_time(launch, calendar, again):
    player = launch(link(2_000_000))
    open_today(player)
    player.draw()
    calendar.now += timedelta(1)
    if again == "link":
        paste(player, days_deal())
    else:
        player.keys({"replay": "Ctrl+R", "undo": "Ctrl+Z"}[again])
    win(player)
    assert marks(player) == {DAY: DayMark.WON}


def test_a_deal_only_opened_on_its_day_is_late(launch, calendar):
    player = launch(link(2_000_000))
    open_today(player)
    calendar.now += timedelta(1)
    win(player)
    assert marks(player) == {DAY: DayMark.WON_LATE}


def test_the_calendar_resumes_the_days_game_whatever_the_variant_is_now(launch, calendar):
    player = launch(link(2_000_000, rules="draw-one"))
    open_today(player)
    player.draw()
    begun = player.game.id
    player.window.new_games.change_rules(STANDARD)
    calendar.now += timedelta(1)
    player.choose(Command.CALENDAR)
    player.dialog.month.setSelectedDate(QDate(DAY))
    player.click_on(player.dialog.play_button)
    wait_until(lambda: player.game.origin.daily)
    assert player.game.id == begun


@pytest.mark.parametrize("by_link", [False, True])
def test_later_games_keep_their_variant_even_after_a_restart(launch, by_link):
    player = launch(link(1, rules="rush"))
    paste(player, days_deal()) if by_link else open_today(player)
    assert player.game.position == deal(days_deal().deal)
    player.quit()
    player = launch()
    player.keys("Ctrl+N")
    assert player.game.rules.name == "rush"
