"""Tells the player, unasked, that the game is won, as good as won, blocked or set aside.

With no game under way, it offers the next: at a launch, and once a result has been closed.
"""

from collections.abc import Callable
from datetime import date
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from canfield.engine.advice.automatic_moves import finishing_moves
from canfield.engine.game import Change
from canfield.engine.session import Session
from canfield.language import tr
from canfield.rules import Move
from canfield.table.scene import TableScene
from canfield.window.actions import Actions
from canfield.window.notices.board import Notice, NoticeBoard, Topic
from canfield.window.widgets.buttons import ButtonSpec

if TYPE_CHECKING:
    from canfield.window.notices.results import ResultNotices

_DEAD_END_DELAY_MS = 350  # the cards land first


class GameNotices(QObject):
    def __init__(
        self,
        session: Session,
        board: NoticeBoard,
        actions: Actions,
        scene: TableScene,
        review: Callable[[int], None],
        share: Callable[[int], object],
    ) -> None:
        super().__init__(board)
        self._session, self._board, self._actions = session, board, actions
        self._scene, self._review, self._share = scene, review, share
        self._win_told_at = self._offered_at = 0
        self._dead_end_dismissed = False
        self._as_last_left = False
        self._idle = QTimer(self, singleShot=True, interval=_DEAD_END_DELAY_MS)
        self._idle.timeout.connect(self._on_idle)
        scene.win_landed.connect(self._tell_win)
        board.dismissed.connect(self._on_dismissed)
        session.analysis.updated.connect(lambda: board.rewrite(Topic.POSITION))

    @cached_property
    def _results(self) -> "ResultNotices":
        from canfield.window.notices.results import ResultNotices  # not needed for the first paint

        return ResultNotices(self._session, self._board, self._actions, self._review, self._share)

    def follow(self, change: Change) -> None:
        self._dead_end_dismissed &= change is Change.PLAYED  # no move leads out of a dead end
        session = self._session
        self._as_last_left = session.change_count == 1 and change is Change.RESUMED
        if self._as_last_left:  # its result is no news
            self._win_told_at, self._dead_end_dismissed = 1, session.game.is_blocked
        if session.side_game:
            self._idle.stop()
            return
        self._idle.start()
        self._tell_win()
        if (set_aside := session.set_aside) and change in (Change.DEALT, Change.RESUMED):
            self._results.show_set_aside(set_aside.id)
        elif session.game.replayed_from and not session.game.cursor:
            self._board.show(Topic.SET_ASIDE, self._replayed)

    def greet(self) -> None:
        """After a launch that asked for nothing."""
        game = self._session.game
        untouched = not (game.moves or game.origin.daily == date.today().isoformat())
        asked_for = bool(self._board.remark.text) or Topic.INPUT in self._board.notices
        if self._as_last_left and not asked_for and (self._is_over or untouched):
            self._offer_today()

    @property
    def _is_over(self) -> bool:
        game = self._session.game
        return not self._session.side_game and (game.position.won or game.is_blocked)

    def _offer_today(self) -> None:
        from canfield.window.notices.greetings import today_notice  # not needed for the first paint

        self._offered_at = self._session.change_count
        self._board.show(Topic.TODAY, partial(today_notice, self._session, self._actions))

    def _tell_win(self) -> None:
        """Once the last card has landed, which can be before or after `follow`."""
        session = self._session
        landed = self._scene.shows_a_win and session.game.position.won and not session.side_game
        if landed and self._win_told_at != session.change_count:
            self._win_told_at = session.change_count
            self._results.show_win()

    def tell_dead_end(self) -> None:
        self._results.show_dead_end()

    def _on_dismissed(self, topic: Topic) -> None:
        if topic is Topic.POSITION:
            self._dead_end_dismissed = self._session.game.is_blocked
            if self._is_over and self._offered_at != self._session.change_count:
                self._offer_today()

    def _on_idle(self) -> None:
        if Topic.POSITION in self._board.notices:
            return
        if moves := finishing_moves(self._session.game):
            self._board.show(Topic.POSITION, partial(self._finish, moves))
        elif self._session.game.is_blocked and not self._dead_end_dismissed:
            self.tell_dead_end()

    def _finish(self, moves: list[Move]) -> Notice:
        offer = ButtonSpec(tr("Finish"), partial(self._session.play, *moves))
        return Notice(
            tr("The game is as good as won"),
            tr("All that is left is to send the cards up."),
            [offer],
        )

    def _replayed(self) -> Notice:
        offer = ButtonSpec(tr("Go back to where I was"), self._session.undo)
        return Notice(tr("The deal starts again"), offers=[offer], takes_enter=False)
