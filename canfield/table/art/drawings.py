"""The SVG drawings in `resources/art`, each read on first use."""

from functools import cache
from typing import TYPE_CHECKING

from PySide6.QtGui import QPainter

from canfield.paths import RESOURCES

if TYPE_CHECKING:
    from PySide6.QtSvg import QSvgRenderer


def paint_drawing(painter: QPainter, name: str) -> None:
    """Paint a drawing where its `viewBox` lies on the card's grid."""
    renderer = _renderer(name)
    renderer.render(painter, renderer.viewBoxF())


@cache
def _renderer(name: str) -> "QSvgRenderer":
    # Imported late, because loading the library would delay the start of the game.
    from PySide6.QtSvg import QSvgRenderer

    return QSvgRenderer(str(RESOURCES / "art" / f"{name}.svg"))
