"""Steps through a copy of a game, so that the player's own stays as it was."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QLabel

from canfield.engine.game import Change
from canfield.engine.session import Session
from canfield.engine.side_game import SideGame
from canfield.engine.wording.review_wording import move_label
from canfield.language import tr
from canfield.rules import Move
from canfield.solver.review.report import ReviewedMove
from canfield.table.input.keyboard import ENTER_KEYS
from canfield.window.panel.section import Section, Tool
from canfield.window.table_area import TableArea
from canfield.window.tools.review.commentary import Commentary
from canfield.window.tools.review.comments import comment, variation_comment
from canfield.window.tools.review.controls import Controls
from canfield.window.tools.review.moments import better_play, stops
from canfield.window.tools.review.overview import Overview
from canfield.window.tools.transport import Transport
from canfield.window.widgets.felt_button import Emphasis, FeltButton
from canfield.window.widgets.theme import Theme

_EMS_FOR_TWO_COLUMNS = 33
_OVERVIEW_SHARE = 0.54


class ReviewTool(Tool):
    """The table shows the position before the move that is spoken of, with that move drawn."""

    extra_height = 11.0

    said = Signal(str)
    """For screen readers."""
    replay_chosen = Signal(object)
    """The link to the position that the player wants to play on from."""

    def __init__(self, session: Session, area: TableArea, game: SideGame) -> None:
        super().__init__(area.panel)
        self._session = session
        self._panel, self._view = area.panel, area.view
        self.game, self.job = game, session.solver_help.review(game, self)
        self.variation: SideGame | None = None
        """The better play, while it is on the table in place of the game."""
        session.show_side_game(game)
        self.title = QLabel(self)
        self.close_button = FeltButton(self, "", self.leave, Emphasis.FLAT, "close")
        self.overview = Overview(self, self.job, game, self.go_to)
        self.commentary = Commentary(self)
        self.transport = Transport(self, session, game, lingers=self._is_at_a_moment)
        self.controls = Controls(self, self.transport, self._toggle_variation, self._choose_replay)
        # Esc leaves the better play before it leaves the review.
        self._escape = QShortcut(QKeySequence(Qt.Key.Key_Escape), self, enabled=False)
        self._escape.activated.connect(self._toggle_variation)
        self.job.updated.connect(self._follow_job)
        self._view.clicked_while_watching.connect(self.transport.toggle)
        self._panel.open_tool(self)
        self._view.setFocus()
        self.draw_on_table()

    def leave(self) -> None:
        if self._panel.tool is not self:
            return
        self.job.stop()
        self._panel.close_tool(self)
        if self._session.side_game is self._shown:
            self._session.end_side_game()

    def go_to(self, ply: int) -> None:
        if self.variation:
            self._set_variation(None)
        self.transport.set_playing(False)
        self.transport.go_to(ply)

    def handle_key(self, event: QKeyEvent) -> bool:
        plies, here = [move.ply - 1 for move in stops(self.job.review)], self.game.cursor
        if event.key() == Qt.Key.Key_Down:
            self.go_to(next((ply for ply in plies if ply > here), len(self.game.moves)))
        elif event.key() == Qt.Key.Key_Up:
            self.go_to(next((ply for ply in reversed(plies) if ply < here), 0))
        elif event.key() in ENTER_KEYS:
            self.controls.better_button.click()
        else:
            return self.transport.handle_key(event)
        return True

    def arrange(self, theme: Theme, width: int) -> int:
        self._write()
        self.overview.cramped = self.cramped
        gap, side = theme.pixels(0.45), self.close_button.dress(theme.scaled(0.8)).height()
        two_columns = width >= theme.pixels(_EMS_FOR_TWO_COLUMNS)
        left = round(_OVERVIEW_SHARE * width) + 2 * gap if two_columns else 0
        theme.write(self.title, 1.1, theme.gold, bold=True)
        self.title.setGeometry(left, 0, width - left - side, side)
        self.close_button.setGeometry(width - side, 0, side, side)
        if two_columns:
            overview_end, top = _place(self.overview, theme, 0, 0, left - 2 * gap), side
        else:
            overview_end = top = _place(self.overview, theme, 0, side, width) + gap
        top = _place(self.commentary, theme, left, top, width - left)
        return max(overview_end, _place(self.controls, theme, left, top + gap, width - left))

    @property
    def _shown(self) -> SideGame:
        return self.variation or self.game

    @property
    def _next_move(self) -> ReviewedMove | None:
        return self.job.review.moves[self.game.cursor] if self.game.can_redo else None

    @property
    def _better_play(self) -> tuple[Move, ...]:
        return better_play(self.job.review, self._next_move) if self._next_move else ()

    def _is_at_a_moment(self) -> bool:
        return bool(self._next_move and move_label(self._next_move) and not self.variation)

    def _write(self) -> None:
        self.title.setText(tr("Review of the game"))
        self.close_button.setText(tr("Close the review"))
        self.commentary.comment = (
            variation_comment(self.variation, self.game.cursor)
            if self.variation
            else comment(self.job, self.game)
        )
        self.controls.write(
            has_better=bool(self._better_play),
            in_variation=self.variation is not None,
            won=self._shown.position.won,
        )

    def _toggle_variation(self) -> None:
        if self.variation:
            self._set_variation(None)
            return
        variation = SideGame.continuing(self.game.link, self._better_play)
        variation.way_back = self._toggle_variation
        self._set_variation(variation)

    def _set_variation(self, variation: SideGame | None) -> None:
        self.variation = variation
        self.overview.on_the_table = variation is None
        self._escape.setEnabled(variation is not None)
        self.transport.turn_to(self._shown)
        self._session.show_side_game(self._shown)
        self.transport.set_playing(variation is not None)

    def _choose_replay(self) -> None:
        self.replay_chosen.emit(self._shown.link)

    def follow(self, change: Change) -> None:
        if self._session.side_game is self._shown:
            self.transport.refresh()
            self._panel.arrange()
            self.said.emit(str(self.commentary.comment))
        else:
            self.leave()

    def draw_on_table(self) -> None:
        game, better, scene = self._shown, self._better_play, self._view.table_scene
        if self._session.side_game is game:
            move = game.moves[game.cursor] if game.can_redo else None
            scene.compare_moves(*((better[0], move) if better and not self.variation else (move,)))

    def _follow_job(self) -> None:
        self.draw_on_table()
        self._panel.arrange()
        if not self.job.running:
            self.said.emit(self.overview.summary.text())


def _place(section: Section, theme: Theme, left: int, top: int, width: int) -> int:
    """Returns where it ends."""
    section.setGeometry(left, top, width, section.arrange(theme, width))
    return top + section.height()
