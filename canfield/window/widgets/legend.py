"""What the colours of a picture stand for."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from canfield.window.widgets.text import Style, Text


class Legend(Text):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Style.CAPTION)
        self.names: list[str] = []
        self.setTextFormat(Qt.TextFormat.RichText)

    def explain(self, *entries: tuple[str, str, str]) -> None:
        """Each is a sign, its colour and its meaning."""
        self.names = [name for _, _, name in entries]
        samples = (
            f'<b style="color: {colour}">{sign}</b>' + escape(f" {name}").replace(" ", "&nbsp;")
            for sign, colour, name in entries
        )
        self.say(" &nbsp; ".join(samples))
