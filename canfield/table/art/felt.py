"""The cloth on the table, and the soft shadow of a card on it.

Both are made of rings, since PySide takes longer to load `QGradient` than to paint them.
"""

from functools import cache
from math import ceil
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen, QTransform, qRgba

from canfield.table.art.blank import CORNER, antialiased, fill
from canfield.table.art.look import Look

# The inks of what is written on and around the cloth.
CREAM = "#f8f2e0"
GOLD = "#e9c878"

_COLOURS = {"green": "#1f6b47", "blue": "#245584", "burgundy": "#6e2435", "slate": "#414b55"}
_LIGHT_SIZE = 160
_GRAIN_SIZE = 192
_LIGHT_RINGS = 64


def table_colour(look: Look) -> QColor:
    """The flat mid tone of the cloth."""
    return QColor(_COLOURS[look.table])


def paint_felt(painter: QPainter, rect: QRectF, look: Look) -> None:
    """Cover `rect` with cloth, lit from a little above its centre."""
    painter.save()
    # Stretching a small picture is several times faster than a full-size gradient. Neighbouring
    # pixels differ so little that it needs no smoothing: the grain hides the steps.
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.drawImage(rect, _lit_cloth(table_colour(look)))
    # One grain to a device pixel is both the finest and the fastest.
    grain = QBrush(_grain())
    to_device = painter.deviceTransform()
    grain.setTransform(QTransform.fromScale(1 / to_device.m11(), 1 / to_device.m22()))
    fill(painter, rect, grain)
    painter.restore()


def _lit_cloth(colour: QColor) -> QImage:
    image = QImage(_LIGHT_SIZE, _LIGHT_SIZE, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.setPen(Qt.PenStyle.NoPen)
        for ring in range(_LIGHT_RINGS, 0, -1):
            out = ring / _LIGHT_RINGS
            brightness = 114 - 56 * out**2 if out < 0.5 else 100 - 67 * (out - 0.5)
            painter.setBrush(colour.lighter(round(brightness)))
            radius = 0.8 * out * _LIGHT_SIZE
            painter.drawEllipse(QPointF(0.5, 0.4) * _LIGHT_SIZE, radius, radius)
    return image


@cache
def _grain() -> QImage:
    """A tile of faint light and dark specks."""
    noise = Random(0).randbytes(_GRAIN_SIZE**2)
    tile = QImage(noise, _GRAIN_SIZE, _GRAIN_SIZE, QImage.Format.Format_Indexed8)
    dark = [qRgba(0, 0, 0, alpha) for alpha in range(16)]
    light = [qRgba(255, 255, 255, alpha // 2) for alpha in range(16)]
    tile.setColorTable((dark + light) * 8)
    return tile.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def paint_shadow(painter: QPainter, rect: QRectF, blur: float, opacity: float) -> None:
    """Paint the shadow of the card `rect`: `opacity` under it, and nothing `blur` beyond it."""
    radius, rings = CORNER * rect.width(), ceil(blur * painter.deviceTransform().m11())
    black = QColor(Qt.GlobalColor.black)
    with antialiased(painter):
        painter.setOpacity(opacity)
        painter.setBrush(black)
        painter.drawRoundedRect(rect, radius, radius)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for ring in range(rings):
            share = (ring + 0.5) / rings
            out = share * blur
            painter.setOpacity(opacity * (1 - share) ** 3 * (1 + 2 * share))
            painter.setPen(QPen(black, blur / rings))
            painter.drawRoundedRect(rect.adjusted(-out, -out, out, out), radius + out, radius + out)
