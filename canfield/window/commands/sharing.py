"""Copies a game's result for a friend."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from canfield.engine.history import GameHistory
from canfield.engine.past_accuracy import PastAccuracy
from canfield.language import tr
from canfield.window.notices.board import NoticeBoard


class Sharing(QObject):
    """The text is copied at once. A missing accuracy joins it if it is still on the clipboard."""

    def __init__(self, history: GameHistory, accuracy: PastAccuracy, board: NoticeBoard) -> None:
        super().__init__(board)
        self._history, self._accuracy, self._board = history, accuracy, board
        self._awaited: int | None = None
        self._copied = ""
        accuracy.examined.connect(self._complete)

    def share(self, game_id: int) -> bool:
        """Says whether the game could be read."""
        if not self._copy(game_id):
            return False
        self._accuracy.put_first(game_id)
        self._awaited = game_id if self._accuracy.is_pending(game_id) else None
        self._board.said.emit(tr("The result and the link are copied."))
        return True

    def _complete(self, game_id: int) -> None:
        if game_id == self._awaited:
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
