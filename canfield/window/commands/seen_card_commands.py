"""The advice that rests on seen cards alone, and so is never counted as help."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from canfield.engine.advice.automatic_moves import safe_moves
from canfield.engine.advice.hints import Hint
from canfield.engine.advice.stock_strip import leading_draws
from canfield.engine.session import Session
from canfield.language import tr
from canfield.rules import Move
from canfield.window.button_spec import ButtonSpec
from canfield.window.notices.board import NoticeBoard
from canfield.window.notices.notice import Topic
from canfield.window.notices.trouble_notices import tell_solver_failure
from canfield.window.settings import Settings
from canfield.window.table_area import TableArea
from canfield.wording.hint_wording import hint_sentences, no_safe_card_words


class SeenCardCommands(QObject):
    found_dead_end = Signal()

    def __init__(
        self, session: Session, settings: Settings, board: NoticeBoard, area: TableArea
    ) -> None:
        super().__init__(session)
        self._session, self._settings, self._board, self._area = session, settings, board, area

    def hint(self) -> None:
        self._session.ask_hint(self._show_hint)

    def send_safe_cards(self) -> None:
        position = self._session.game.position
        if self._session.side_game or position.won:
            return
        if moves := safe_moves(position):
            self._session.play(*moves)
        else:
            self._board.say(no_safe_card_words(position))

    def toggle_strip(self) -> None:
        self._settings.change(memory_aid=not self._settings.now.memory_aid)

    def go_to_strip(self) -> None:
        if not self._session.needs_strip:
            self._settings.change(memory_aid=True)
        self._area.view.setFocus()
        if not (self._session.watching or self._area.view.keyboard.enter_strip()):
            self._board.say(tr("Drawing would bring no other card on top."))

    def _show_hint(self, hint: Hint | None) -> None:
        game = self._session.game
        if self._session.analysis.has_failed:  # the move on show is then only a plain one
            tell_solver_failure(self._board)
        elif hint:
            self._board.hide(Topic.WELCOME)
            draws = draws_offer(self._session, hint.plan)
            self._board.say(hint_sentences(game, hint), draws, hint.card)
        elif game.is_blocked:
            self.found_dead_end.emit()
        else:
            self._board.say(tr("No move in sight can take this game any further."))


def draws_offer(session: Session, plan: Sequence[Move]) -> ButtonSpec | None:
    """For a plan that begins with several draws: a button that makes them all."""
    draws = leading_draws(plan)
    return (
        ButtonSpec(tr("Draw that far"), partial(session.play, *draws)) if len(draws) > 1 else None
    )
