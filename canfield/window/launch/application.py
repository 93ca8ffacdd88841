"""Starts Qt and the window."""

import gc
import os
import signal
import sys
from functools import partial
from pathlib import Path

from PySide6.QtCore import (
    QBuffer,
    QEvent,
    QLoggingCategory,
    QMessageLogContext,
    QSocketNotifier,
    Qt,
    QTimer,
    QtMsgType,
    qInstallMessageHandler,
)
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from canfield import __version__
from canfield.engine.history import GameHistory, data_folder
from canfield.paths import RESOURCES
from canfield.rules import Link, RuleSet
from canfield.table.deck_cache import cache_file
from canfield.window.launch import crash_log, start_failure
from canfield.window.launch.launch_request import (
    LaunchRequest,
    answer_launch,
    message_for_open_window,
    take_activation_token,
)
from canfield.window.launch.single_instance import SingleInstance
from canfield.window.main_window import MainWindow


def play(link: Link | None, rules: RuleSet | None, language: str | None, sent: str | None) -> int:
    """Run the game, or hand over to its open window. `sent` is a link from the system."""
    take_activation_token()
    application = start_qt()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # there is nothing to save yet
    instance = SingleInstance(data_folder())
    request = LaunchRequest(link, rules, language, sent)
    try:
        if instance.hand_over(partial(message_for_open_window, request)):
            return 0
        window = _open_window(request)
    except Exception as error:
        crash_log.write(data_folder(), error)
        start_failure.report(f"{type(error).__name__}: {error}")
        return 1
    crash_log.install(data_folder(), window.trouble_notices.tell_error)
    _answer_later_launches(window, instance)
    gc.freeze()  # what exists now lasts, and scanning it would stall a frame
    gc.enable()
    save_at_any_end(application, window.session.history)
    status = application.exec()
    instance.close()
    window.view.table_scene.pictures.store()
    return status


def save_at_any_end(application: QApplication, history: GameHistory) -> None:
    """A logout, Ctrl+C or SIGTERM closes no window, and the last move may not be written yet."""
    application.commitDataRequest.connect(lambda _: history.storage.catch_up())
    application.aboutToQuit.connect(history.close)
    if sys.platform != "win32":
        # Python handles no signal while Qt waits, so Qt hears of it through a pipe.
        heard, told = os.pipe()
        os.set_blocking(told, False)
        signal.set_wakeup_fd(told)
        for number in signal.SIGINT, signal.SIGTERM, signal.SIGHUP:
            if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
                signal.signal(number, lambda it, _: signal.signal(it, signal.SIG_DFL))

        def save_and_end() -> None:
            history.close()
            signal.raise_signal(os.read(heard, 1)[0])

        notifier = QSocketNotifier(heard, QSocketNotifier.Type.Read, application)
        notifier.activated.connect(save_and_end)


def _open_window(request: LaunchRequest) -> MainWindow:
    window = MainWindow(data_folder(), request.language)
    window.view.table_scene.pictures.cache_file = cache_file(data_folder())
    window.new_games.begin(request.link, request.rules)
    if request.text:
        window.new_games.open_text(request.text)
    window.show()
    return window


def _answer_later_launches(window: MainWindow, instance: SingleInstance) -> None:
    def leave() -> None:
        """Closing would store this window's game over what was played in the newer one."""
        window.session.history.close()
        os._exit(0)

    instance.received.connect(partial(answer_launch, window))
    instance.replaced.connect(leave)
    window.view.first_painted.connect(instance.listen, Qt.ConnectionType.QueuedConnection)
    QTimer.singleShot(1000, instance.listen)  # a window that opens out of sight is not painted
    if sys.platform == "darwin":
        from canfield.window.macos import OpenEvents

        OpenEvents(window, lambda text: answer_launch(window, LaunchRequest(text=text).encode()))


def screenshot(
    link: Link | None, rules: RuleSet | None, language: str | None, sent: str | None, file: Path
) -> None:
    """Paint the window into a PNG, with no display and without storing anything."""
    if sys.platform == "linux":  # elsewhere, only the native platform has the system's fonts
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = start_qt()
    window = MainWindow(None, language)
    window.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    window.resize(1280, 800)
    window.new_games.begin(link, rules)
    if sent:
        window.new_games.open_text(sent)
    window.show()
    application.sendPostedEvents(None, QEvent.Type.LayoutRequest)
    window.view.table_scene.settle()
    png = QBuffer()
    window.grab().save(png, "PNG")
    window.close()
    file.write_bytes(png.data().data())


def start_qt() -> QApplication:
    # Handing card-sized fills to other threads costs Qt more than it saves, most of all when the
    # solver has a core.
    os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
    qInstallMessageHandler(partial(_leave_if_fatal, []))
    QLoggingCategory.setFilterRules("qt.core.library.debug=true")  # it names a missing library
    application = QApplication(sys.argv[:1])
    QLoggingCategory.setFilterRules("")
    qInstallMessageHandler(None)
    application.setApplicationName("Canfield")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName("canfield-solitaire")
    application.setWindowIcon(QIcon(str(RESOURCES / "icons" / "canfield.svg")))
    return application


def _leave_if_fatal(log: list[str], kind: QtMsgType, _: QMessageLogContext, message: str) -> None:
    """Qt aborts when it finds no screen; say why instead."""
    if not message.endswith("loaded library"):
        log.append(message)
    if kind == QtMsgType.QtFatalMsg:
        start_failure.report(start_failure.cause_in_qt_log(log))
        os._exit(1)
