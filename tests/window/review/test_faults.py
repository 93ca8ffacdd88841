from datetime import date, timedelta

import pytest

from canfield.engine import faults
from canfield.rules.moves import DRAW
from canfield.storage import progress
from canfield.storage.record import Origin
from canfield.window.actions import Command
from canfield.wording import fault_wording
from tests.cases import BLUNDER, link
from tests.player import wait_until
from tests.window.review.reviewing import comment, review

BEFORE = BLUNDER._replace(moves=BLUNDER.moves[:-1])
TWO_FAULTS = link(
    2000042,
    "s,s,s,s,s,42,s,42,s,s,s,s,s,s,s,s,s,w3,3f,w3,w4,s,w3,3f,s,s,w1,s,s,s,s,"
    "s,wf,s,s,s,s,s,s,w2,s,wf,w1,s,s,s,s,wf",
)


@pytest.fixture
def days_pass(monkeypatch):
    class Calendar(date):
        passed = timedelta()

        @classmethod
        def today(cls):
            return date.today() + cls.passed

    def days_pass(count):
        Calendar.passed += timedelta(days=count)

    for module in (faults, fault_wording):
        monkeypatch.setattr(module, "date", Calendar)
    return days_pass


def attempt(player, moves):
    """Plays until the coach answers, and gives its first words."""
    for move in moves:
        player.play(move)
        player.wait_for_solver()
        if player.game.attempt:
            break
    return player.tool.heading.title.text().replace("\u00a0", " ")


def my_mistakes(player):
    player.session.end_side_game()
    player.choose(Command.MY_MISTAKES)
    return player.tool


def test_a_fault_is_tried_again_before_its_answer_shows(after_playing):
    player = after_playing(BLUNDER)
    own = player.game.record(0)
    better = review(player).job.review.moves[-1].better
    assert list(player.tool_offers()) == ["Trouvez mieux", "Voir la réponse"]
    player.keys("Return")
    assert player.game.link == BEFORE and player.table.move_highlight.move is None
    assert attempt(player, BLUNDER.moves[-1:]) == "Ce n’est pas ça"
    assert "dans la partie" in comment(player) and "demain" in comment(player)
    player.draw()
    assert player.game.link == BLUNDER
    player.click_on(player.tool_offers()["Réessayer"])
    assert attempt(player, better) == "Bien trouvé !"
    player.keys("Return")
    assert "Il valait mieux" in comment(player)
    player.keys("Esc")
    assert player.game.record(0) == own


def test_it_comes_back_after_a_day_then_a_week_until_solved_twice_running(
    after_playing, launch, days_pass
):
    player = after_playing(BLUNDER)
    better = review(player).job.review.moves[-1].better
    player.quit()
    player = launch(animation="none")
    for moves, days in ((BLUNDER.moves[-1:], 1), (better, 7), (BLUNDER.moves[-1:], 1), (better, 7)):
        assert my_mistakes(player).game.link == BEFORE
        attempt(player, moves)
        assert ("demain" if days == 1 else "dans une semaine") in comment(player)
        days_pass(days - 1)
        assert my_mistakes(player) is None and player.words.endswith("revient demain.")
        days_pass(1)
    my_mistakes(player)
    attempt(player, better)
    assert "quitte" in comment(player)
    days_pass(400)
    assert my_mistakes(player) is None and player.words.startswith("Aucune erreur")


def test_a_fault_of_release_3_is_answered_and_senseless_ones_are_passed_over(launch):
    player = launch(link(1), animation="none")
    rows = [(1, "standard", "1f,1f,1f", ""), (1, "casino", "", "s"), (1, "standard", "", "wf")]
    for row in (*rows, (*faults.Fault(BEFORE, None).key, "")):
        stored = progress.Fault(*row, "2000-01-01")
        player.session.history.storage.write(row, lambda it, f=stored: progress.add_fault(it, f))
    assert my_mistakes(player).game.link == BEFORE
    player.click_on(player.tool_offers()["Voir la réponse"])
    wait_until(lambda: "Étape 1" in comment(player))
    player.keys("End")
    assert "de la réserve" in comment(player)
    player.keys("Return")
    assert player.tool is None and player.words.endswith("revient demain.")


@pytest.mark.parametrize("from_my_mistakes", [False, True])
def test_replaying_from_the_better_play_keeps_the_games_origin(launch, from_my_mistakes):
    player, origin = launch(link(1), animation="none"), Origin(level="hard")
    player.session.start(link(BLUNDER.deal), origin)
    player.session.play(*BLUNDER.moves)
    review(player)
    if from_my_mistakes:
        my_mistakes(player)
        player.keys("H")
    else:
        player.click_on(player.tool_offers()["Voir la réponse"])
        player.keys("Return")
    wait_until(lambda: "Étape" in comment(player))
    player.click_on(player.tool_offers()["Rejouer d’ici"])
    assert (player.tool, player.game.link, player.game.origin) == (None, BEFORE, origin)


def test_asking_again_goes_to_the_next_fault(after_playing):
    player = after_playing(TWO_FAULTS)
    serious = [move.ply - 1 for move in review(player).job.review.moves if move.is_serious]
    met = []
    for _ in range(3):
        player.choose(Command.MY_MISTAKES)
        met.append(player.game.cursor)
    assert len(serious) == 2 and met == [*serious, serious[0]]
    player.play(DRAW)
    assert "Continuez" in comment(player)
    player.keys("Ctrl+Z", "Ctrl+Z")
    assert player.game.cursor == serious[0]
