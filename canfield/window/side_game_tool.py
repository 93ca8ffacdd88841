"""What the tools share that put a game of their own on the table."""

from PySide6.QtCore import Signal

from canfield.engine.game import Change
from canfield.engine.session import Session
from canfield.engine.side_game import SideGame
from canfield.window.panel.tool import Tool
from canfield.window.table_area import TableArea


class SideGameTool(Tool):
    """It closes as soon as another game takes the table."""

    said = Signal(str)
    """For screen readers."""

    def __init__(self, session: Session, area: TableArea, game: SideGame) -> None:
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
