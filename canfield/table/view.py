"""The widget that shows the table and receives the player's input."""

from PySide6.QtCore import QEvent, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from canfield.engine.game import Game
from canfield.table.geometry import Geometry
from canfield.table.input.hand import Hand
from canfield.table.input.keyboard import Keyboard
from canfield.table.input.pointer import Pointer
from canfield.table.scene import TableScene

_ARROWS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)


class TableView(QGraphicsView):
    """One scene unit is one pixel of the view: nothing is ever scaled to fit."""

    first_painted = Signal()

    def __init__(self, game: Game, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.table_scene = TableScene(game, self)
        self.hand = Hand(self.table_scene)
        self.keyboard = Keyboard(self.table_scene, self.hand)
        self._pointer = Pointer(self.table_scene, self.hand)
        self._mirrored = False
        self._painted = False
        # Our own: given a widget that Qt made, PySide loads every widget class to find its type.
        viewport = QWidget()
        self.setViewport(viewport)
        viewport.setAcceptDrops(False)
        viewport.setAutoFillBackground(False)
        viewport.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setScene(self.table_scene)
        self.setInteractive(False)
        self.setAcceptDrops(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def set_mirrored(self, mirrored: bool) -> None:
        self._mirrored = mirrored
        self._fit()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.DevicePixelRatioChange):
            self._fit()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._painted:
            self._painted = True
            self.first_painted.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.keyboard.hide()
        self._pointer.press(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._pointer.press(event, second_click=True)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointer.move(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._pointer.release(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """The table does not scroll."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat() and event.key() not in _ARROWS:  # a held key plays once
            return
        if self.table_scene.celebrating:
            self.table_scene.end_celebration()
        elif event.key() == Qt.Key.Key_Escape and self.hand.held:
            self.hand.put_back()
            self.keyboard.refresh()
        else:
            event.setAccepted(self.keyboard.press(event))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.hand.put_back()
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.keyboard.hide()  # the keys now go to a button
        self.keyboard.refresh()
        super().focusOutEvent(event)

    def _fit(self) -> None:
        old = self.table_scene.geometry
        wanted = (QSizeF(self.size()), self.devicePixelRatioF(), self._mirrored)
        if self.isVisible() and wanted != (old.size, old.pixel_ratio, old.mirrored):
            self.table_scene.set_geometry(Geometry(*wanted))
