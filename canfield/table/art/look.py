"""The choices a player has about the artwork, and the size of the text around it."""

from functools import cache
from typing import NamedTuple

from PySide6.QtGui import QFont, QFontInfo
from PySide6.QtWidgets import QApplication

from canfield.language import DEFAULT_LANGUAGE

TABLES = ("green", "blue", "burgundy", "slate")
BACKS = ("blue", "red", "green", "plum")


class Look(NamedTuple):
    table: str = "green"
    back: str = "blue"
    four_colours: bool = False
    large_indices: bool = False
    rank_letters: tuple[str, ...] = ("A", "V", "D", "R")
    """The indices of the ace, the jack, the queen and the king."""
    language: str = DEFAULT_LANGUAGE
    """That of the captions on the felt."""


def system_text_size() -> int:
    """In pixels."""
    return _pixel_size(QApplication.font())


@cache
def _pixel_size(font: QFont) -> int:
    return QFontInfo(font).pixelSize()


def readable_font(pixels: float) -> QFont:
    """Never smaller than the system's own."""
    font = QApplication.font()
    font.setPixelSize(max(system_text_size(), round(pixels)))
    return font
