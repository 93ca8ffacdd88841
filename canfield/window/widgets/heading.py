"""The first line of a notice or a tool: its title, and the button that closes it."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from canfield.window.widgets.felt_button import Emphasis, FeltButton
from canfield.window.widgets.layouts import row
from canfield.window.widgets.text import Style, Text


class Heading(QWidget):
    def __init__(self, parent: QWidget, close: Callable[[], object]) -> None:
        super().__init__(parent)
        self.title = Text(self, Style.TITLE)
        self.close_button = FeltButton(self, close, Emphasis.FLAT, "close")
        self.setLayout(row(self.title, self.close_button))

    def write(self, title: str, closing: str) -> None:
        self.title.say(title)
        self.close_button.write(closing)
