"""What opens in the panel and stays until it is closed. One shows at a time."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from canfield.engine.game import Change
from canfield.engine.session import Session
from canfield.engine.side_game import SideGame
from canfield.window.widgets.buttons import ButtonSpec

if TYPE_CHECKING:
    from canfield.window.table_area import TableArea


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


class SideGameTool(Tool):
    """Puts a game of its own on the table, and closes as soon as another takes its place."""

    said = Signal(str)
    """For screen readers."""

    def __init__(self, session: Session, area: "TableArea", game: SideGame) -> None:
        super().__init__(area.panel.content)
        self._session, self._area = session, area
        self.shown = game

    @property
    def on_the_table(self) -> bool:
        return self._session.side_game is self.shown

    def start(self) -> None:
        self._area.panel.open_tool(self)
        self._session.show_side_game(self.shown)
        self._area.view.setFocus()

    def leave(self) -> None:
        self._area.panel.close_tool(self)
        if self.on_the_table:
            self._session.end_side_game()

    def follow(self, change: Change) -> None:
        if self.on_the_table:
            self.refresh()
        else:
            self.leave()
