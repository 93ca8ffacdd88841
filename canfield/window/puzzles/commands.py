"""Opens puzzles."""

from collections.abc import Callable
from datetime import date
from functools import cached_property, partial
from typing import TYPE_CHECKING

from canfield.engine.session import Session
from canfield.language import tr
from canfield.window.notices.board import NoticeBoard
from canfield.window.table_area import TableArea
from canfield.window.widgets.buttons import ButtonSpec

if TYPE_CHECKING:  # none of it is needed at launch
    from canfield.engine.puzzles.book import PuzzleBook
    from canfield.solver.puzzles.puzzle import Puzzle, PuzzleTheme


class Puzzles:
    def __init__(self, session: Session, board: NoticeBoard, area: TableArea) -> None:
        self._session, self._board, self._area = session, board, area
        self._skipped: set[str] = set()

    @cached_property
    def book(self) -> "PuzzleBook":
        from canfield.engine.puzzles.book import PuzzleBook

        return PuzzleBook(self._session.history.storage)

    def open_next(self, theme: "PuzzleTheme | None" = None) -> None:
        """The puzzles that follow it keep to the theme."""
        self._note_skipped()
        puzzle = self.book.next_puzzle(date.today(), theme, self._skipped)
        self.open(puzzle, lambda: ButtonSpec(tr("Next puzzle"), partial(self.open_next, theme)))

    def open(self, puzzle: "Puzzle", way_on: Callable[[], ButtonSpec]) -> None:
        from canfield.engine.puzzles.puzzle_game import PuzzleGame
        from canfield.window.puzzles.tool import PuzzleTool

        game = PuzzleGame(puzzle, self.book)
        tool = PuzzleTool(self._session, self._area, game, way_on)
        tool.said.connect(self._board.said)
        tool.start()

    def _note_skipped(self) -> None:
        """Asking for a puzzle before trying the one on the table passes over it."""
        from canfield.engine.puzzles.puzzle_game import PuzzleGame

        if isinstance(game := self._session.game, PuzzleGame) and game.succeeded is None:
            self._skipped.add(game.puzzle.id)
