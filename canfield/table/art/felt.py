"""The cloth on the table, and the soft shadow of a card on it."""

from functools import cache
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QGradient,
    QImage,
    QLinearGradient,
    QPainter,
    QRadialGradient,
    QTransform,
    qRgba,
)

from canfield.table.art.blank import CORNER
from canfield.table.art.look import Look

# The inks of what is written on and around the cloth.
CREAM = "#f8f2e0"
GOLD = "#e9c878"

_COLOURS = {"green": "#1f6b47", "blue": "#245584", "burgundy": "#6e2435", "slate": "#414b55"}
_LIGHT_SIZE = 160
_GRAIN_SIZE = 192
_SHADOW_STEPS = 8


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
    painter.fillRect(rect, grain)
    painter.restore()


def _lit_cloth(colour: QColor) -> QImage:
    light = QRadialGradient(QPointF(0.5, 0.4) * _LIGHT_SIZE, 0.8 * _LIGHT_SIZE)
    light.setColorAt(0, colour.lighter(114))
    light.setColorAt(0.2, colour.lighter(111))
    light.setColorAt(0.5, colour)
    light.setColorAt(1, colour.darker(150))
    image = QImage(_LIGHT_SIZE, _LIGHT_SIZE, QImage.Format.Format_RGB32)
    painter = QPainter(image)
    painter.fillRect(image.rect(), light)
    painter.end()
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
    radius = CORNER * rect.width()
    reach = radius + blur
    if reach <= 0:
        return
    core = rect.adjusted(radius, radius, -radius, -radius)
    stops = _fade(radius / reach, opacity)
    columns = ((core.left(), -reach), (core.left(), 0), (core.right(), reach))
    rows = ((core.top(), -reach), (core.top(), 0), (core.bottom(), reach))
    painter.save()
    # Antialiasing would show the seams between the nine patches.
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    for x, across in columns:
        for y, down in rows:
            patch = QRectF(x, y, across or core.width(), down or core.height()).normalized()
            if not across and not down:
                painter.fillRect(patch, _shade(opacity))
                continue
            gradient: QGradient
            if across and down:
                gradient = QRadialGradient(QPointF(x, y), reach)
            else:
                gradient = QLinearGradient(x, y, x + across, y + down)
            for position, colour in stops:
                gradient.setColorAt(position, colour)
            painter.fillRect(patch, gradient)
    painter.restore()


def _fade(start: float, opacity: float) -> list[tuple[float, QColor]]:
    """Gradient stops that fall from `opacity` at `start` to nothing at 1, with a long tail."""
    start = min(start, 0.99)
    shares = [step / _SHADOW_STEPS for step in range(_SHADOW_STEPS + 1)]
    return [
        (1 - (1 - start) * (1 - share), _shade(opacity * (1 - share) ** 3 * (1 + 2 * share)))
        for share in shares
    ]


def _shade(opacity: float) -> QColor:
    colour = QColor(Qt.GlobalColor.black)
    colour.setAlphaF(opacity)
    return colour
