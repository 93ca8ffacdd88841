"""My games, the statistics and the calendar."""

from datetime import date, timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

from canfield.rules import RULE_SETS, STANDARD
from canfield.solver.dealing.winnable_deals import daily_deal
from canfield.storage.record import Origin
from canfield.window.actions import Command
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


def figures(dialog):
    return {name: it.text().replace("\u00a0", " ") for name, it in dialog.figures.values.items()}


def test_my_games_tells_the_results_apart_and_filters_them(veteran):
    veteran.keys("Ctrl+L")
    games = veteran.dialog
    today = f"Donne du {date.today():%d/%m/%y}"
    assert column(games.list, 0) == ["1\nFacile", "2", "3", f"{WIN.deal}\n{today}"]
    assert column(games.list, 3)[1].endswith("Score : −42")
    wait_until(lambda: column(games.list, 3)[2] == "Impossible")
    games.result_filter.setCurrentText("Gagnée")
    assert column(games.list, 3) == ["Victoire parfaite"]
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
    player.dialog.tabs.setCurrentIndex(1)
    assert "Aucune partie" in player.dialog.page.text()
    assert figures(player.dialog)["Taux de réussite"] == "–"
    assert not player.dialog.reset_button.isEnabled()


def test_statistics_leave_impossible_deals_out_and_a_reset_asks_first(veteran):
    veteran.choose(Command.MY_GAMES)
    wait_until(lambda: veteran.session.examiner.at_rest)
    veteran.choose(Command.STATISTICS)
    dialog = veteran.dialog
    names = ("Jouées", "Taux de réussite", "Sur donnes gagnables", "Série en cours")
    assert [figures(dialog)[name] for name in names] == ["2", "50 %", "100 %", "1"]
    dialog.tabs.setCurrentIndex(3)
    assert "1–5, Donnes, 1." in dialog.page.accessibleDescription()
    assert "52, Donnes, 1." in dialog.page.accessibleDescription()
    dialog.variant.setCurrentText("Casino")
    assert figures(dialog)["Banque"] == figures(dialog)["Meilleur score"] == "−42"
    veteran.click_on(dialog.reset_button)
    assert figures(dialog)["Jouées"] == "1"
    question = dialog.findChild(QMessageBox)
    veteran.click_on(next(it for it in question.buttons() if it is not question.defaultButton()))
    assert (figures(dialog)["Jouées"], figures(dialog)["Banque"]) == ("0", "0")
    veteran.choose(Command.MY_GAMES)
    assert veteran.dialog.count.text() == "4 parties"


def test_every_page_of_the_statistics_paints_under_every_variant(launch, folder):
    store_history(folder, 150, list(RULE_SETS.values()))
    player = launch(link(1))
    player.choose(Command.STATISTICS)
    dialog = player.dialog
    for variant in range(dialog.variant.count()):
        dialog.variant.setCurrentIndex(variant)
        for page in range(5):
            dialog.tabs.setCurrentIndex(page)
            dialog.page.grab()
        assert sum(map(int, column(dialog.page, 1))) == int(figures(dialog)["Jouées"]) > 0
    dialog.tabs.setCurrentIndex(5)
    assert sum(map(int, column(dialog.page, 1))) == 150


def test_all_variants_add_up_and_leave_records_to_each(launch, folder):
    store_history(folder, 1200, list(RULE_SETS.values())[:2])
    player = launch(link(1))
    player.choose(Command.STATISTICS)
    dialog = player.dialog
    QTest.keyClick(dialog.variant, Qt.Key.Key_End)
    assert dialog.variant.currentText() == "Toutes les variantes"
    assert figures(dialog)["Jouées"] == "…"
    wait_until(lambda: figures(dialog)["Jouées"] == "1200")
    assert "Meilleur temps" not in figures(dialog)
    dialog.tabs.setCurrentIndex(5)
    assert sum(map(int, column(dialog.page, 2))) == int(figures(dialog)["Gagnées"]) > 0


def test_the_statistics_of_a_long_history_come_after_the_dialog_opens(launch, folder):
    store_history(folder, 1200)
    player = launch(link(1))
    player.choose(Command.STATISTICS)
    player.dialog.tabs.setCurrentIndex(5)
    assert figures(player.dialog)["Jouées"] == player.dialog.page.text() == "…"
    wait_until(lambda: figures(player.dialog)["Jouées"] == "1200")
    assert column(player.dialog.page, 1)[:2] == ["1200", "0"]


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
    wait_until(lambda: player.words.endswith("Elle est gagnable."))
    player.draw()
    player.session.start(link(1))
    player.choose(Command.DAILY_DEAL)
    wait_until(lambda: player.game.origin.daily)
    assert player.words == "Voici cette donne, telle que vous l’aviez laissée."
