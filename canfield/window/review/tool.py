"""Steps through a copy of a game, so that the player's own stays as it was."""

from PySide6.QtGui import QKeyEvent

from canfield.engine.game import Game
from canfield.engine.session import Session
from canfield.window.panel.section import Tool
from canfield.window.panel.transport import Transport
from canfield.window.table_area import TableArea
from canfield.window.theme import Theme


class ReviewTool(Tool):
    def __init__(self, session: Session, area: TableArea, game: Game) -> None:
        super().__init__(area.panel)
        self._session, self._panel, self.game = session, area.panel, game
        game.go_to(0)
        session.show_side_game(game)
        self.transport = Transport(self, session)
        area.view.game_shown.connect(self._follow_game)
        self._panel.open_tool(self)

    def leave(self) -> None:
        self._panel.close_tool(self)
        if self._session.side_game is self.game:
            self._session.end_side_game()

    def handle_key(self, event: QKeyEvent) -> bool:
        return self.transport.handle_key(event)

    def arrange(self, theme: Theme, width: int) -> int:
        self.transport.setGeometry(0, 0, width, self.transport.arrange(theme, width))
        return self.transport.height()

    def _follow_game(self) -> None:
        if self._session.side_game is not self.game:
            self.leave()
