"""The widget that shows the table and receives the player's input."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPoint, QRect, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTouchEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsView, QWidget

from canfield.engine.game import Change, Game
from canfield.rules import Move, Pile
from canfield.table.geometry import Geometry, PanelNeeds
from canfield.table.input.card_mover import CardMover
from canfield.table.input.keyboard import ARROWS, ENTER_KEYS, Keyboard
from canfield.table.input.pointer import Pointer
from canfield.table.input.touch import Touch, is_from_a_finger
from canfield.table.items.card_layer import CardItem
from canfield.table.scene import TableScene


class TableView(QGraphicsView):
    """One scene unit is one pixel of the view: nothing is ever scaled to fit.

    Keys that it has no use for go on to the window.
    """

    first_painted = Signal()
    clicked_while_watching = Signal()

    def __init__(self, parent: QWidget, panel_needs: Callable[[], PanelNeeds]) -> None:
        """`panel_needs` says how much room to leave for the panel."""
        super().__init__(parent)
        self.table_scene = TableScene(self)
        self.mover = CardMover(self.table_scene)
        self.keyboard = Keyboard(self.table_scene, self.mover)
        self.watching = False
        """Whether the game is only there to be looked at."""
        self.leaves_enter_to_window: Callable[[], bool] = lambda: False
        self._pointer = Pointer(self.table_scene, self.mover)
        self._touch = Touch(self._pointer)
        self._panel_needs = panel_needs
        self._mirrored = False
        self._painted = False
        self.mover.carrying_changed.connect(self._preview)
        self.first_painted.connect(self._guard_exposures, Qt.ConnectionType.QueuedConnection)
        self.keyboard.cursor_shown_or_hidden.connect(self._preview)
        # Our own: given a widget that Qt made, PySide loads every widget class to find its type.
        viewport = QWidget()
        self.setViewport(viewport)
        viewport.setAcceptDrops(False)
        viewport.setAutoFillBackground(False)
        viewport.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        viewport.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        viewport.ungrabGesture(Qt.GestureType.PanGesture)  # the table does not scroll
        viewport.setMouseTracking(True)
        self.setScene(self.table_scene)
        self.setInteractive(False)
        self.setAcceptDrops(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_game(self, game: Game, change: Change, *, watching: bool = False) -> None:
        """Catch up with a game. The view must have been given one before it is shown."""
        self.watching = watching
        if watching:
            self.keyboard.hide()
        self.table_scene.show_game(game, change)
        self.mover.put_back()  # not before, or a dropped card would start back to its old pile
        self.keyboard.follow_change()

    def show_move(self, move: Move, *, mistake: bool = False) -> None:
        """Draw a move on the table. The keyboard's frame gives way, and waits on its cards."""
        self.mover.put_back()
        self.table_scene.skip_ahead()
        self.keyboard.wait_at(move.source, move.size)
        self.table_scene.highlight_move(move, mistake=mistake)

    def want_strip(self, wanted: bool) -> None:
        self.table_scene.want_strip(wanted)
        self.keyboard.refresh()

    def set_mirrored(self, mirrored: bool) -> None:
        self._mirrored = mirrored
        self.fit()

    def fit(self) -> None:
        """Lay the table out again, if anything that decides its geometry has changed."""
        if not self.isVisible():
            return
        size, rules = QSizeF(self.size()), self.table_scene.game.rules
        wanted = size, self.devicePixelRatioF(), self._mirrored, rules, self._panel_needs()
        if wanted != self.table_scene.geometry.made_from:
            self.table_scene.set_geometry(Geometry(*wanted))

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.DevicePixelRatioChange):
            self.fit()
        return super().event(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QTouchEvent):
            event.setAccepted(is_from_a_finger(event))
            if event.isAccepted():
                self._on_touch(event)
            return True
        if isinstance(event, QMouseEvent) and is_from_a_finger(event):
            return True  # Windows repeats each touch as mouse events
        return super().viewportEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        first, self._painted = not self._painted, True
        if first:  # only now is the size sure: a maximised window is shown at its normal one
            self.table_scene.paint_now()
        super().paintEvent(event)
        if first:
            self.first_painted.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()
        super().resizeEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._press(event, second_click=False)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._press(event, second_click=True)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.keyboard.note_pointer_at(event.position())
        if self._touch.pressing:
            return
        if event.buttons():
            self._pointer.move(event.position())
        else:  # the release went to another window
            self._pointer.cancel()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and not self._touch.pressing:
            self._pointer.release(event.position())

    def wheelEvent(self, event: QWheelEvent) -> None:
        """The table does not scroll."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        scene, key = self.table_scene, event.key()
        if event.isAutoRepeat() and key not in ARROWS:  # a held key plays once
            return
        in_strip = self.keyboard.strip_place is not None
        busy = in_strip or self.mover.held
        for_a_button = key in ENTER_KEYS and self.leaves_enter_to_window() and not busy
        finishing = scene.celebrating and not scene.celebration.running
        if self.watching or (for_a_button and not finishing):
            event.ignore()
        elif scene.celebrating:
            scene.skip_ahead()
        elif key == Qt.Key.Key_Escape and self.mover.held:
            self.mover.put_back()
            self.keyboard.refresh()
        elif key == Qt.Key.Key_Escape and in_strip:
            self.keyboard.leave_strip()
        else:
            event.setAccepted(self.keyboard.press(event))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.mover.put_back()
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.keyboard.hide()  # the keys now go to a button
        self.keyboard.refresh()
        super().focusOutEvent(event)

    def _guard_exposures(self) -> None:
        _ExposureGuard(self)

    def _preview(self) -> None:
        held = self.mover.held
        pile = held.pile if held and self.mover.carrying else self.keyboard.selected
        self.table_scene.preview_without_waste_card(pile is Pile.WASTE)

    def _on_touch(self, event: QTouchEvent) -> None:
        if event.type() != QEvent.Type.TouchBegin:
            self._touch.follow(event)
        elif self._takes_a_press():
            self._touch.begin(event)

    def _press(self, event: QMouseEvent, *, second_click: bool) -> None:
        self._touch.cancel()
        if not self._takes_a_press():
            return
        if event.button() == Qt.MouseButton.LeftButton:
            wobble = QApplication.startDragDistance()
            self._pointer.press(event.position(), wobble, second_click=second_click)
        else:
            self._pointer.press_other_button(right=event.button() == Qt.MouseButton.RightButton)

    def _takes_a_press(self) -> bool:
        self.keyboard.hide()
        if self.watching:
            self.clicked_while_watching.emit()
        return not self.watching


class _ExposureGuard(QObject):
    """Keeps pieces of moving cards from staying on the felt when the window is uncovered.

    Qt notes what has moved in a queued call, and a paint makes it forget where items were. The
    paint that the system asks for, as when a menu closes, does not wait for that call.
    """

    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self._scene = view.table_scene
        view.window().windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Expose:
            QCoreApplication.sendPostedEvents(self._scene, QEvent.Type.MetaCall)
        return False


class CarriedCards(QWidget):
    """Shows carried cards above the panel, which lies over the view, where the two overlap."""

    def __init__(self, view: TableView, panel: QWidget) -> None:
        super().__init__(view.parentWidget())
        self._view, self._panel = view, panel
        self._items: list[CardItem] = []
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        view.table_scene.cards.carried.connect(self._follow)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.translate(QPoint(self._view.pos() - self.pos()))
            for item in self._items:
                item.paint_elsewhere(painter)

    def _follow(self, items: list[CardItem]) -> None:
        self._items, area = items, QRect()
        for item in items:
            area |= item.childrenBoundingRect().translated(item.pos()).toAlignedRect()
        overlap = area.translated(self._view.pos()) & self._panel.geometry()
        self.setGeometry(overlap)
        self.setHidden(overlap.isEmpty())
        self.update()
