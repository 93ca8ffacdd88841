"""Runs inside an installed game, and plays in its window. Yields (whether it holds, claim)."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from importlib import import_module
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer, qVersion
from PySide6.QtWidgets import QApplication, QLineEdit

from canfield.engine.history import data_folder
from canfield.engine.puzzles.puzzle_game import PuzzleGame
from canfield.rules import RULE_SETS, Link, Move
from canfield.solver import Verdict, advise, solve
from canfield.solver.dealing.available_levels import catalogued_deals
from canfield.solver.verdict import Difficulty
from canfield.storage.transfer import Exported, Imported
from canfield.window.actions import Command
from canfield.window.lessons.course import lessons
from canfield.window.lessons.tool import LessonTool
from canfield.window.main_window import MainWindow
from canfield.window.output.sound import FOLDER
from canfield.window.review.tool import ReviewTool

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


def play(rules_with_odds: list[str], to_import: str, to_export: str) -> Claims:
    """`to_import` is an export of one game that is new here."""
    errors: list[BaseException] = []
    sys.excepthook = lambda _kind, error, _trace: errors.append(error)
    window = _open_window(Link(_WINNABLE_DEAL))
    coach = partial(_coach, names=rules_with_odds)
    transfers = partial(_transfers, to_import=to_import, to_export=to_export)
    for trial in (_sound, _win, _review, _puzzle, _lessons, coach, _variant, _dialogs, transfers):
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
        window.menu_actions[Command.DRAW].trigger()
        _pause()
        playing = [Path(it.source().toLocalFile()) for it in effects() if it.isPlaying()]
        window.menu_actions[Command.UNDO].trigger()
        return any(file.name.startswith("draw") for file in playing)

    yield _soon(lambda: bool(window.sounds.findChildren(QMediaDevices))), "Qt Multimedia loads"
    if QMediaDevices.defaultAudioOutput().isNull():
        print("skipped playing the sounds: there is no audio device", file=sys.stderr, flush=True)
        return
    count = len(list(FOLDER.glob("*.wav")))
    loaded = _soon(lambda: sum(it.isLoaded() for it in effects()) == count)
    yield loaded, f"the {count} sounds are decoded"
    yield _soon(draw_is_played), "a draw plays its sound"


def _coach(window: MainWindow, names: list[str]) -> Claims:
    highlight = window.view.table_scene.move_highlight
    for name in names:
        link = Link(_WINNABLE_DEAL, RULE_SETS[name])
        has_odds = advise(link.position()).odds is not None
        window.new_games.open(link)
        assert highlight.move is None
        window.menu_actions[Command.HINT].trigger()
        shown = _soon(lambda: highlight.move is not None)
        yield (
            shown and has_odds,
            f"the coach gives odds and a hint under {name} rules",
        )


def _win(window: MainWindow) -> Claims:
    _play(window, solve(window.session.game.position).moves or ())
    yield window.session.game.ends_in_a_win, "a game is won"


def _review(window: MainWindow) -> Claims:
    window.menu_actions[Command.REVIEW].trigger()
    tool = window.panel.tool
    assert isinstance(tool, ReviewTool)
    job = tool.job
    judged = _soon(lambda: job.odds[1] is not None and job.verdicts[1] == Verdict.WINNABLE)
    yield judged, "its review opens, and gives verdicts and odds"
    tool.leave()


def _puzzle(window: MainWindow) -> Claims:
    window.menu_actions[Command.PUZZLE].trigger()
    game, tool = window.session.game, window.panel.tool
    assert isinstance(game, PuzzleGame)
    assert tool is not None
    _play(window, game.puzzle.solution_moves)
    results = [attempt.solved for attempt in game.standing.attempts]
    yield results == [True], "a puzzle is solved, and counted"
    tool.leave()


def _lessons(window: MainWindow) -> Claims:
    for name in (lesson.name for lesson in lessons()):
        window.handlers.open_lesson(name)
        _pause()
        tool = window.panel.tool
        assert isinstance(tool, LessonTool)
        yield tool.isVisible(), f"the lesson {name} opens"
        tool.leave()


def _variant(window: MainWindow) -> Claims:
    window.new_games.open(Link(_WINNABLE_DEAL, RULE_SETS["storehouse"]))
    window.menu_actions[Command.SHOW_SOLUTION].trigger()
    _soon(lambda: window.session.side_game is not None)
    yield window.session.game.ends_in_a_win, "the window shows how to win a deal of Storehouse"
    window.session.end_side_game()
    window.menu_actions[Command.HARD_GAME].trigger()
    game = window.session.game
    yield game.deal in catalogued_deals(Difficulty.HARD, game.rules), "a catalogued deal is dealt"


def _dialogs(window: MainWindow) -> Claims:
    opened = []
    for do in (
        Command.VARIANT,
        Command.CALENDAR,
        Command.MY_GAMES,
        Command.STATISTICS,
        Command.GUIDE_PAGE,
        Command.ABOUT,
    ):
        window.menu_actions[do].trigger()
        _pause()
        opened.append(window.handlers.dialogs.current is not None)
        window.handlers.dialogs.close()
    yield all(opened), "the dialogs open"


def _transfers(window: MainWindow, to_import: str, to_export: str) -> Claims:
    imported = _transfer(window, Command.IMPORT, to_import)
    yield imported == [Imported(1, 0, 0, 0)], "the window imports a game"
    exported = _transfer(window, Command.EXPORT, to_export)
    yield list(map(type, exported)) == [Exported], "the window exports its games"


def _transfer(window: MainWindow, do: Command, file: str) -> list[object]:
    """How it ended, if it did."""
    dialogs, endings = window.handlers.dialogs, []
    dialogs.transfers(window.board).job.ended.connect(lambda ending: endings.append(ending))
    window.menu_actions[do].trigger()
    chooser = dialogs.current
    assert chooser is not None
    name_field = chooser.findChild(QLineEdit)
    assert name_field is not None
    name_field.setText(file)
    chooser.accept()
    _soon(lambda: bool(endings))
    return endings


def _play(window: MainWindow, moves: Iterable[Move]) -> None:
    for move in moves:
        window.view.mover.move_chosen.emit(move)
        QApplication.processEvents()


def _open_window(link: Link | None) -> MainWindow:
    # The system's own file dialog cannot be answered from here.
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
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
