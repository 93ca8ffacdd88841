"""What a press and a frame cost in the real window, up to the pixels being sent."""

import tempfile
from math import cos, sin
from pathlib import Path
from time import perf_counter, sleep

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPoint

from canfield.rules import Pile
from canfield.rules.moves import DRAW
from canfield.window.launch.application import start_qt
from tests.benchmarks.figures import report
from tests.cases import ALMOST_WON, LONG_COLUMN, WIN, link
from tests.player import Player, wait, wait_until


class FrameWatch(QObject):
    """Notes when each frame of a window has been painted and sent."""

    def __init__(self, window):
        super().__init__()
        self.ends = []
        window.installEventFilter(self)

    def eventFilter(self, window, event):
        if event.type() != QEvent.Type.UpdateRequest:
            return False
        window.event(event)
        self.ends.append(perf_counter())
        return True


def painted(player, action, *arguments):
    """Milliseconds from an action to the end of the first frame after it; none if it needs none."""
    QCoreApplication.sendPostedEvents()  # a frame that is already due answers nothing
    QCoreApplication.sendPostedEvents()
    watch, start = FrameWatch(player.window), perf_counter()
    action(*arguments)
    QCoreApplication.sendPostedEvents()  # the scene works out what has changed
    QCoreApplication.sendPostedEvents()  # the window paints it and sends it
    return [1000 * (end - start) for end in watch.ends[:1]]


def think_forever(interrupted):
    while not interrupted():
        pass


def keep_solver_busy(player):
    from tests.benchmarks.frames import think_forever  # the solver's process has another __main__

    player.session.jobs.start(think_forever, print)


def presses(player):
    costs = {"press": [], "release": []}
    for _ in range(3):
        player.session.start(link(WIN.deal))
        wait(900)
        for move in WIN.moves[:-1]:
            start = player.point(move.source, move.size)
            end = start if move == DRAW else player.point(player.game.position.landing(move))
            costs["press"] += painted(player, player.press, start)
            player.move(end)
            wait(16)
            released = painted(player, player.release, end)
            costs["release"] += released if move != DRAW else []
            wait(60)
    assert len(costs["press"]) == 3 * (len(WIN.moves) - 1), "a press had no frame"
    return costs


def dragging(player):
    player.session.start(LONG_COLUMN)
    wait(1200)
    keep_solver_busy(player)
    start, costs = player.lift(Pile.COLUMN_1, 13), []
    reach = player.view.size() / 3
    for frame in range(600):
        swing = QPoint(
            int(reach.width() * sin(frame / 20)), int(reach.height() * (cos(frame / 31) - 1) / 2)
        )
        costs += painted(player, player.move, start + swing)
        wait(8)
    assert player.view.mover.held and player.session.jobs.pending
    player.keys("Esc")
    player.release(start)
    return costs


def celebrating(player):
    player.session.start(ALMOST_WON)
    wait(900)
    player.play(WIN.moves[-1])
    wait_until(lambda: player.table.celebration.running)
    keep_solver_busy(player)
    costs = []
    while player.table.celebration.running:
        due = perf_counter() + 0.016
        costs += painted(player, player.table.animator.advance)
        sleep(max(0, due - perf_counter()))
    assert player.session.jobs.pending
    return costs


def main():
    _application = start_qt()
    for size in ((1920, 1080), (3840, 2160)):
        with tempfile.TemporaryDirectory() as folder:
            player = Player.at_new_window(Path(folder), link(1), size=size)
            wait(1000)
            name = "{}×{}".format(*size)
            for kind, costs in presses(player).items():
                report(f"{name}, {kind} to its frame", costs)
            report(f"{name}, a frame dragging 13 cards", dragging(player))
            report(f"{name}, a frame of the celebration", celebrating(player))
            player.quit()


if __name__ == "__main__":
    main()
