"""Shows the winning line on a copy of the game, so that the player's own stays as it was."""

from collections.abc import Sequence

from PySide6.QtGui import QKeyEvent

from canfield.engine.session import Session
from canfield.engine.side_game import SideGame
from canfield.language import tr
from canfield.rules import Move
from canfield.window.button_spec import ButtonSpec
from canfield.window.panel.playback_controls import PlaybackControls
from canfield.window.side_game_tool import SideGameTool
from canfield.window.table_area import TableArea
from canfield.window.widgets.button_row import ButtonRow
from canfield.window.widgets.layouts import column
from canfield.window.widgets.text import Style, Text
from canfield.wording.names import move_in_words


class SolutionPlayback(SideGameTool):
    replaces_figures = True

    def __init__(self, session: Session, area: TableArea, line: Sequence[Move]) -> None:
        super().__init__(session, area, SideGame.continuing(session.own_game.link, line))
        self.shown.is_solution, self.shown.way_back = True, self.leave
        self.progress, self.transport = (
            Text(self, Style.TITLE),
            PlaybackControls(self, session, self.shown),
        )
        self.offers, self.words = ButtonRow(self), Text(self)
        # The words come last: their length changes at each move, and the buttons must stay still.
        self.setLayout(column(self.progress, self.transport, self.offers, self.words))
        area.view.clicked_while_watching.connect(self.transport.toggle)

    @property
    def main_offer(self) -> ButtonSpec:
        return ButtonSpec(tr("Let me try"), self.leave)

    def start(self) -> None:
        super().start()
        self.transport.set_playing(True)

    def refresh(self) -> None:
        game = self.shown
        done, total = game.cursor - game.first_ply, len(game.moves) - game.first_ply
        self.progress.say(tr("Solution: {place} of {count}").format(place=done, count=total))
        self.transport.refresh()
        self.offers.offer([self.main_offer, ButtonSpec(tr("Go on from here"), self._take_over)])
        self.offers.buttons[1].setEnabled(0 < done < total)
        if game.can_redo:
            self.words.say(move_in_words(game.position, game.moves[game.cursor]))
        else:
            self.words.say(tr("That is how it is won."))

    def draw_on_table(self) -> None:
        if self.on_the_table and self.shown.can_redo:
            self._area.view.table_scene.highlight_move(self.shown.moves[self.shown.cursor])

    def handle_key(self, event: QKeyEvent) -> bool:
        return self.transport.handle_key(event)

    def _take_over(self) -> None:
        self.leave()
        self._session.take_over(self.shown.moves[self.shown.first_ply : self.shown.cursor])
