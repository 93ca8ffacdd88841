import shutil

import pytest
from PySide6.QtCore import QCoreApplication, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QFileOpenEvent, QGuiApplication

from canfield import cli
from canfield.storage.database import FILE_NAME
from canfield.window.actions import Command
from canfield.window.launch import application
from canfield.window.launch.launch_request import LaunchRequest
from canfield.window.macos import OpenEvents
from canfield.window.notices.board import Topic
from tests.cases import DATA, link
from tests.player import LEFT, NO_MODIFIER, Player, wait_until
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


@pytest.mark.parametrize("name", ["sauvegarde 29.12.2026", "sauvegarde 29.12.2026.canfield"])
def test_an_export_gets_its_extension_once(player, tmp_path, name):
    choose_file(player, Command.EXPORT, tmp_path / name)
    ending(player)
    assert [it.name for it in tmp_path.glob("sauv*")] == ["sauvegarde 29.12.2026.canfield"]


def test_the_news_of_an_export_leaves_by_itself(player, tmp_path, monkeypatch):
    monkeypatch.setattr("canfield.window.notices.board._MS_TO_NOTICE", 300)
    monkeypatch.setattr("canfield.window.notices.board._MS_PER_LETTER", 0)
    choose_file(player, Command.EXPORT, tmp_path / "copie")
    assert ending(player).startswith("Export terminé")
    wait_until(lambda: not player.window.board.notices, seconds=5)


@pytest.fixture
def backup(tmp_path):
    return shutil.copyfile(DATA / "version-3.canfield", tmp_path / "été #1 à 50 % 29.12.canfield")


def test_a_backup_that_holds_more_is_kept_and_can_be_imported(player, backup):
    choose_file(player, Command.EXPORT, backup.with_suffix(""))
    assert ending(player).startswith("Rien n’a été exporté")
    player.click_on(player.offers(Topic.TRANSFER)["L’importer"])
    assert ending(player) == "Import terminé\n4 nouvelles parties."


def drop(player, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    how = Qt.DropAction.CopyAction, data, LEFT, NO_MODIFIER
    QCoreApplication.sendEvent(player.window, QDragEnterEvent(QPoint(5, 5), *how))
    QCoreApplication.sendEvent(player.window, QDropEvent(QPointF(5, 5), *how))


def paste(player, text):
    QGuiApplication.clipboard().setText(text)
    player.keys("Ctrl+V")


def run(player, *words):
    """A second launch, from its arguments to the window that is open."""

    def hand_over(link, rules, language, sent):
        player.launch_again(link, text=sent)
        return 0

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(application, "play", hand_over)
        patch.setattr("gc.disable", lambda: None)
        assert cli.main(words) == 0


def open_on_a_mac(player, path):
    OpenEvents(player.window, lambda text: player.launch_again(text=text))
    QCoreApplication.sendEvent(QCoreApplication.instance(), QFileOpenEvent(str(path)))


def test_an_export_is_offered_however_it_comes(player, backup, monkeypatch, folder):
    monkeypatch.chdir(backup.parent)
    ways = [
        lambda: drop(player, backup),
        lambda: drop(player, DATA / "verdicts.csv", backup),
        lambda: paste(player, f'"{backup}"\n'),
        lambda: paste(player, backup.as_uri()),
        lambda: run(player, backup.name),
        lambda: run(player, "--handle-link", *backup.name.split()),
        lambda: run(player, "--handle-link", backup.as_uri()),
        lambda: open_on_a_mac(player, backup),
    ]
    for way in ways:
        player.window.board.hide(Topic.INPUT)
        way()
        assert f"« {backup.name} » s’ajouteront" in player.notice_words(Topic.INPUT)
    assert links_on_disk(folder) == [link(1, "s")]
    player.keys("Return")
    assert ending(player) == "Import terminé\n4 nouvelles parties."


def test_the_text_of_an_export_can_be_pasted(player, backup):
    paste(player, backup.read_text())
    player.click_on(player.offers(Topic.INPUT)["Importer"])
    assert ending(player) == "Import terminé\n4 nouvelles parties."


def test_the_offer_comes_before_the_welcome_of_a_new_computer(qapp, backup):
    window = application._open_window(LaunchRequest(text=str(backup)))
    wait_until(lambda: Topic.WELCOME in window.board.notices)
    assert window.board.on_show is Topic.INPUT
    Player(window).quit()


def test_another_file_is_refused_as_a_file_and_a_page_with_a_deal_is_still_a_link(player):
    drop(player, DATA / "verdicts.csv")
    assert "ni un export" in player.notice_words(Topic.INPUT)
    paste(player, f"{(DATA / 'verdicts.csv').as_uri()}?deal=42")
    assert player.game.deal == 42


def test_play_goes_on_during_an_import(player, folder):
    choose_file(player, Command.IMPORT, DATA / "version-2.sqlite3")
    player.draw()
    assert player.notice_words(Topic.TRANSFER).startswith("Import en cours…\nAvancement : 0 %")
    assert ending(player) == "Import terminé\n4 nouvelles parties."
    assert (len(links_on_disk(folder)), player.game.link) == (5, link(1, "s,s"))


def test_a_refused_file_is_named(player, tmp_path):
    (tmp_path / "lettre.txt").write_text("Chère Ada")
    choose_file(player, Command.IMPORT, tmp_path / "lettre.txt")
    assert ending(player).startswith("L’import a échoué")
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
