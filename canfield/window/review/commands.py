"""Opens the review of a game."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from canfield.engine.game import Game
from canfield.engine.session import Session
from canfield.engine.side_game import SideGame
from canfield.language import tr
from canfield.rules import Link
from canfield.storage.record import Origin
from canfield.window.button_spec import ButtonSpec
from canfield.window.notices.board import NoticeBoard
from canfield.window.puzzles.commands import Puzzles
from canfield.window.table_area import TableArea

if TYPE_CHECKING:
    from canfield.engine.puzzles.own_mistakes import OwnMistakes
    from canfield.solver.puzzles.puzzle import Puzzle
    from canfield.solver.review.report import Review
    from canfield.window.review.tool import ReviewTool


class Reviews(QObject):
    _stopping = Signal()

    def __init__(
        self,
        session: Session,
        board: NoticeBoard,
        area: TableArea,
        puzzles: Puzzles,
        open_lesson: Callable[[str], None],
    ) -> None:
        super().__init__(session)
        self._session, self._board, self._area, self._puzzles = session, board, area, puzzles
        self._open_lesson = open_lesson

    def open(self, game_id: int) -> None:
        """Review a stored game. The history itself reports one that cannot be read."""
        if game_id == self._session.own_game.id:
            self.open_own()
        elif loaded := self._session.history.open_game(game_id):
            self._open(loaded[0])

    def open_own(self) -> None:
        self._open(self._session.own_game)

    def stop(self) -> None:
        """End the analysis under way, if there is one."""
        self._stopping.emit()

    def _open(self, game: Game) -> None:
        from canfield.engine.puzzles.own_mistakes import OwnMistakes

        if game.moves:
            self._show(game, OwnMistakes(self._puzzles.book, game.played_line))
        else:
            self._board.say(tr("This game has no move to review yet."))

    def _show(
        self, game: Game, mistakes: "OwnMistakes", known: "Review | None" = None
    ) -> "ReviewTool":
        from canfield.window.review.tool import ReviewTool

        tool = ReviewTool(self._session, self._area, SideGame(game.played_line), mistakes, known)
        tool.said.connect(self._board.said)
        tool.replay_chosen.connect(partial(self._replay, game.origin))
        tool.puzzle_chosen.connect(partial(self._find_better, game, tool))
        tool.conclusion.lesson_chosen.connect(self._open_lesson)
        self._stopping.connect(tool.job.stop)
        tool.start()
        return tool

    def _find_better(self, game: Game, tool: "ReviewTool", puzzle: "Puzzle") -> None:
        """The puzzle takes the review's place, so what the review has found is kept for after."""
        mistakes, known, ply = tool.mistakes, tool.job.review, tool.game.cursor

        def go_back() -> None:
            self._show(game, mistakes, known).go_to(ply)

        self._puzzles.open(
            puzzle, lambda: ButtonSpec(tr("Back to the review"), go_back), is_own=True
        )

    def _replay(self, origin: Origin, link: Link) -> None:
        self._session.start(link, origin)
        self._board.say(tr("Your turn. This is a new game: the one reviewed stays as it was."))
