from canfield.engine.advice.review_job import ReviewJob
from canfield.engine.game import Game
from canfield.wording import review_wording
from canfield.wording.review_wording import key_moments
from tests.cases import link
from tests.player import wait_until

THROWN_AWAY = link(1, "r3,43,32x3,rf,s,s,s,s,wf,w4,s,w4,s")


def test_the_words_follow_the_analysis_and_the_cursor(launch):
    game, job = Game(THROWN_AWAY), ReviewJob(launch(link(1)).session.jobs, THROWN_AWAY)
    assert review_wording.overview(job, game).startswith("The game is being analysed.")
    assert review_wording.verdict_words(job, game) == "…"
    wait_until(lambda: not job.running)
    job.stop()
    assert review_wording.overview(job, game).startswith("The game could be won until move\u00a012")
    assert review_wording.verdict_words(job, game) == "In fact: lost"
    assert review_wording.cursor_words(job, game).heading == "Last position"
    assert key_moments(job.review, 1) == [job.review.decisive_move]

    game.cursor = 11
    words = review_wording.cursor_words(job, game)
    assert f"{words.heading}." in review_wording.graph_description(job)
    assert words.odds.split()[1] in review_wording.odds_words(job, 11)
    assert (words.heading[:8], words.better[:7]) == ("Move 12:", "Better:")
    assert review_wording.variation_words(game, 11)[:2] == ("Instead of move 12", "0/2")
