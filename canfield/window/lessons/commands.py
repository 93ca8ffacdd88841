"""Opens a lesson, and offers what follows it. Imported only when needed."""

from datetime import date
from functools import partial

from canfield.engine.session import Session
from canfield.language import tr
from canfield.solver.puzzles.puzzle import PuzzleTheme
from canfield.storage import progress
from canfield.window.actions import LESSONS, Actions, Command
from canfield.window.button_spec import ButtonSpec
from canfield.window.lessons.course import next_lesson
from canfield.window.lessons.lesson import Lesson
from canfield.window.lessons.tool import LessonTool
from canfield.window.notices.board import NoticeBoard
from canfield.window.puzzles.commands import Puzzles
from canfield.window.table_area import TableArea


class Lessons:
    def __init__(
        self,
        session: Session,
        board: NoticeBoard,
        area: TableArea,
        actions: Actions,
        puzzles: Puzzles,
    ) -> None:
        self._session, self._board, self._area = session, board, area
        self._actions, self._puzzles = actions, puzzles

    def open(self, name: str) -> None:
        tool = LessonTool(self._session, self._board, self._area, name, self._ways_on)
        tool.said.connect(self._board.said)
        tool.start()

    def _ways_on(self, lesson: Lesson) -> list[ButtonSpec]:
        if lesson.theme:
            puzzle = ButtonSpec(tr("Try it on a puzzle"), partial(self._open_puzzle, lesson.theme))
            return [puzzle, self._next_lesson() or self._daily_deal()]
        return [*filter(None, [self._next_lesson()]), self._daily_deal()]

    def _open_puzzle(self, theme: PuzzleTheme) -> None:
        puzzle = self._puzzles.book.next_puzzle(date.today(), theme)
        self._puzzles.open(puzzle, lambda: self._next_lesson() or self._daily_deal())

    def _next_lesson(self) -> ButtonSpec | None:
        lesson = next_lesson(self._session.history.storage.read(progress.lessons_done))
        return self._actions.offer(LESSONS[lesson.name], tr("Next lesson")) if lesson else None

    def _daily_deal(self) -> ButtonSpec:
        return self._actions.offer(Command.DAILY_DEAL)
