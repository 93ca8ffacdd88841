"""The cloth under everything."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsScene

from canfield.table.art import Look
from canfield.table.geometry import Geometry
from canfield.table.items.card_item import pixmap_item
from canfield.table.pictures import felt_picture

RESIZE_REST_MS = 90
_Z = -3


class Felt(QObject):
    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(scene)
        self._item = pixmap_item()
        self._item.setZValue(_Z)
        scene.addItem(self._item)
        self._wanted: tuple[Geometry, Look] | None = None
        self._rest = QTimer(self, singleShot=True, interval=RESIZE_REST_MS)
        self._rest.timeout.connect(self._paint)

    def show(self, geometry: Geometry, look: Look) -> None:
        """Stretched until a resize rests: painting at each step would make the edge drag."""
        before, self._wanted = self._wanted, (geometry, look)
        if before is None or before[1].table != look.table:
            self._paint()
        elif (before[0].size, before[0].pixel_ratio) != (geometry.size, geometry.pixel_ratio):
            old, new = self._item.pixmap().deviceIndependentSize(), geometry.size
            self._item.setTransform(
                QTransform.fromScale(new.width() / old.width(), new.height() / old.height())
            )
            self._rest.start()

    def settle(self) -> None:
        if self._rest.isActive():
            self._paint()

    def _paint(self) -> None:
        assert self._wanted
        geometry, look = self._wanted
        self._rest.stop()
        self._item.setPixmap(felt_picture(geometry.size, geometry.pixel_ratio, look))
        self._item.resetTransform()
