"""The SVG drawings in `resources/art`, each read on first use."""

from functools import cache

from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from canfield.paths import RESOURCES


def paint_drawing(painter: QPainter, name: str) -> None:
    """Paint a drawing where its `viewBox` lies on the card's grid."""
    renderer = _renderer(name)
    renderer.render(painter, renderer.viewBoxF())


@cache
def _renderer(name: str) -> QSvgRenderer:
    return QSvgRenderer(str(RESOURCES / "art" / f"{name}.svg"))
