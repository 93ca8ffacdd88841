"""Tells the player, unasked, that the game is won, as good as won, lost, blocked or set aside.

With no game under way, it offers the next: at a launch, and once a result has been closed.
"""

from collections.abc import Callable, Sequence
from datetime import date
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from canfield.engine.advice.automatic_moves import finishing_moves, leading_draws
from canfield.engine.advice.progress import is_dead_end
from canfield.engine.game import Change
from canfield.engine.session import Session
from canfield.language import tr
from canfield.rules import Move
from canfield.table.scene import TableScene
from canfield.window.actions import Actions
from canfield.window.notices.board import Notice, NoticeBoard, Topic
from canfield.window.widgets.buttons import ButtonSpec

if TYPE_CHECKING:
    from canfield.engine.advice.hints import Hint
    from canfield.window.notices.results import ResultNotices

_DELAY_MS = 350  # the cards land first
_STEPS = (Change.PLAYED, Change.UNDONE, Change.REDONE)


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
        self._dead_end_dismissed = self._loss_told = False
        self._as_last_left = False
        self._idle = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._idle.timeout.connect(self._on_idle)
        scene.win_landed.connect(self._tell_win)
        session.found_lost.connect(self._idle.start)
        board.dismissed.connect(self._on_dismissed)
        session.analysis.updated.connect(lambda: board.rewrite(Topic.POSITION))

    @cached_property
    def _results(self) -> "ResultNotices":
        from canfield.window.notices.results import ResultNotices  # not needed for the first paint

        return ResultNotices(self._session, self._board, self._actions, self._review, self._share)

    def follow(self, change: Change) -> None:
        session = self._session
        self._dead_end_dismissed &= change is Change.PLAYED  # no move leads out of a dead end
        self._loss_told &= change in _STEPS and session.game.is_lost
        self._as_last_left = session.change_count == 1 and change is Change.RESUMED
        if self._as_last_left:  # its result is no news
            self._win_told_at = 1
            self._dead_end_dismissed = self._loss_told = session.game.is_blocked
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
        if self._as_last_left and not asked_for and (self._is_over or game.is_lost or untouched):
            self._offer_today()

    def tell_end(self, hint: "Hint | None") -> None:
        """In answer to a request for a hint."""
        if self._is_stuck:
            self._results.show_dead_end()
        else:
            self._tell_loss(partial(self._lost_with_hint, hint))

    @property
    def _is_stuck(self) -> bool:
        game = self._session.game
        return game.is_blocked and is_dead_end(game)

    @property
    def _is_over(self) -> bool:
        """A lost game is not, for as long as cards can be played."""
        return not self._session.side_game and (self._session.game.position.won or self._is_stuck)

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

    def _tell_loss(self, write: Callable[[], Notice]) -> None:
        self._loss_told = True
        self._board.show(Topic.POSITION, write)

    def _on_dismissed(self, topic: Topic) -> None:
        if topic is Topic.POSITION:
            self._dead_end_dismissed = self._is_stuck
            if self._is_over and self._offered_at != self._session.change_count:
                self._offer_today()

    def _on_idle(self) -> None:
        if Topic.POSITION in self._board.notices:
            return
        if moves := finishing_moves(self._session.game):
            self._board.show(Topic.POSITION, partial(self._finish, moves))
        elif self._is_stuck:
            if not self._dead_end_dismissed:
                self._results.show_dead_end()
        elif self._session.game.is_lost and not self._loss_told:
            self._tell_loss(self._lost)

    def _lost(self) -> Notice:
        """It comes unasked, to a player whose Enter may be meant for the stock."""
        text = tr("The seen cards prove that no win is left. You can undo, or play on.")
        offers = self._results.offers_after_a_loss(self._session.game.record(0).summary)
        return Notice(tr("This game is lost"), text, offers, takes_enter=False)

    def _lost_with_hint(self, hint: "Hint | None") -> Notice:
        from canfield.wording.hint_wording import hint_sentences  # not needed for the first paint

        notice = self._lost()
        if hint is None:
            return notice._replace(text=tr("No move in sight sends another card up."))
        notice = notice._replace(text=hint_sentences(self._session.game, hint))
        if draws := draws_offer(self._session, hint.plan):
            return notice._replace(offers=[draws, *notice.offers], takes_enter=True)
        return notice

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


def draws_offer(session: Session, plan: Sequence[Move]) -> ButtonSpec | None:
    """For a plan that begins with several draws: a button that makes them all."""
    draws = leading_draws(plan)
    return (
        ButtonSpec(tr("Draw that far"), partial(session.play, *draws)) if len(draws) > 1 else None
    )
