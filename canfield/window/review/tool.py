"""The review in the panel, and the better play that it can show."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut, QWheelEvent
from PySide6.QtWidgets import QBoxLayout

from canfield.engine.advice.review_job import BetterPlay, ExplainedGame, ReviewedGame
from canfield.engine.game import Change
from canfield.engine.session import Session
from canfield.language import tr
from canfield.rules.errors import grouped
from canfield.solver.review.report import MAX_REVIEWED_MOVES
from canfield.window.panel.playback_controls import PlaybackControls
from canfield.window.review.commentary import Commentary, MomentList
from canfield.window.review.graph import Overview
from canfield.window.side_game_tool import SideGameTool
from canfield.window.table_area import TableArea
from canfield.window.widgets.buttons import ButtonRow, ButtonSpec, Emphasis, FeltButton, Heading
from canfield.window.widgets.layouts import column, row
from canfield.window.widgets.text import Style, Text
from canfield.window.widgets.theme import Theme
from canfield.wording import review_wording as wording
from canfield.wording.cause_wording import better_sentence, cause_sentence

_NOTCH = 120  # of a wheel, in eighths of a degree
_MS_BEFORE_A_FIRST_MOMENT = 700
_EMS_FOR_A_LIST, _EMS_FOR_A_LEGEND = 30, 35  # of height, in a panel beside the piles


class ReviewActions(NamedTuple):
    """What takes the player out of the review, each from the position on the table."""

    find_better: Callable[[], None]
    see_answer: Callable[[], None]
    show_better_play: Callable[[], None]
    replay: Callable[[], None]


class WatchingTool(SideGameTool):
    """The table shows the position before the move that is spoken of. The wheel steps through."""

    replaces_figures = True
    transport: PlaybackControls

    def __init__(self, session: Session, area: TableArea, game: ExplainedGame) -> None:
        super().__init__(session, area, game)
        self._turned = 0
        self.commentary, self.offers = Commentary(self), ButtonRow(self)
        area.view.clicked_while_watching.connect(self._toggle)
        area.view.viewport().installEventFilter(self)

    @property
    def main_offer(self) -> ButtonSpec | None:
        return next(iter(self._offers()), None)

    def handle_key(self, event: QKeyEvent) -> bool:
        return self.transport.handle_key(event)

    def follow(self, change: Change) -> None:
        super().follow(change)
        if self.on_the_table:
            self.said.emit(self.commentary.in_words())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QWheelEvent) and self.on_the_table:
            self._turn_wheel(event)
            return True
        return False

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self._area.panel.scroller.verticalScrollBar().isVisible():
            event.ignore()
        else:
            self._turn_wheel(event)

    def _turn_wheel(self, event: QWheelEvent) -> None:
        """A touchpad sends parts of a notch."""
        self._turned -= event.angleDelta().y()
        while abs(self._turned) >= _NOTCH:
            step = 1 if self._turned > 0 else -1
            self._turned -= step * _NOTCH
            self.transport.step(step)

    def _toggle(self) -> None:
        self.transport.toggle()

    def _offers(self) -> list[ButtonSpec]:
        raise NotImplementedError


class ReviewTool(WatchingTool):
    """The verdict, the curve, the moments that mattered, and the one on the table."""

    def __init__(
        self, session: Session, area: TableArea, game: ReviewedGame, actions: ReviewActions
    ) -> None:
        super().__init__(session, area, game)
        self.game, self.job, self._actions = game, game.job, actions
        self._opened_at: int | None = None
        """Where the review last took the table by itself. None once the player has stepped."""
        self.verdict, self.accuracy = Text(self, Style.STRONG), Text(self, Style.DETAIL)
        self.close_button = FeltButton(self, self.leave, Emphasis.FLAT, "close")
        self.overview = Overview(self, self.job, self.go_to)
        self.moments = MomentList(self, self.go_to)
        self.previous = FeltButton(self, self._go_to_previous, icon_name="previous-moment")
        self.next = FeltButton(self, self._go_to_next, icon_name="next-moment")
        ends = self.previous, self.next
        self.transport = PlaybackControls(self, session, game, self._is_at_a_moment, ends)
        # Stepping changes no height above the transport, so it stays under the pointer.
        self._ways_in = column(self.overview, self.moments, self.transport, gap=5)
        top = row(self.verdict, self.close_button)
        self._column = column(top, self.accuracy, self._ways_in, self.commentary, self.offers)
        self.setLayout(self._column)
        area.view.table_scene.rearranged.connect(self.refresh)
        self._patience = QTimer(self, singleShot=True)
        self._patience.timeout.connect(self._follow_job)
        self.job.updated.connect(self._follow_job)

    def open_on_worst_fault(self) -> None:
        """As soon as it is known. Meanwhile, on the first moment found, then the first fault."""
        self._opened_at = self.game.cursor
        self._patience.start(_MS_BEFORE_A_FIRST_MOMENT)
        self._follow_job()

    def go_to(self, ply: int) -> None:
        self._opened_at = None
        self.transport.set_playing(False)
        self.transport.go_to(ply)

    def handle_key(self, event: QKeyEvent) -> bool:
        if event.key() == Qt.Key.Key_Down:
            self._go_to_next()
        elif event.key() == Qt.Key.Key_Up:
            self._go_to_previous()
        else:
            return super().handle_key(event)
        return True

    def follow(self, change: Change) -> None:
        if self.game.cursor != self._opened_at or self.game.answered:
            self._opened_at = None
        super().follow(change)

    def refresh(self) -> None:
        game, review = self.game, self.job.review
        geometry = self._area.view.table_scene.geometry
        is_low, ems = geometry.panel_is_below, geometry.panel.height() / Theme.of(self).em
        self._arrange(is_low=is_low)
        verdict, accuracy = self._verdict(), wording.accuracy_words(review, game.hinted)
        self.verdict.say(f"{verdict} {accuracy}".rstrip() if is_low else verdict)
        self.accuracy.say("" if is_low else accuracy)
        self.close_button.write(tr("Close the review"))
        self.overview.refresh(game, is_small=is_low or ems < _EMS_FOR_A_LEGEND)
        lists_moments = not is_low and ems >= _EMS_FOR_A_LIST  # the curve has their markers too
        self.moments.refresh(review.moments if lists_moments else (), game.cursor)
        self.transport.refresh()
        self.previous.write(tr("Previous moment"))
        self.next.write(tr("Next moment"))
        self.previous.setEnabled(any(ply < game.cursor for ply in self._stops))
        self.next.setEnabled(any(ply > game.cursor for ply in self._stops))
        if fault := game.open_fault:
            words = wording.question_words(game.position, fault)
        else:
            words = wording.move_words(game.positions, review, game.cursor)
        self.commentary.write(words, game.next_move)
        self.offers.offer(self._offers())

    def draw_on_table(self) -> None:
        if not self.on_the_table:
            return
        scene, move = self._area.view.table_scene, self.game.next_move
        if fault := self.game.open_fault:
            scene.compare_moves(None, fault.move)
        elif move and move.better:
            scene.compare_moves(move.better[0], move.move)
        else:
            scene.compare_moves(move.move if move else None)
        scene.point_at(self.game.named_card)

    def _arrange(self, *, is_low: bool) -> None:
        """In a low panel, under the piles, the parts stand side by side."""
        way = QBoxLayout.Direction.LeftToRight if is_low else QBoxLayout.Direction.TopToBottom
        self._ways_in.setDirection(way)
        for part in range(self._ways_in.count()):
            self._ways_in.setStretch(part, int(is_low))
        self._column.setSpacing(3 if is_low else 6)
        self.transport.play_button.setHidden(is_low)
        self.commentary.titles.setDirection(way)
        self.commentary.titles.setSpacing(12 if is_low else 2)
        self.commentary.titles.setStretch(1, int(is_low))

    @property
    def _stops(self) -> list[int]:
        return [move.ply - 1 for move in self.job.review.moments]

    def _verdict(self) -> str:
        if self.job.review.finished:
            return wording.summary(self.job.review, won=self.game.ends_in_a_win)
        if self.job.running:
            return tr("The game is being analysed…")
        if self.job.too_long:
            text = tr("This game is too long to analyse (over {limit} moves).")
            return text.format(limit=grouped(MAX_REVIEWED_MOVES))
        return tr("The analysis could not be finished, but you can step through the game.")

    def _offers(self) -> list[ButtonSpec]:
        actions, move = self._actions, self.game.next_move
        if self.game.open_fault:
            return [
                ButtonSpec(tr("Find better"), actions.find_better),
                ButtonSpec(tr("See the answer"), actions.see_answer),
            ]
        offers = []
        if move and move.better:
            offers.append(ButtonSpec(tr("See the better play"), actions.show_better_play))
        if not self.game.position.won:
            offers.append(ButtonSpec(tr("Replay from here"), actions.replay))
        return offers

    def _is_at_a_moment(self) -> bool:
        return bool(self.game.next_move and self.game.next_move.is_notable)

    def _go_to_previous(self) -> None:
        self.go_to(max((ply for ply in self._stops if ply < self.game.cursor), default=0))

    def _go_to_next(self) -> None:
        later = (ply for ply in self._stops if ply > self.game.cursor)
        self.go_to(min(later, default=len(self.game.moves)))

    def _follow_job(self) -> None:
        if not self.on_the_table:
            return
        review = self.job.review
        is_settled = review.reached_end is not None or not self.job.running
        on_show = self.game.next_move
        is_overdue = not (self._patience.isActive() or (on_show and on_show.is_fault))
        may_move = self._opened_at is not None and not self.transport.playing
        if may_move and (is_settled or is_overdue) and (moment := review.opening_moment):
            self._opened_at = moment.ply - 1
            self.transport.go_to(self._opened_at)
        self.draw_on_table()
        self._area.panel.refresh()
        if not self.job.running:
            self._patience.stop()
            self.said.emit(f"{self.verdict.text()} {self.accuracy.text()}".rstrip())


class BetterPlayTool(WatchingTool):
    def __init__(
        self,
        session: Session,
        area: TableArea,
        game: BetterPlay,
        offers: Callable[[], list[ButtonSpec]],
    ) -> None:
        super().__init__(session, area, game)
        self.game, self._given_offers = game, offers
        self.heading = Heading(self, self.leave)
        self.transport = PlaybackControls(self, session, game)
        self.setLayout(column(self.heading, self.transport, self.offers, self.commentary))
        if game.way_back:
            QShortcut(QKeySequence(Qt.Key.Key_Escape), self).activated.connect(game.way_back)

    def refresh(self) -> None:
        game = self.game
        words = wording.step_words(game)
        self.heading.write(words.heading, tr("Back to my game"))
        if self._needs_reason():
            why, better = (
                say(game.position, game.move) for say in (cause_sentence, better_sentence)
            )
            words = words._replace(played=why, better=better)
        self.transport.refresh()
        self.commentary.write(words._replace(heading=""))
        self.offers.offer(self._offers())

    def draw_on_table(self) -> None:
        if self.on_the_table:
            scene, game = self._area.view.table_scene, self.game
            scene.compare_moves(game.moves[game.cursor] if game.can_redo else None)
            scene.point_at(game.named_card)

    def _needs_reason(self) -> bool:
        """Where no review has said why, the first step does."""
        game = self.game
        return bool(game.cursor == game.first_ply and game.move.mark and not game.way_back)

    def _offers(self) -> list[ButtonSpec]:
        return self._given_offers()
