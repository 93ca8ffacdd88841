import sys

import pytest

from canfield.window.launch import crash_log
from canfield.window.notices.board import Topic
from tests.cases import link


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_exception_is_logged_and_told(launch, folder, monkeypatch):
    player = launch(link(1))
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    crash_log.install(folder, player.window.trouble_notices.tell_error)
    player.session.changed.connect(lambda: 1 / 0)
    player.draw()
    assert "ZeroDivisionError" in (folder / "errors.log").read_text("utf-8")
    assert str(folder / "errors.log") in player.notice_words(Topic.ERROR)
    assert player.game.cursor == 1
