from datetime import date

from canfield.engine.results.outcome import Outcome
from canfield.engine.results.recounts import Figure, Recount, recounts
from canfield.rules.rule_sets import CASINO
from canfield.window.notices.notice import Topic
from tests.cases import WIN
from tests.histories import result
from tests.player import wait, wait_until
from tests.stored import sql, write_version_1

TODAY = date(2026, 1, 2)


def test_a_streak_of_release_1_that_took_in_helped_wins_is_explained_once(launch, folder):
    write_version_1(folder, 4, WIN.moves)
    sql(folder, "UPDATE games SET won = 1, abandoned = 0, help = id % 2")
    sql(folder, "UPDATE games SET deal = id WHERE id < 4")
    first = launch()
    wait_until(lambda: first.notice(Topic.UPGRADE))
    assert "Série en cours : 2 au lieu de 4." in first.notice_words(Topic.UPGRADE)
    first.quit()
    second = launch()
    wait(50)
    assert second.notice(Topic.UPGRADE) is None


def test_release_2_counted_helped_days_and_every_casino_game():
    casino = {"rules": "casino", "deal": 9, "cards_up": 2, "most_cards_up": 2}
    games = [
        result(Outcome.WON, id=1, deal=1, daily="2026-01-01"),
        result(Outcome.WON_WITH_HELP, id=2, deal=2, daily="2026-01-02", helped=True),
        *(result(Outcome.BLOCKED, id=number, **casino) for number in (3, 4)),
    ]
    assert recounts(2, games, TODAY) == [
        Recount(Figure.RUN_OF_DAYS, 2, 1),
        Recount(Figure.BEST_RUN_OF_DAYS, 2, 1),
        Recount(Figure.BANK, -84, -42, CASINO),
    ]
    assert recounts(1, games[:1], TODAY) == recounts(2, games[::2], TODAY) == []
