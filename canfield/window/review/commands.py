"""Opens the review of a game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from canfield.engine.game import Game
from canfield.engine.session import Session
from canfield.engine.side_game import SideGame
from canfield.language import tr
from canfield.rules import Link
from canfield.storage.record import Origin
from canfield.window.notices.board import NoticeBoard
from canfield.window.table_area import TableArea


class Reviews(QObject):
    def __init__(
        self,
        session: Session,
        board: NoticeBoard,
        area: TableArea,
        open_lesson: Callable[[str], None],
    ) -> None:
        super().__init__(session)
        self._session, self._board, self._area = session, board, area
        self._open_lesson = open_lesson

    def open(self, game_id: int) -> None:
        """Review a stored game. The history itself reports one that cannot be read."""
        if game_id == self._session.own_game.id:
            self.open_own()
        elif loaded := self._session.history.open_game(game_id):
            self._open(loaded[0])

    def open_own(self) -> None:
        self._open(self._session.own_game)

    def open_next_fault(self) -> None:
        self._board.say(tr("No mistake of yours is waiting."))

    def _open(self, game: Game) -> None:
        from canfield.window.review.tool import ReviewTool

        if not game.moves:
            self._board.say(tr("This game has no move to review yet."))
            return
        tool = ReviewTool(self._session, self._area, SideGame(game.played_line))
        tool.said.connect(self._board.said)
        tool.replay_chosen.connect(partial(self._replay, game.origin))
        tool.conclusion.lesson_chosen.connect(self._open_lesson)
        tool.start()

    def _replay(self, origin: Origin, link: Link) -> None:
        self._session.start(link, origin)
        self._board.say(tr("Your turn. This is a new game: the one reviewed stays as it was."))
