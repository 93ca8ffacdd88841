"""The blank card, its 250 × 350 grid, and the means of drawing on it."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPen
from PySide6.QtSvg import QSvgRenderer

from canfield.paths import RESOURCES

WIDTH, HEIGHT = 250, 350
CARD_RATIO = HEIGHT / WIDTH
CORNER = 0.06

PAPER = "#fffdf7"
_EDGE = "#8d8778"

# The framed panel in the middle of a face. Its corners step aside for the indices.
_PANEL = (
    "M62 10 H194 Q202 10 202 18 V30 Q202 48 220 48 H232 Q240 48 240 56"
    "V252 Q240 260 232 260 H214 Q196 260 196 278 V332 Q196 340 188 340"
    "H56 Q48 340 48 332 V320 Q48 302 30 302 H18 Q10 302 10 294"
    "V98 Q10 90 18 90 H36 Q54 90 54 72 V18 Q54 10 62 10 Z"
)
_GOLD = "#b5822a"
_PALE_GOLD = "#dcc48c"
_IVORY = "#fbf3df"
# How far a picture may reach: past the panel, yet clear of the card's own edge.
BLEED = QRectF(9, 9, WIDTH - 18, HEIGHT - 18)


@contextmanager
def antialiased(painter: QPainter) -> Iterator[None]:
    """Lend the painter, antialiased and without a pen, then restore it."""
    painter.save()
    try:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        yield
    finally:
        painter.restore()


@contextmanager
def blank_card(painter: QPainter, size: QSizeF, corner: float = CORNER) -> Iterator[None]:
    """Paint a blank card, and lend the painter scaled to the card's grid."""
    with antialiased(painter):
        # A whole number of device pixels keeps the edge crisp.
        pixel = 1 / (abs(painter.deviceTransform().m11()) or 1)
        edge = pixel * max(1, round(size.width() / pixel / 300))
        radius = corner * size.width() - edge / 2
        painter.setPen(QPen(QColor(_EDGE), edge))
        painter.setBrush(QColor(PAPER))
        outline = QRectF(edge / 2, edge / 2, size.width() - edge, size.height() - edge)
        painter.drawRoundedRect(outline, radius, radius)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.scale(size.width() / WIDTH, size.height() / HEIGHT)
        yield


def fill(painter: QPainter, area: QRectF, brush: QBrush | QColor) -> None:
    """As `fillRect`, whose first call has PySide load `QGradient`."""
    path = QPainterPath()
    path.addRect(area)
    painter.fillPath(path, brush)


def turn_upside_down(painter: QPainter) -> None:
    """Give the grid half a turn about the centre of the card."""
    painter.translate(WIDTH, HEIGHT)
    painter.rotate(180)


@cache
def outline(data: str) -> QPainterPath:
    """Read path data made of absolute M, L, H, V, Q, C and Z commands. The result is shared."""
    for command in "MLHVQCZ":
        data = data.replace(command, f"|{command} ")
    path = QPainterPath()
    for step in data.split("|")[1:]:
        command, *words = step.split()
        numbers = map(float, words)
        match command:
            case "M":
                path.moveTo(*numbers)
            case "L":
                path.lineTo(*numbers)
            case "H":
                path.lineTo(next(numbers), path.currentPosition().y())
            case "V":
                path.lineTo(path.currentPosition().x(), next(numbers))
            case "Q":
                path.quadTo(*numbers)
            case "C":
                path.cubicTo(*numbers)
            case "Z":
                path.closeSubpath()
    return path


def paint_drawing(painter: QPainter, name: str) -> None:
    """Paint an SVG file of `resources/art` where its `viewBox` lies on the card's grid."""
    renderer = _renderer(name)
    renderer.render(painter, renderer.viewBoxF())


@cache
def _renderer(name: str) -> QSvgRenderer:
    return QSvgRenderer(str(RESOURCES / "art" / f"{name}.svg"))


def paint_plain_panel(painter: QPainter) -> None:
    """The quiet ground that tells the pips from the suit marks of the indices."""
    panel = outline(_PANEL)
    painter.fillPath(panel, QColor(_IVORY))
    painter.strokePath(panel, QPen(QColor(_PALE_GOLD), 1))


def trim_to_panel(painter: QPainter) -> None:
    """Cover what was painted around the panel, and frame it."""
    panel = outline(_PANEL)
    surround = QPainterPath(panel)
    surround.setFillRule(Qt.FillRule.OddEvenFill)
    surround.addRoundedRect(BLEED.adjusted(-3, -3, 3, 3), 6, 6)
    painter.fillPath(surround, QColor(PAPER))
    painter.strokePath(panel, QPen(QColor(_GOLD), 1.5))
