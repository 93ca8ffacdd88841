"""What the panel is made of."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLabel, QWidget

from canfield.engine.game import Change
from canfield.window.offer import Offer
from canfield.window.widgets.theme import Theme


class Section(QWidget):
    """Lays itself out, so that the panel can try smaller text until everything fits."""

    def arrange(self, theme: Theme, width: int) -> int:
        """Returns the height that it takes."""
        raise NotImplementedError


class Tool(Section):
    """A section with controls of its own, which stays until it is closed. One shows at a time."""

    extra_height = 0.0
    """How many more ems than a notice it wants, even if the cards have to shrink."""
    cramped = False
    """Set when it does not fit even in the smallest text: it should leave out what it can."""

    @property
    def main_offer(self) -> Offer | None:
        """What Enter does instead of playing a card. Emit `Panel.tool_changed` when it changes."""
        return None

    def follow(self, change: Change) -> None:
        """Catch up with the game, before or after the table does."""

    def draw_on_table(self) -> None:
        """The table has just caught up, and has dropped what was drawn on it."""

    def hint(self) -> None:
        """Answer Hint, for a tool whose side game can be played."""

    def handle_key(self, event: QKeyEvent) -> bool:
        """Act on a key that the table had no use for, and say whether it did."""
        return False

    def leave(self) -> None:
        """Close, as Esc does."""
        raise NotImplementedError


def paragraph(parent: QWidget, text: str = "") -> QLabel:
    label = QLabel(parent, wordWrap=True, textFormat=Qt.TextFormat.PlainText)
    label.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
    label.setText(text)
    return label


def place_paragraph(label: QLabel, left: int, top: int, width: int) -> int:
    """Returns where it ends. An empty one takes no room."""
    height = label.heightForWidth(width) if label.text() else 0
    label.setGeometry(left, top, width, height)
    return top + height
