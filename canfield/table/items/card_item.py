"""A card on the table."""

from PySide6.QtGui import QPainter, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem, QGraphicsRectItem

from canfield.rules import Card
from canfield.table.pictures import SHADOW_BLUR, CardPictures, Face

# How far the shadow falls, in card widths.
_DROP_AT_REST = 0.012
_DROP_WHEN_LIFTED = 0.07


def pixmap_item(parent: QGraphicsItem | None = None) -> QGraphicsPixmapItem:
    item = QGraphicsPixmapItem(parent)
    item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
    return item


class CardItem(QGraphicsRectItem):
    """Holds two plain pixmap items, so that no Python runs while a frame is painted."""

    def __init__(self, card: Card, pictures: CardPictures) -> None:
        super().__init__()
        self.card = card
        self.turn = 0.0
        """0 shows the back, 1 the face; in between, the card is turning over."""
        self.tight = self.small = False
        self.overlapped = False
        """Whether it lies in a column, under another card."""
        self._pictures = pictures
        self._lifted = False
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents)
        self._shadow = pixmap_item(self)
        self._side = pixmap_item(self)

    @property
    def face_up(self) -> bool:
        return self.turn > 0.5

    @property
    def shown(self) -> Face | None:
        """None while its back shows."""
        return Face(self.card, self.tight and not self.small, self.small) if self.face_up else None

    @property
    def pixmap(self) -> QPixmap:
        return self._side.pixmap()

    def paint_elsewhere(self, painter: QPainter) -> None:
        """Paint it as the scene would, with a painter whose units are the scene's."""
        for part in filter(QGraphicsItem.isVisible, (self._shadow, self._side)):
            painter.save()
            painter.setTransform(part.sceneTransform(), True)
            painter.drawPixmap(0, 0, part.pixmap())
            painter.restore()

    def set_shadow(self, visible: bool, *, lifted: bool = False) -> None:
        self._shadow.setVisible(visible and not self.small)
        self._lifted = lifted

    def refresh(self) -> None:
        """Show the right picture, at the right size, as far turned as the card is."""
        if not self.isVisible():
            return
        width = self._pictures.width_of(self.shown)
        narrowing = max(0.02, abs(2 * self.turn - 1))
        side = self._pictures.side(self.shown)
        scale = width / side.deviceIndependentSize().width()
        turning = QTransform(narrowing, 0, 0, 1, width * (1 - narrowing) / 2, 0)
        _show(self._side, side, QTransform.fromScale(scale, scale) * turning)
        drop = (_DROP_WHEN_LIFTED if self._lifted else _DROP_AT_REST) * width
        blur = SHADOW_BLUR * width
        offset = QTransform.fromTranslate(drop / 3 - blur, drop - blur)
        _show(self._shadow, self._pictures.shadow(top_only=self.overlapped), offset * turning)


def _show(item: QGraphicsPixmapItem, pixmap: QPixmap, transform: QTransform) -> None:
    if item.pixmap().cacheKey() != pixmap.cacheKey():
        item.setPixmap(pixmap)
    item.setTransform(transform)
