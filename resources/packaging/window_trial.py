"""Runs inside an installed game, and plays in its window. Yields (whether it holds, claim)."""

import sys
import time
from collections.abc import Callable, Iterator
from importlib import import_module
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer, qVersion
from PySide6.QtWidgets import QApplication

from canfield.engine.storage.folder import data_folder
from canfield.rules import RULE_SETS, Link
from canfield.solver import Verdict, advise
from canfield.window.actions import Do
from canfield.window.main_window import MainWindow
from canfield.window.output.sound import FOLDER
from canfield.window.tools.review.tool import ReviewTool

Claims = Iterator[tuple[bool, str]]

_PATIENCE_SECONDS = 60
_WINNABLE_DEAL = 2  # under the standard rules and under Storehouse's


def libraries(modules: list[str], qt_version: str) -> Claims:
    yield all(map(import_module, modules)), f"all {len(modules)} modules can be imported"
    yield qVersion() == qt_version, f"Qt is {qt_version}, like the sources that a release offers"


def resumption(link: str, preferences: dict[str, object]) -> Claims:
    window = _open_window(None)
    yield str(window.session.game.link) == link, "the window resumes the last game"
    yield preferences.items() <= window.settings.now._asdict().items(), "the preferences are kept"
    window.close()


def play() -> Claims:
    errors: list[BaseException] = []
    sys.excepthook = lambda _kind, error, _trace: errors.append(error)
    window = _open_window(Link(_WINNABLE_DEAL))
    for trial in (_sound, _coach, _review, _variant, _dialogs):
        for claim in trial(window):
            if errors:  # raised in a slot
                raise errors[0]
            yield claim
    window.close()


def _sound(window: MainWindow) -> Claims:
    from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

    def effects() -> list[QSoundEffect]:
        return list(window.sounds.findChildren(QSoundEffect))

    def draw_is_played() -> bool:
        window.commands[Do.DRAW].trigger()
        _pause()
        playing = [Path(it.source().toLocalFile()) for it in effects() if it.isPlaying()]
        window.commands[Do.UNDO].trigger()
        return any(file.name.startswith("draw") for file in playing)

    yield _soon(lambda: bool(window.sounds.findChildren(QMediaDevices))), "Qt Multimedia loads"
    if QMediaDevices.defaultAudioOutput().isNull():
        print("skipped playing the sounds: there is no audio device", file=sys.stderr, flush=True)
        return
    count = len(list(FOLDER.glob("*.wav")))
    loaded = _soon(lambda: sum(it.isLoaded() for it in effects()) == count)
    yield loaded, f"the {count} sounds are decoded"
    yield _soon(draw_is_played), "a draw plays its sound"


def _coach(window: MainWindow) -> Claims:
    highlight = window.view.table_scene.move_highlight
    for name in ("classic", "draw-one", "standard"):
        link = Link(_WINNABLE_DEAL, RULE_SETS[name])
        advice = advise(link.position())
        window.new_games.open(link)
        assert highlight.move is None
        window.commands[Do.HINT].trigger()
        shown = _soon(lambda: highlight.move is not None)
        yield shown and bool(advice.odds), f"the coach gives odds and a hint under {name} rules"


def _review(window: MainWindow) -> Claims:
    window.commands[Do.DRAW].trigger()
    window.commands[Do.REVIEW].trigger()
    tool = window.panel.tool
    assert isinstance(tool, ReviewTool)
    _soon(lambda: not tool.job.running)
    judged = all(tool.job.odds) and tool.job.verdicts[0] == Verdict.WINNABLE
    yield judged, "the review shows verdicts and odds"
    tool.leave()


def _variant(window: MainWindow) -> Claims:
    window.new_games.open(Link(_WINNABLE_DEAL, RULE_SETS["storehouse"]))
    window.commands[Do.SHOW_SOLUTION].trigger()
    _soon(lambda: window.session.side_game is not None)
    yield window.session.game.ends_in_a_win, "the window shows how to win a deal of Storehouse"
    window.session.end_side_game()


def _dialogs(window: MainWindow) -> Claims:
    opened = []
    for do in (Do.VARIANT, Do.CALENDAR, Do.MY_GAMES, Do.STATISTICS, Do.GUIDE_PAGE, Do.ABOUT):
        window.commands[do].trigger()
        _pause()
        opened.append(window.dialogs.current is not None)
        window.dialogs.close()
    yield all(opened), "the dialogs open"


def _open_window(link: Link | None) -> MainWindow:
    QApplication([])
    window = MainWindow(data_folder())
    window.new_games.begin(link, None)
    window.show()
    return window


def _soon(condition: Callable[[], bool]) -> bool:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            return False
        _pause()
    return True


def _pause() -> None:
    loop = QEventLoop()
    QTimer.singleShot(100, loop.quit)
    loop.exec()
