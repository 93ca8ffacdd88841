"""Opens a lesson, and offers what follows it. Imported only when needed."""

from datetime import date
from functools import partial

from canfield.engine.session import Session
from canfield.language import tr
from canfield.solver.puzzles.puzzle import PuzzleTheme
from canfield.storage import progress
from canfield.window.actions import Actions, Command
from canfield.window.lessons.course import lessons, next_lesson
from canfield.window.lessons.lesson import Lesson
from canfield.window.lessons.tool import LessonTool
from canfield.window.notices.board import Notice, NoticeBoard, Topic
from canfield.window.puzzles.commands import Puzzles
from canfield.window.table_area import TableArea
from canfield.window.widgets.buttons import ButtonSpec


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

    def choose(self) -> None:
        self._board.show(Topic.QUESTION, self._choice)

    def open(self, name: str) -> None:
        tool = LessonTool(self._session, self._board, self._area, name, self._ways_on)
        tool.said.connect(self._board.said)
        tool.start()

    def _choice(self) -> Notice:
        done = self._session.history.storage.read(progress.lessons_done)
        offers = []
        for number, lesson in enumerate(lessons()):  # as on the strategy page, after the tutorial
            title = f"{number}. {lesson.title}" if number else lesson.title
            tick = " ✓" if lesson.name in done else ""
            offers.append(ButtonSpec(title + tick, partial(self.open, lesson.name)))
        return Notice(tr("Tutorial and lessons"), offers=offers, takes_enter=not done)

    def _ways_on(self, lesson: Lesson) -> list[ButtonSpec]:
        way_on = self._next_lesson() or self._daily_deal()
        if lesson.theme:
            puzzle = ButtonSpec(tr("Try it on a puzzle"), partial(self._open_puzzle, lesson.theme))
            return [puzzle, way_on]
        return [way_on]

    def _open_puzzle(self, theme: PuzzleTheme) -> None:
        puzzle = self._puzzles.book.next_puzzle(date.today(), theme)
        self._puzzles.open(puzzle, lambda: self._next_lesson() or self._daily_deal())

    def _next_lesson(self) -> ButtonSpec | None:
        lesson = next_lesson(self._session.history.storage.read(progress.lessons_done))
        return ButtonSpec(tr("Next lesson"), partial(self.open, lesson.name)) if lesson else None

    def _daily_deal(self) -> ButtonSpec:
        return self._actions.offer(Command.DAILY_DEAL)
