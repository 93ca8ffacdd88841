"""The cloth under everything."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsScene

from canfield.table.art import Look
from canfield.table.geometry import Geometry
from canfield.table.items.card_item import pixmap_item
from canfield.table.pictures import blank_felt, paint_felt_in_bands

RESIZE_REST_MS = 150
_Z = -3


class Felt(QObject):
    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(scene)
        self._item = pixmap_item()
        self._item.setZValue(_Z)
        scene.addItem(self._item)
        self._wanted: tuple[Geometry, Look] | None = None
        self._steps: Iterator[None] = iter(())
        self._painter = QTimer(self, singleShot=True)
        self._painter.timeout.connect(self._paint_further)

    def show(self, geometry: Geometry, look: Look) -> None:
        """Stretched until a resize rests: painting at each step would make the edge drag."""
        before, self._wanted = self._wanted, (geometry, look)
        if before is None or before[1].table != look.table:
            self._steps = self._painting_steps(geometry, look)
            self.settle()
        elif (before[0].size, before[0].pixel_ratio) != (geometry.size, geometry.pixel_ratio):
            old, new = self._item.pixmap().deviceIndependentSize(), geometry.size
            self._item.setTransform(
                QTransform.fromScale(new.width() / old.width(), new.height() / old.height())
            )
            self._steps = self._painting_steps(geometry, look)
            self._painter.start(RESIZE_REST_MS)

    def settle(self) -> None:
        for _ in self._steps:
            pass

    def _paint_further(self) -> None:
        for _ in self._steps:
            self._painter.start(1)
            return

    def _painting_steps(self, geometry: Geometry, look: Look) -> Iterator[None]:
        pixmap = blank_felt(geometry.size, geometry.pixel_ratio)
        yield from paint_felt_in_bands(pixmap, look)
        self._item.setPixmap(pixmap)
        self._item.resetTransform()
