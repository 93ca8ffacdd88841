"""Copies a link or a game's result for a friend."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from canfield.engine.session import Session
from canfield.language import tr
from canfield.rules import CanfieldError, Link
from canfield.window.notices.board import Notice, NoticeBoard, Topic


class Sharing(QObject):
    """A result is copied at once. Its accuracy joins it if it is still on the clipboard."""

    def __init__(self, session: Session, board: NoticeBoard) -> None:
        super().__init__(board)
        self._session, self._history, self._board = session, session.history, board
        self._awaited: int | None = None
        self._copied = ""
        session.examiner.examined.connect(self._complete)

    def copy_deal(self) -> None:
        link = self._session.game.link._replace(moves=())
        self._copy_link(link, tr("The link to the deal is copied."))

    def copy_position(self) -> None:
        self._copy_link(self._session.game.link, tr("The link to the position is copied."))

    def share(self, game_id: int) -> bool:
        """Says whether the game could be read."""
        if not self._copy(game_id):
            return False
        self._session.examiner.put_first(game_id)
        self._awaited = game_id if self._session.examiner.is_pending(game_id) else None
        self._board.said.emit(tr("The result and the link are copied."))
        return True

    def _copy_link(self, link: Link, words: str) -> None:
        try:
            QGuiApplication.clipboard().setText(str(link))
        except CanfieldError as error:
            reason = str(error)
            self._board.show(Topic.INPUT, lambda: Notice(tr("The link cannot be copied"), reason))
        else:
            self._board.say(words)

    def _complete(self, game_id: int) -> None:
        if game_id == self._awaited and not self._session.examiner.is_pending(game_id):
            self._awaited = None
            known = self._history.merit(game_id).accuracy is not None
            if known and QGuiApplication.clipboard().text() == self._copied:
                self._copy(game_id)

    def _copy(self, game_id: int) -> bool:
        from canfield.wording.shared_text import text_to_share  # not needed at launch

        history = self._history
        record = history.open_game(game_id) and history.open_record(game_id)  # with legal moves
        if record:
            coach = history.coach_game(record.summary)
            self._copied = text_to_share(record, history.merit(game_id), coach)
            QGuiApplication.clipboard().setText(self._copied)
        return bool(record)
