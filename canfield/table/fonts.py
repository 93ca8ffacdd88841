"""Text on the felt and beside it is never smaller than the system's own."""

from PySide6.QtGui import QFont, QFontInfo
from PySide6.QtWidgets import QApplication


def system_text_size() -> int:
    """In pixels."""
    return QFontInfo(QApplication.font()).pixelSize()


def readable_font(pixels: float) -> QFont:
    font = QApplication.font()
    font.setPixelSize(max(system_text_size(), round(pixels)))
    return font
