"""The solver's real process dies or hangs while the player is waiting for it."""

import pytest
from PySide6.QtCore import Qt

from canfield.engine.transfer_job import TransferJob
from canfield.solver import Verdict
from canfield.storage.record import Help
from canfield.window.actions import Command
from canfield.window.notices.board import Topic
from tests.cases import BLOCKED, DATA, link
from tests.player import wait_until
from tests.solver_faults import FAULTS, always_dying, process_ids
from tests.window.file_dialog import choose_file

DEAL = 7  # it can be won, but not after the move that comes first to mind


@pytest.fixture
def player(launch):
    return launch(link(DEAL), size=(640, 480), animation="none")


def open_review(player, moves=BLOCKED.moves[:4]):
    player.session.play(*moves)
    player.keys("Ctrl+E")
    return player.tool.job, player.session.jobs


def test_questions_that_could_not_be_answered_can_be_asked_again(player):
    with always_dying(player.session.jobs):
        player.window.settings.change(show_odds=True)
        player.draw()
        player.keys("H")
        wait_until(player.notice)
        assert player.table.move_highlight.move in player.game.position.legal_moves()
        assert player.figures["Chances"] == "—"
        player.keys("G")
        wait_until(player.notice)
        assert player.notice_words().startswith("La recherche n’a pas pu se faire")
        assert player.game.help is Help.NONE
    player.keys("H")
    wait_until(lambda: player.figures["Chances"].endswith("%"))
    player.keys("G")
    wait_until(lambda: player.notice_words().startswith("Oui"))


@pytest.mark.parametrize("fault", FAULTS)
def test_a_review_that_is_cut_off_halfway_is_finished(player, fault):
    job, solver = open_review(player, BLOCKED.moves)  # not over before its first news is read
    victims = []

    def cut_off():
        victims.extend(process_ids(solver))
        fault(solver)

    job.updated.connect(cut_off, Qt.ConnectionType.SingleShotConnection)
    wait_until(lambda: not job.running)
    assert job.review.finished
    assert job.verdicts == [Verdict.WINNABLE, *[Verdict.LOST] * len(BLOCKED.moves)]
    assert process_ids(solver).isdisjoint(victims)


def test_a_review_that_cannot_be_made_says_so_and_can_be_asked_again(player):
    job, solver = open_review(player)
    with always_dying(solver):
        wait_until(lambda: not job.running)
    assert "n’a pas pu" in player.tool.verdict.text()
    assert "…" not in player.tool.commentary.in_words()
    player.keys("Right")
    assert (player.game.cursor, player.session.own_game.help) == (1, Help.NONE)
    player.keys("Esc", "Ctrl+E")
    wait_until(lambda: player.tool.job.review.finished)


def test_an_import_whose_process_dies_does_not_blame_the_file(player):
    player.window.handlers.dialogs.transfers(player.window.board)
    job = player.window.findChild(TransferJob)
    with always_dying(player.session.jobs):
        choose_file(player, Command.IMPORT, DATA / "version-2.sqlite3")
        wait_until(lambda: not job.busy)
    assert "interrompu" in player.notice_words(Topic.TRANSFER)
