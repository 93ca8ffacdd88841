import pytest

from canfield.storage.database import FILE_NAME
from canfield.window.actions import Command
from canfield.window.notices.board import Topic
from tests.cases import DATA, link
from tests.player import Player, wait_until
from tests.stored import links_on_disk, locked, write_version_1
from tests.transfers import export_from, import_into
from tests.window.file_dialog import choose_file


def ending(player):
    wait_until(lambda: "en cours" not in player.notice_words(Topic.TRANSFER))
    return player.notice_words(Topic.TRANSFER)


@pytest.fixture
def player(launch):
    player = launch(link(1))
    player.draw()
    return player


def test_an_export_holds_even_the_moves_that_could_not_be_saved(player, folder, tmp_path):
    with locked(folder):
        player.draw()
        choose_file(player, Command.EXPORT, tmp_path / "copie")
        assert ending(player).startswith("Export terminé\n1 partie exportée.")
    import_into(tmp_path / "other", tmp_path / "copie.canfield")
    assert links_on_disk(tmp_path / "other") == [link(1, "s,s")]


def test_play_goes_on_during_an_import(player, folder):
    choose_file(player, Command.IMPORT, DATA / "version-2.sqlite3")
    player.draw()
    assert player.notice_words(Topic.TRANSFER).startswith("Import en cours…\nAvancement : 0 %")
    assert ending(player) == "Import terminé\n4 nouvelles parties."
    assert (len(links_on_disk(folder)), player.game.link) == (5, link(1, "s,s"))


def test_a_refused_file_is_named(player, tmp_path):
    (tmp_path / "lettre.txt").write_text("Chère Ada")
    choose_file(player, Command.IMPORT, tmp_path / "lettre.txt")
    assert ending(player).startswith("Rien n’a été importé")
    assert ending(player).endswith("lettre.txt")


def test_an_import_that_is_stopped_changes_nothing(player, folder, tmp_path):
    write_version_1(tmp_path, 300)
    choose_file(player, Command.IMPORT, tmp_path / FILE_NAME)
    player.click_on(player.offers(Topic.TRANSFER)["Arrêter"])
    assert (player.notice(Topic.TRANSFER), links_on_disk(folder)) == (None, [link(1, "s")])


def test_the_table_follows_an_import_by_another_program(player, folder, tmp_path):
    other = tmp_path / "other"
    import_into(other, export_from(folder, tmp_path / "there"))
    there = Player.at_new_window(other)
    there.draw()
    there.quit()
    import_into(folder, export_from(other, tmp_path / "back"))
    wait_until(lambda: player.game.link == link(1, "s,s"))
    player.check_table()
