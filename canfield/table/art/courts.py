"""The jacks, queens and kings: half a figure, painted twice."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QTransform

from canfield.rules.cards import JACK, KING, QUEEN, Card
from canfield.table.art.blank import (
    BLEED,
    WIDTH,
    outline,
    paint_drawing,
    trim_to_panel,
    turn_upside_down,
)

_NAMES = {JACK: "jack", QUEEN: "queen", KING: "king"}
# Where the two halves meet on a black card; red cards lean the other way.
_WAISTS = {
    JACK: "M5 155 L245 195",
    QUEEN: "M5 170 C55 148 90 160 125 175 C160 190 195 202 245 180",
    KING: "M5 175 H245",
}
# Below this many pixels the ink lines are far thinner than one, and Qt draws those roughly.
_SMALL_WIDTH = 160


def paint_court(painter: QPainter, card: Card) -> None:
    half, image_to_grid = _render_half(card, painter.deviceTransform())
    # The second half covers the first up to the waist, so no pixel is left between them.
    painter.save()
    _copy(painter, half, image_to_grid)
    turn_upside_down(painter)
    painter.setClipPath(_above_waist(card), Qt.ClipOperation.IntersectClip)
    _copy(painter, half, image_to_grid)
    painter.restore()
    trim_to_panel(painter)


def _render_half(card: Card, to_device: QTransform) -> tuple[QImage, QTransform]:
    """Render on the device's own pixels: a copy is then as sharp as the drawing, and faster."""
    pixels = to_device.mapRect(BLEED).toAlignedRect()
    to_image = to_device * QTransform.fromTranslate(-pixels.x(), -pixels.y())
    oversampling = 2 if pixels.width() < _SMALL_WIDTH else 1
    image = QImage(pixels.size() * oversampling, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.scale(oversampling, oversampling)
        painter.setTransform(to_image, True)
        painter.setClipRect(BLEED)
        paint_drawing(painter, f"courts/{_NAMES[card.rank]}-of-{card.suit.name.lower()}")
    image = image.scaled(
        pixels.size(),
        Qt.AspectRatioMode.IgnoreAspectRatio,
        Qt.TransformationMode.SmoothTransformation,
    )
    return image, to_image.inverted()[0]


def _copy(painter: QPainter, image: QImage, image_to_grid: QTransform) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
    painter.setTransform(image_to_grid, True)
    painter.drawImage(0, 0, image)
    painter.restore()


def _above_waist(card: Card) -> QPainterPath:
    region = outline(f"{_WAISTS[card.rank]} V0 H5 Z")
    return QTransform(-1, 0, 0, 1, WIDTH, 0).map(region) if card.red else region
