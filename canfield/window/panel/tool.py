"""What opens in the panel and stays until it is closed. One shows at a time."""

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from canfield.engine.game import Change
from canfield.window.widgets.buttons import ButtonSpec


class Tool(QWidget):
    replaces_figures = False
    """Whether it needs their room."""

    @property
    def main_offer(self) -> ButtonSpec | None:
        """What Enter does instead of playing a card."""
        return None

    def refresh(self) -> None:
        """Write its texts, in the current language."""
        raise NotImplementedError

    def follow(self, change: Change) -> None:
        """Catch up with the game, before or after the table does."""
        raise NotImplementedError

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
