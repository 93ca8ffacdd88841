"""Shows the winning line on a copy of the game, so that the player's own stays as it was."""

from collections.abc import Sequence

from PySide6.QtGui import QKeyEvent, QPalette
from PySide6.QtWidgets import QLabel, QWidget

from canfield.engine.game import Change
from canfield.engine.session import Session
from canfield.engine.side_game import SideGame
from canfield.engine.wording.names import move_in_words
from canfield.language import tr
from canfield.rules import Move
from canfield.table.input.keyboard import ENTER_KEYS
from canfield.table.view import TableView
from canfield.window.panel.panel import Panel
from canfield.window.panel.section import Tool, paragraph
from canfield.window.tools.transport import Transport
from canfield.window.widgets.felt_button import Emphasis, FeltButton, arrange_in_rows
from canfield.window.widgets.theme import Theme, faded, set_colour


class SolutionPlayback(Tool):
    extra_height = 1.5

    def __init__(self, session: Session, panel: Panel, view: TableView) -> None:
        super().__init__(panel)
        self._session, self._panel, self._view = session, panel, view

    def start(self, line: Sequence[Move]) -> None:
        session = self._session
        self._game = SideGame.continuing(session.own_game.link, line)
        self._game.is_solution, self._game.way_back = True, self.leave
        session.show_side_game(self._game)
        self.words, self.progress = paragraph(self), QLabel(self)
        self._track, self._bar = (QWidget(self, autoFillBackground=True) for _ in range(2))
        self.transport = Transport(self, session, self._game)
        self.take_over_button = FeltButton(self, "", self._take_over)
        self.leave_button = FeltButton(self, "", self.leave, Emphasis.MAIN)
        self._view.clicked_while_watching.connect(self.transport.toggle)
        self._panel.open_tool(self)
        self.transport.set_playing(True)
        self.draw_on_table()

    def leave(self) -> None:
        self._panel.close_tool(self)
        if self._session.side_game is self._game:
            self._session.end_side_game()

    def handle_key(self, event: QKeyEvent) -> bool:
        if event.key() in ENTER_KEYS:
            self.leave()
            return True
        return self.transport.handle_key(event)

    def arrange(self, theme: Theme, width: int) -> int:
        game = self._game
        done, total = (
            max(0, game.cursor - self._game.first_ply),
            len(game.moves) - self._game.first_ply,
        )
        self.progress.setText(
            tr("Solution: move {place} of {count}").format(place=done, count=total)
        )
        self.words.setText(self._in_words())
        self.take_over_button.setText(tr("Go on from here"))
        self.take_over_button.setEnabled(0 < done < total)
        self.leave_button.setText(tr("Let me try"))
        theme.write(self.words, 1.05, theme.ink)
        theme.write(self.progress, 0.8, theme.gold)
        set_colour(self._track, QPalette.ColorRole.Window, faded(theme.ink, 0.2))
        set_colour(self._bar, QPalette.ColorRole.Window, theme.gold)
        # Always two lines high, so that the buttons stay under the pointer.
        top, gap = 2 * self.words.fontMetrics().lineSpacing() + 2, theme.pixels(0.35)
        self.words.setGeometry(0, 0, width, top)
        self.progress.setGeometry(0, top, width, self.progress.fontMetrics().height())
        top += self.progress.height() + 2
        self._track.setGeometry(0, top, width, theme.pixels(0.25))
        self._bar.setGeometry(0, top, width * done // total, theme.pixels(0.25))
        top += self._track.height() + gap
        self.transport.setGeometry(0, top, width, self.transport.arrange(theme, width))
        top += self.transport.height() + gap
        return arrange_in_rows([self.take_over_button, self.leave_button], theme, top, width)

    def _in_words(self) -> str:
        game = self._game
        if not game.can_redo:
            return tr("That is how it is won.")
        return move_in_words(game.position, game.moves[game.cursor])

    def _take_over(self) -> None:
        shown = self._game.moves[self._game.first_ply : self._game.cursor]
        self.leave()
        self._session.take_over(shown)

    def follow(self, change: Change) -> None:
        if self._session.side_game is self._game:
            self.transport.refresh()
            self._panel.arrange()
        else:
            self._panel.close_tool(self)

    def draw_on_table(self) -> None:
        game = self._game
        if self._session.side_game is game and game.can_redo:
            self._view.table_scene.highlight_move(game.moves[game.cursor])
