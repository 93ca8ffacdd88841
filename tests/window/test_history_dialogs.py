"""My games, the statistics and the calendar."""

import re
from datetime import date, timedelta
from functools import partial

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QTableView

from canfield.rules import RULE_SETS, STANDARD
from canfield.solver.dealing.winnable_deals import daily_deal
from canfield.solver.puzzles.puzzle import catalogue
from canfield.storage import progress
from canfield.storage.outcomes import WINS
from canfield.storage.record import Origin
from canfield.window.actions import Command
from canfield.window.dialogs.chart import Chart
from canfield.window.dialogs.statistics import ResetQuestion, StatisticsDialog
from canfield.window.notices.board import Topic
from tests.cases import IMPOSSIBLE, WIN, link
from tests.engine.sitting import Sitting
from tests.histories import store_history
from tests.player import wait_until


@pytest.fixture
def veteran(launch, folder):
    """Has won today's deal, lost an impossible one and a casino game, and begun an easy one."""
    sitting = Sitting(folder)
    for game, origin in (
        (WIN, Origin(daily=date.today().isoformat())),
        (IMPOSSIBLE, Origin()),
        (link(2, "23,rf", "casino"), Origin()),
        (link(1, "s"), Origin(level="easy")),
    ):
        sitting.session.start(game._replace(moves=()), origin)
        sitting.play(game.moves)
    sitting.session.close()
    return launch()


def column(table, index):
    model = table.model()
    cells = (model.index(row, index).data() for row in range(model.rowCount()))
    return [cell.replace("\u00a0", " ") for cell in cells]


def figures(page):
    return {name: it.text().replace("\u00a0", " ") for name, it in page.figures.values.items()}


def words(page):
    return " ".join(it.text() for it in page.findChildren(QLabel)).replace("\u00a0", " ")


def solve_a_puzzle(player):
    attempt = progress.PuzzleAttempt(1, catalogue()[0].id, "2026-12-24", 800, True)
    player.session.history.storage.write("test", partial(progress.add_attempt, attempt=attempt))


def reset(player, *, also_puzzles=False):
    player.click_on(player.dialog.reset_button)
    question = player.dialog.findChild(ResetQuestion)
    if also_puzzles:
        question.puzzles.click()
    player.click_on(question.clear_button)
    wait_until(lambda: not player.dialog.findChild(ResetQuestion))


def test_my_games_tells_the_results_apart_and_filters_them(veteran):
    veteran.keys("Ctrl+L")
    games = veteran.dialog
    today = f"Donne du {date.today():%d/%m/%y}"
    assert column(games.list, 0) == ["1\nFacile", "2", "3", f"{WIN.deal}\n{today}"]
    assert column(games.list, 3)[1].endswith("Score : −42")
    wait_until(lambda: column(games.list, 3)[2] == "Impossible")
    games.result_filter.setCurrentText("Gagnée")
    assert column(games.list, 3) == ["Victoire sans filet"]
    games.variant_filter.setCurrentText("Casino")
    assert games.empty.isVisible()
    assert not games.replay_button.isEnabled()
    games.result_filter.setCurrentIndex(0)
    assert column(games.list, 0) == ["2"]
    games.variant_filter.setCurrentIndex(0)
    games.daily_filter.click()
    assert games.count.text() == "1 partie"


def test_a_past_game_is_resumed_reviewed_or_replayed(veteran):
    def press(button, row):
        veteran.choose(Command.MY_GAMES)
        veteran.dialog.list.selectRow(row)
        veteran.click_on(getattr(veteran.dialog, button))

    veteran.choose(Command.MY_GAMES)
    assert veteran.dialog.review_button.text().replace("&", "").startswith("Analyser (voit")
    press("resume_button", 2)
    assert veteran.game.link == IMPOSSIBLE
    press("review_button", 3)
    assert veteran.session.side_game.moves == list(WIN.moves)
    press("replay_button", 3)
    assert veteran.game.link == link(WIN.deal)
    assert veteran.game.origin == Origin(daily=date.today().isoformat())


def test_a_new_player_is_told_what_the_empty_dialogs_are_for(launch):
    player = launch(link(1))
    player.choose(Command.MY_GAMES)
    assert player.dialog.empty.isVisible()
    assert not player.dialog.resume_button.isEnabled()
    player.choose(Command.STATISTICS)
    assert "Aucune partie" in words(player.dialog.results)
    assert not player.dialog.reset_button.isEnabled()


def test_statistics_follow_the_examiner_and_leave_impossible_deals_out(veteran, monkeypatch):
    monkeypatch.setattr(StatisticsDialog, "refresh_ms", 0)
    veteran.choose(Command.STATISTICS)
    dialog = veteran.dialog
    assert (dialog.tabs.count(), dialog.results.isVisible()) == (2, True)
    assert figures(dialog.results)["Série en cours"] == "0"
    wait_until(lambda: "1 donne était impossible" in words(dialog.results))
    assert list(figures(dialog.results).values())[:5] == ["2", "1", "50 %", "1", "1"]
    assert "100 % de celles" in words(dialog.results)
    dialog.variant.setCurrentText("Casino")
    assert list(figures(dialog.results).values())[:3] == ["−42"] * 3


@pytest.mark.parametrize("also_puzzles", [False, True])
def test_a_reset_asks_first_keeps_the_games_and_clears_the_rating_if_wished(veteran, also_puzzles):
    solve_a_puzzle(veteran)
    veteran.choose(Command.STATISTICS)
    dialog = veteran.dialog
    veteran.click_on(dialog.reset_button)
    QTest.keyClick(dialog.findChild(ResetQuestion), Qt.Key.Key_Return)
    wait_until(lambda: not dialog.findChild(ResetQuestion))
    assert figures(dialog.results)["Jouées"] == "2"
    reset(veteran, also_puzzles=also_puzzles)
    assert "Aucune partie" in words(dialog.results)
    assert ("880" in words(dialog.progress)) == dialog.reset_button.isEnabled() != also_puzzles
    veteran.choose(Command.MY_GAMES)
    assert veteran.dialog.count.text() == "4 parties"


def test_with_puzzles_alone_it_opens_on_progress_and_the_reset_works(launch):
    player = launch(link(1))
    solve_a_puzzle(player)
    player.choose(Command.STATISTICS)
    assert (player.dialog.progress.isVisible(), "880" in words(player.dialog.progress)) == (1, 1)
    reset(player)
    assert "880" not in words(player.dialog.progress)


def test_it_opens_on_a_variant_that_has_results(launch, folder):
    store_history(folder, 3, [RULE_SETS["casino"]])
    player = launch(link(1))
    player.choose(Command.STATISTICS)
    assert player.dialog.variant.currentText() == "Casino"


def test_both_pages_paint_under_every_variant_and_the_tables_add_up(launch, folder):
    store_history(folder, 250, list(RULE_SETS.values()))
    player = launch(link(1))
    player.choose(Command.STATISTICS)
    dialog = player.dialog
    for variant in range(dialog.variant.count()):
        dialog.variant.setCurrentIndex(variant)
        for page in (dialog.results, dialog.progress):
            page.grab()
        assert int(figures(dialog.results)["Jouées"]) > 0
    assert sum(map(int, column(dialog.results.findChild(QTableView), 1))) == 250
    assert list(figures(dialog.results))[3:] == []
    assert figures(dialog.results)["Jouées"] == "250"
    dialog.variant.setCurrentText("Casino")
    easy = [deal.outcome in WINS for deal in dialog.results.deals if deal.level == "easy"]
    assert re.search(rf"Facile : {sum(easy)} \w+ sur {len(easy)}\.", words(dialog.results))
    assert len(dialog.progress.findChild(Chart).data.labels) == len(dialog.results.deals) // 5


def test_a_day_already_won_says_so_and_a_missed_one_is_played_late(veteran):
    veteran.choose(Command.DAILY_DEAL)
    assert "déjà gagné" in veteran.notice_words(Topic.QUESTION)
    assert veteran.game.deal == 1
    veteran.click_on(veteran.offers(Topic.QUESTION)["Calendrier"])
    calendar = veteran.dialog
    assert set(figures(calendar).values()) == {"1"}
    assert calendar.play_button.text() == "Re&jouer"
    days = calendar.focusWidget()
    QTest.keyClick(days, Qt.Key.Key_Right)  # tomorrow cannot be chosen
    QTest.keyClick(days, Qt.Key.Key_Left)
    assert "en retard" in calendar.status.text()
    QTest.keyClick(days, Qt.Key.Key_Return)
    yesterday = date.today() - timedelta(days=1)
    wait_until(lambda: veteran.game.origin.daily)
    assert veteran.game.origin == Origin(daily=yesterday.isoformat(), late=True)
    assert veteran.game.deal == daily_deal(yesterday, STANDARD)


def test_home_and_end_go_to_the_first_and_last_games(veteran):
    veteran.keys("Ctrl+L")
    games = veteran.dialog.list
    for key, row in ((Qt.Key.Key_End, 3), (Qt.Key.Key_Home, 0)):
        QTest.keyClick(games, key)
        assert [index.row() for index in games.selectionModel().selectedRows()] == [row]


def test_a_daily_deal_taken_up_again_is_not_called_winnable(launch):
    player = launch(link(1))
    player.choose(Command.DAILY_DEAL)
    wait_until(lambda: player.game.origin.daily)
    player.draw()
    player.session.start(link(1))
    player.choose(Command.DAILY_DEAL)
    wait_until(lambda: player.game.origin.daily)
    assert player.words == "Voici cette donne, telle que vous l’aviez laissée."
