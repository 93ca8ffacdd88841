"""What the tests of the review do again and again."""

from tests.player import wait_until


def review(player):
    player.keys("Ctrl+E")
    return analysed(player)


def analysed(player):
    wait_until(lambda: not player.tool.job.running)
    return player.tool


def comment(player):
    return player.tool.commentary.in_words().replace("\u00a0", " ")
