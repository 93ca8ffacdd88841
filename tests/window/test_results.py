import json
import re

from PySide6.QtGui import QGuiApplication

from canfield import cli
from canfield.engine.game_ending import GAMES_READ_AT_ONCE
from canfield.rules import STANDARD, deal
from canfield.solver import solve
from canfield.storage.outcomes import Outcome, Selection
from canfield.storage.record import Help, Origin
from canfield.window.notices.board import Topic
from tests.cases import ALMOST_WON, BLOCKED, IMPOSSIBLE, WIN, link
from tests.histories import store_history
from tests.player import wait_until


def play(player, game, origin=Origin(), elapsed_ms=0):  # noqa: B008
    player.session.start(game._replace(moves=()), origin)
    player.session.clock.reset(elapsed_ms)
    for move in game.moves:
        player.session.play(move)
    player.settle()


def wait_for_words(player, words, topic=Topic.POSITION):
    wait_until(lambda: words in player.notice_words(topic), seconds=20)


def streak(player):
    return player.session.history.tally(Selection()).statistics(STANDARD).streaks.current


def own_outcome(player):
    return player.session.history.outcome(player.session.own_game.id)


def test_a_first_win_announces_no_record_and_its_shared_text_opens_the_deal(launch):
    player = launch(link(1))
    play(player, WIN)
    assert re.search(rf"52 cartes montées · 0:\d\d · {len(WIN.moves)} coups", player.notice_words())
    assert player.notice_words().endswith("1 victoire.")
    assert list(player.offers()) == ["Nouvelle partie", "Partager", "Analyser"]
    player.click_on(player.offers()["Partager"])
    assert player.offers()["Partager"].confirmation.startswith("Copié")
    assert "Victoire sans filet · 52 cartes montées" in QGuiApplication.clipboard().text()
    player.keys("Ctrl+N", "Ctrl+V")
    assert (player.game.link, player.game.help) == (link(WIN.deal), Help.NONE)


def test_a_record_is_announced_when_one_is_beaten_at_first_sight(launch):
    player, other = launch(link(3)), link(1)._replace(moves=solve(deal(1)).moves)
    play(player, other, elapsed_ms=600_000)
    play(player, other)
    assert "C’est" not in player.notice_words()
    play(player, WIN)
    assert "votre plus longue série et votre victoire la plus rapide" in player.notice_words()


def test_a_result_gives_its_hints_and_names_its_help(launch):
    player = launch(link(WIN.deal))
    player.session.note_hint(WIN.moves[0])
    player.session.solver_help.given.emit(player.game)
    player.session.play(*WIN.moves)
    player.settle()
    assert " · 1 indice · cartes cachées vues" in player.notice_words()
    player.keys("Ctrl+L")
    cell = player.dialog.list.model().index(0, 3).data()
    assert cell.replace("\u00a0", " ") == "Gagnée, cartes cachées vues\n1 indice"


def test_moves_that_a_link_gave_are_not_called_hidden_cards(launch):
    player = launch(ALMOST_WON)
    player.session.play(WIN.moves[-1])
    player.settle()
    assert player.notice_words().endswith("coups fournis")


def test_a_game_given_up_ends_the_streak_until_it_is_taken_back(launch):
    player = launch(link(1))
    play(player, WIN)
    play(player, link(BLOCKED.deal, "4f"))
    player.keys("Ctrl+N")
    assert "2 cartes montées" in player.notice_words(Topic.SET_ASIDE)
    assert player.window.board.offer_for_enter is None
    assert streak(player) == 0
    player.click_on(player.offers(Topic.SET_ASIDE)["Reprendre"])
    assert (own_outcome(player), player.game.help) == (Outcome.IN_PROGRESS, Help.NONE)
    player.keys("Ctrl+L")
    assert player.dialog.count.text() == "2 parties"


def test_an_impossible_deal_breaks_no_streak_and_the_command_says_so(launch, capsys):
    player = launch(link(1))
    play(player, WIN, Origin(daily="2026-01-31"))
    play(player, IMPOSSIBLE)
    wait_until(lambda: own_outcome(player) is Outcome.IMPOSSIBLE)
    assert streak(player) == 1
    play(player, BLOCKED)
    wait_for_words(player, "bloquée")
    player.quit()
    assert cli.main(["games", "--json"]) == 0
    games = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(it["outcome"], it["result"], it["cards_up"], it["daily"]) for it in games] == [
        ("in_progress", "blocked", 3, None),
        ("abandoned", "impossible", 1, None),
        ("won", "won", 52, "2026-01-31"),
    ]


def test_no_result_tells_a_deal_that_could_be_won_from_one_that_could_not(launch):
    player, told = launch(link(1)), []
    play(player, WIN)
    for game in (IMPOSSIBLE, BLOCKED):
        play(player, game)
        wait_until(
            lambda: player.notice() and not player.session.examiner.is_pending(player.game.id)
        )
        player.wait_for_solver()
        told.append([player.notice_words().splitlines()[::2], list(player.offers())])
    assert told[0] == told[1]


def test_a_question_at_a_dead_end_leaves_the_game_blocked(launch):
    player = launch(link(1))
    play(player, BLOCKED)
    player.keys("G")
    wait_for_words(player, "position est perdue")
    assert (player.is_told_blocked, player.session.clock.running) == (True, False)
    assert own_outcome(player) is Outcome.BLOCKED


def test_a_game_is_blocked_until_the_player_goes_back(launch):
    player = launch(link(1))
    play(player, BLOCKED)
    wait_for_words(player, "bloquée")
    player.draw()
    assert own_outcome(player) is Outcome.BLOCKED
    assert not player.session.clock.running
    player.session.go_to(1)
    assert player.session.clock.running
    assert own_outcome(player) is Outcome.IN_PROGRESS
    for _ in BLOCKED.moves:
        player.session.play(*link(1, "s").moves)
    assert own_outcome(player) is Outcome.IN_PROGRESS


def test_a_long_history_gives_its_streak_after_the_result_shows(launch, folder):
    store_history(folder, GAMES_READ_AT_ONCE + 1)
    player = launch(link(1))
    heard = []
    player.window.board.said.connect(heard.append)
    play(player, WIN)
    assert "52 cartes montées" in heard[-1] and "Série" not in heard[-1]
    wait_for_words(player, "votre victoire la plus rapide")


def test_a_game_set_aside_can_be_reviewed(launch):
    player = launch(link(1))
    play(player, link(BLOCKED.deal, "4f,12"))
    player.keys("Ctrl+N")
    player.click_on(player.offers(Topic.SET_ASIDE)["Analyser"])
    assert player.session.side_game.deal == BLOCKED.deal


def test_the_way_back_to_a_game_shows_after_an_easy_deal_was_looked_for(launch):
    player = launch(link(1), size=(1258, 692), new_game_kind="easy", show_odds=True)
    player.draw()
    player.keys("Ctrl+N")
    wait_until(lambda: player.game.origin.level)
    assert player.offers(Topic.SET_ASIDE)["Reprendre"].isVisible()
