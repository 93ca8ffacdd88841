"""Steps through a copy of a game, so that the player's own stays as it was."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut

from canfield.engine.game import Change
from canfield.engine.session import Session
from canfield.engine.side_game import SideGame
from canfield.language import tr
from canfield.rules import Card
from canfield.solver.review.report import ReviewedMove
from canfield.window.panel.playback_controls import PlaybackControls
from canfield.window.panel.tool import SideGameTool
from canfield.window.review.commentary import Commentary, Conclusion
from canfield.window.review.graph import Overview
from canfield.window.table_area import TableArea
from canfield.window.widgets.buttons import ButtonRow, ButtonSpec, Heading
from canfield.window.widgets.layouts import column
from canfield.wording.review_wording import cursor_words, move_label, stops, variation_words


class ReviewTool(SideGameTool):
    """The table shows the position before the move that is spoken of, with that move drawn."""

    replaces_figures = True
    replay_chosen = Signal(object)
    """The link to the position that the player wants to play on from."""

    def __init__(
        self,
        session: Session,
        area: TableArea,
        game: SideGame,
    ) -> None:
        super().__init__(session, area, game)
        self.game, self.job = game, session.solver_help.review(game, self)
        self._player_has_moved = False
        self.heading = Heading(self, self.leave)
        self.overview = Overview(self, self.job, self.go_to)
        self.transport = PlaybackControls(self, session, game, lingers=self._is_at_a_moment)
        self.commentary, self.offers = Commentary(self), ButtonRow(self)
        self.conclusion = Conclusion(self)
        # All that is above the transport keeps its height, so that it stays under the pointer.
        parts = self.overview, self.transport, self.commentary, self.offers, self.conclusion
        self.setLayout(column(self.heading, *parts))
        # Esc leaves the better play before it leaves the review.
        self._escape = QShortcut(QKeySequence(Qt.Key.Key_Escape), self, enabled=False)
        self._escape.activated.connect(self._leave_variation)
        self.job.updated.connect(self._follow_job)
        area.view.clicked_while_watching.connect(self.transport.toggle)

    @property
    def in_variation(self) -> bool:
        """Whether the better play is on the table, in place of the game."""
        return self.shown is not self.game

    @property
    def main_offer(self) -> ButtonSpec | None:
        return next(iter(self._offers()), None)

    @property
    def pointed_card(self) -> Card | None:
        move = self._next_move
        return move.cause.card if move and move.cause else None

    def go_to(self, ply: int) -> None:
        self._leave_variation()
        self.transport.set_playing(False)
        self.transport.go_to(ply)

    def handle_key(self, event: QKeyEvent) -> bool:
        if event.key() == Qt.Key.Key_Down:
            self._go_to_next_moment()
        elif event.key() == Qt.Key.Key_Up:
            self.go_to(max((it for it in self._moments if it < self.game.cursor), default=0))
        else:
            return self.transport.handle_key(event)
        return True

    def follow(self, change: Change) -> None:
        self._player_has_moved |= self.game.cursor > 0 or self.in_variation
        self._area.panel.scroller.reveal(None)  # or the transport would slide from the pointer
        super().follow(change)
        if self.on_the_table:
            self.said.emit(self.commentary.in_words())

    def refresh(self) -> None:
        job, game = self.job, self.game
        title = tr("Review of game no. {deal}").format(deal=game.deal)
        self.heading.write(title, tr("Close the review"))
        self.overview.refresh(game)
        self.transport.refresh()
        if self.in_variation:
            self.commentary.write(variation_words(self.shown, game.cursor), None)
        else:
            words = cursor_words(job, game)
            self.commentary.write(words, self._next_move)
        move = None if self.in_variation else self._next_move
        self.commentary.shift.explain(game.seen, move, self._area.view.table_scene.look)
        self.offers.offer(self._offers())
        self.conclusion.refresh(job, game)

    def draw_on_table(self) -> None:
        if not self.on_the_table:
            return
        game, scene, move = self.shown, self._area.view.table_scene, self._next_move
        played = game.moves[game.cursor] if game.can_redo else None
        if move and move.better and not self.in_variation:
            scene.compare_moves(move.better[0], played)
        else:
            scene.compare_moves(played)
        scene.point_at(self.pointed_card)

    @property
    def _next_move(self) -> ReviewedMove | None:
        return self.job.review.moves[self.game.cursor] if self.game.can_redo else None

    @property
    def _moments(self) -> list[int]:
        return [move.ply - 1 for move in stops(self.job.review)]

    def _offers(self) -> list[ButtonSpec]:
        offers = []
        if self.in_variation:
            offers.append(ButtonSpec(tr("Back to the review"), self._leave_variation))
        elif self._next_move and self._next_move.better:
            offers.append(ButtonSpec(tr("Show the better play"), self._show_variation))
        if not self.in_variation and any(ply > self.game.cursor for ply in self._moments):
            offers.append(ButtonSpec(tr("Next moment"), self._go_to_next_moment))
        if not self.shown.position.won:
            offers.append(ButtonSpec(tr("Replay from here"), self._choose_replay))
        return offers

    def _is_at_a_moment(self) -> bool:
        return bool(self._next_move and move_label(self._next_move) and not self.in_variation)

    def _go_to_next_moment(self) -> None:
        later = (ply for ply in self._moments if ply > self.game.cursor)
        self.go_to(min(later, default=len(self.game.moves)))

    def _show_variation(self) -> None:
        assert self._next_move and self._next_move.better
        variation = SideGame.continuing(self.game.link, self._next_move.better)
        variation.way_back = self._leave_variation
        self._put_on_table(variation)
        self.transport.set_playing(True)

    def _leave_variation(self) -> None:
        if self.in_variation:
            self._put_on_table(self.game)

    def _put_on_table(self, game: SideGame) -> None:
        self.shown = game
        self._escape.setEnabled(self.in_variation)
        self.transport.turn_to(game)
        self._session.show_side_game(game)

    def _choose_replay(self) -> None:
        self.replay_chosen.emit(self.shown.link)

    def _follow_job(self) -> None:
        if not self.on_the_table:
            return
        if not self.job.running:
            self._open_on_decisive_move()
        self.draw_on_table()
        self._area.panel.refresh()
        if not self.job.running:
            self.said.emit(self.conclusion.in_words())

    def _open_on_decisive_move(self) -> None:
        decisive = self.job.review.decisive_move
        if decisive and not (self._player_has_moved or self.transport.playing):
            self.go_to(decisive.ply - 1)
            self._area.panel.scroller.reveal(self.commentary)
