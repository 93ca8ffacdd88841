"""Opens puzzles."""

from collections.abc import Callable
from datetime import date
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication

from canfield.engine.session import Session
from canfield.language import tr
from canfield.window.notices.board import NoticeBoard
from canfield.window.table_area import TableArea
from canfield.window.widgets.buttons import ButtonSpec

if TYPE_CHECKING:  # none of it is needed at launch
    from canfield.engine.puzzles.book import PuzzleBook
    from canfield.solver.puzzles.puzzle import Puzzle, PuzzleTheme
    from canfield.window.puzzles.tool import PuzzleTool


class Puzzles:
    def __init__(
        self,
        session: Session,
        board: NoticeBoard,
        area: TableArea,
        show_list: Callable[[], None],
    ) -> None:
        self._session, self._board, self._area = session, board, area
        self.show_list = show_list

    @cached_property
    def book(self) -> "PuzzleBook":
        from canfield.engine.puzzles.book import PuzzleBook

        return PuzzleBook(self._session.history.storage)

    @property
    def tool(self) -> "PuzzleTool | None":
        """That of the puzzle on the table."""
        from canfield.window.puzzles.tool import PuzzleTool

        tool = self._area.panel.tool
        return tool if isinstance(tool, PuzzleTool) else None

    @property
    def chosen_theme(self) -> "PuzzleTheme | None":
        """It holds until the player leaves the puzzles."""
        return self.tool.chosen_theme if self.tool else None

    def go_on(self) -> None:
        self.open_next(self.chosen_theme)

    def open_next(self, theme: "PuzzleTheme | None" = None) -> None:
        if self.tool:
            self.tool.game.move_on()
        self._show(self.book.next_puzzle(date.today(), theme), theme, None)

    def open(self, puzzle: "Puzzle", way_on: Callable[[], ButtonSpec] | None = None) -> None:
        """`way_on` gives the button that follows it, in place of the next puzzle."""
        if self.tool and self.tool.game.puzzle != puzzle:
            self.tool.game.move_on()
        self._show(puzzle, None, way_on)

    def copy_link(self, puzzle: "Puzzle") -> None:
        from canfield.solver.puzzles.links import puzzle_link

        QGuiApplication.clipboard().setText(puzzle_link(puzzle))
        self._board.say(tr("The link to the puzzle is copied."))

    def _show(
        self, puzzle: "Puzzle", theme: "PuzzleTheme | None", way_on: Callable[[], ButtonSpec] | None
    ) -> None:
        from canfield.engine.puzzles.puzzle_game import PuzzleGame
        from canfield.window.puzzles.tool import PuzzleExits, PuzzleTool

        exits = PuzzleExits(
            way_on or (lambda: ButtonSpec(tr("Next puzzle"), self.go_on)),
            self.show_list,
            partial(self.copy_link, puzzle),
        )
        tool = PuzzleTool(self._session, self._area, PuzzleGame(puzzle, self.book), theme, exits)
        tool.said.connect(self._board.said)
        tool.start()
