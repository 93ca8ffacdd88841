"""A player who uses a real window through real input events."""

import time
from functools import cache

from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest

from canfield.language import tr
from canfield.rules import Pile
from canfield.rules.moves import DRAW
from canfield.table.geometry import Spot
from canfield.window.launch.launch_request import LaunchRequest, answer_launch
from canfield.window.main_window import MainWindow
from canfield.window.notices.board import Topic

LEFT = Qt.MouseButton.LeftButton
NO_MODIFIER = Qt.KeyboardModifier.NoModifier


@cache
def touch_screen():
    return QTest.createTouchDevice()


def wait(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop, loop.quit)
    loop.exec()


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        wait(2)


class Player:
    def __init__(self, window):
        self.window, self.session, self.view = window, window.session, window.view
        self.table = window.view.table_scene
        self.handle = window.windowHandle()
        self.gone = False

    @classmethod
    def at_new_window(cls, folder, link=None, size=(1000, 700), language=None, **preferences):
        window = MainWindow(folder, language)
        window.settings.change(**{"welcomed": True, "new_game_kind": "random", **preferences})
        if size:
            window.resize(*size)
        window.new_games.begin(link, None)
        window.show()
        window.activateWindow()
        assert QTest.qWaitForWindowExposed(window)
        player = cls(window)
        player.settle()
        return player

    def quit(self):
        if not self.gone:
            self.gone = True
            self.window.close_anyway()
            self.window.deleteLater()
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    # What the player sees

    @property
    def game(self):
        return self.session.game

    @property
    def tool(self):
        return self.window.panel.tool

    @property
    def hint(self):
        return self.table.move_highlight.hint.rects

    @property
    def figures(self):
        cells = self.window.panel.figures.cells
        return {name: it.value.text().replace("\u00a0", " ") for name, it in cells.items()}

    @property
    def words(self):
        return self.window.panel.messages.remark.text().replace("\u00a0", " ")

    @property
    def dialog(self):
        return self.window.handlers.dialogs.current

    @property
    def is_told_blocked(self):
        return tr("This game is blocked") in self.notice_words()

    @property
    def is_told_lost(self):
        return self.notice_words().startswith(tr("This game is lost"))

    def notice(self, topic=Topic.POSITION):
        view = self.window.panel.messages.notice_view
        return view if view and view.topic is topic else None

    def notice_words(self, topic=Topic.POSITION):
        notice = self.notice(topic) and self.notice(topic).notice
        return f"{notice.title}\n{notice.text}".replace("\u00a0", " ") if notice else ""

    def offers(self, topic=Topic.POSITION):
        """A notice's buttons, by their text."""
        notice = self.notice(topic)
        return {it.text(): it for it in notice.offers.buttons} if notice else {}

    def tool_offers(self):
        return {it.text(): it for it in self.tool.offers.buttons}

    def item(self, pile, size=1):
        return self.table.cards.items[self.game.position.cards(pile)[-size]]

    def outline(self, pile, size=1):
        return self.table.geometry.outline(self.game.position, Spot(pile, size))

    def point(self, pile, size=1):
        """A point of the window on a card, near the corner that shows in any fan."""
        corner = self.table.geometry.grip(self.game.position, Spot(pile, size)).topLeft()
        inside = QPointF(0.15, 0.05) * self.table.geometry.card.width()
        return self.view.mapTo(self.window, (corner + inside).toPoint())

    def seen_point(self, name):
        """A point of the window on a card of the strip, named as in "TC"."""
        place = [str(it.card) for it in self.table.strip.cards].index(name)
        return self.view.mapTo(self.window, self.table.strip.areas[place].center().toPoint())

    def settle(self):
        QCoreApplication.processEvents()
        self.table.settle()
        self.wait_for_layouts()
        self.table.settle()  # text of a new size leaves the table another height

    def wait_for_layouts(self):
        self.window.area.fit_text()
        for _ in range(6):  # each round reaches one level further up
            QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)

    def wait_for_solver(self):
        """Until no job is left, nor any that the last one gives rise to."""
        wait_until(lambda: not (self.session.jobs.pending or wait(2) or self.session.jobs.pending))

    def check_table(self):
        """Once all is still, every card item is where the position says."""
        self.settle()
        position, geometry = self.game.position, self.table.geometry
        assert geometry.size.toSize() == self.view.size()
        room = geometry.panel.toRect().translated(self.view.pos())
        assert room.contains(self.window.panel.geometry())
        assert self.view.mover.held is None
        assert not self.view.mover.targets.rects
        for pile in position.rules.piles:
            items = [self.table.cards.items[card] for card in position.cards(pile)]
            for item, place in zip(items, geometry.placements(position, pile), strict=True):
                assert (item.pos(), item.zValue()) == (place.corner, place.depth), item.card
                assert item.turn == place.face_up, item.card
                assert item.isVisible() != place.covered, item.card
                if item.isVisible():
                    assert item.pixmap.cacheKey() == self.table.pictures.side(item.shown).cacheKey()
                    size = geometry.small_card if place.small else geometry.card
                    assert item.pixmap.size() == (size * geometry.pixel_ratio).toSize()

    # What the player does

    def press(self, point):
        QTest.mousePress(self.handle, LEFT, NO_MODIFIER, point)

    def move(self, point):
        QTest.mouseMove(self.handle, point)

    def release(self, point):
        QTest.mouseRelease(self.handle, LEFT, NO_MODIFIER, point)

    def click(self, pile, size=1):
        QTest.mouseClick(self.handle, LEFT, NO_MODIFIER, self.point(pile, size))

    def click_seen(self, name):
        QTest.mouseClick(self.handle, LEFT, NO_MODIFIER, self.seen_point(name))

    def double_click(self, pile, size=1):
        QTest.mouseDClick(self.handle, LEFT, NO_MODIFIER, self.point(pile, size))

    def click_on(self, widget):
        QTest.mouseClick(widget, LEFT)

    def lift(self, pile, size=1):
        """Begin a drag, and return where the pointer is."""
        start = self.point(pile, size)
        self.press(start)
        self.move(start + QPoint(30, 60))
        return start + QPoint(30, 60)

    def drag(self, start, end):
        self.press(start)
        self.move((start + end) / 2)
        self.move(end)
        self.release(end)

    def touch(self, **fingers):
        """One touch event, as in `touch(first=("stationary",), second=("press", point))`."""
        event = QTest.touchEvent(self.handle, touch_screen(), False)
        for name, (action, *point) in fingers.items():
            finger = ("first", "second").index(name)
            if point:
                getattr(event, action)(finger, *point, self.handle)
            else:
                event.stationary(finger)
        event.commit()

    def swipe(self, start, end):
        for step in (
            ("press", start),
            ("move", (start + end) / 2),
            ("move", end),
            ("release", end),
        ):
            self.touch(first=step)

    def play(self, move, finger=False):
        start = self.point(move.source, move.size)
        end = start if move == DRAW else self.point(self.game.position.landing(move))
        (self.swipe if finger else self.drag)(start, end)

    def ask(self, keys):
        """Press a key that asks for a hint, and wait for the answer."""
        self.window.board.say("")
        self.keys(keys)
        wait_until(lambda: self.words[-1:] not in "…" or (self.game.is_blocked and self.notice()))

    def draw(self):
        self.click(Pile.STOCK)

    def keys(self, *names):
        for name in names:
            key = QKeySequence(name)[0]
            QTest.keyClick(self.handle, key.key(), key.keyboardModifiers())

    def launch_again(self, link=None, **request):
        """What the window gets from a second launch, without the second process."""
        answer_launch(self.window, LaunchRequest(link, **request).encode())

    def keys_at_once(self, *names):
        """Faster than any answer: nothing else gets a turn between these keys."""
        for name in names:
            key = QKeySequence(name)[0]
            shortcuts = (
                it
                for it in self.window.findChildren(QAction)
                if name in map(QKeySequence.toString, it.shortcuts())
            )
            if action := next(shortcuts, None):
                action.trigger()
            else:
                press = QKeyEvent(QEvent.Type.KeyPress, key.key(), key.keyboardModifiers())
                QCoreApplication.sendEvent(self.view, press)

    def open_lesson(self, name):
        self.window.handlers.open_lesson(name)

    def choose(self, do):
        """Pick a menu entry, if it is enabled."""
        self.window.menu_actions[do].trigger()
