from canfield.window.notices.board import Topic
from tests.cases import link
from tests.player import wait_until


def test_the_notice_that_nothing_is_saved_goes_when_saving_resumes(launch, folder):
    (folder / "games.sqlite3").mkdir(parents=True)
    player = launch(link(1))
    assert "ne sont pas enregistrées" in player.notice_words(Topic.SAVING)
    (folder / "games.sqlite3").rmdir()
    wait_until(lambda: player.notice(Topic.SAVING) is None)


def test_damaged_storage_is_told_on_the_table(launch, folder):
    folder.mkdir()
    (folder / "games.sqlite3").write_text("no database" * 100)
    player = launch()
    (aside,) = folder.glob("*damaged*")
    assert str(aside) in player.notice_words(Topic.DAMAGE)
