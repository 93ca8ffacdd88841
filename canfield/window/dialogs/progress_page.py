"""The first page of the statistics: am I getting better?"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QScrollArea, QVBoxLayout, QWidget

from canfield.engine.history import GameHistory
from canfield.engine.puzzles.book import PuzzleBook
from canfield.engine.results.improvement import MOST_GAMES, Improvement
from canfield.engine.results.puzzle_progress import UNRATED
from canfield.language import tr
from canfield.rules import STANDARD, RuleSet
from canfield.solver.coaches import has_odds
from canfield.solver.puzzles.puzzle import THEME_OF_CAUSE, PuzzleTheme
from canfield.window.dialogs import statistics_charts as charts
from canfield.window.dialogs.chart import Chart
from canfield.window.dialogs.dialog import heading, paragraph
from canfield.window.lessons.course import lesson_for
from canfield.wording import improvement_wording as wording

_LINES_OF_CHART = 10


class Practice(NamedTuple):
    """What the page can open on the table."""

    puzzles: Callable[[PuzzleTheme | None], None]
    lesson: Callable[[str], None]


class ProgressPage(QScrollArea):
    """It only scrolls with a large font."""

    leaving = Signal()
    """The player has chosen something to practise on the table."""

    def __init__(self, history: GameHistory, rules: RuleSet | None, practice: Practice) -> None:
        """Without rules, for all the variants together."""
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(content := QWidget())
        for ground in (content, self.viewport()):
            ground.setAutoFillBackground(False)
        self._column = QVBoxLayout(content)
        self._column.setContentsMargins(0, 6, 0, 0)
        self._column.setSpacing(8)
        if rules is None or has_odds(rules):
            games = history.graded_games(rules, MOST_GAMES)
            self._add_improvement(Improvement(games), rules or STANDARD, practice)
        else:
            self._add_line(tr("Accuracy is not measured in this variant."))
        book = PuzzleBook(history.storage)
        is_rated = any(attempt.rating != UNRATED for attempt in book.attempts())
        rating = wording.rating_words(book.rating() if is_rated else None)
        self._add_line(rating, {tr("Puzzle"): partial(practice.puzzles, None)})
        self._column.addStretch()

    def _add_improvement(
        self, improvement: Improvement, rules: RuleSet, practice: Practice
    ) -> None:
        title, text = wording.trend_words(improvement)
        self._column.addWidget(heading(title, 1.4))
        self._add_line(text)
        if improvement.trend:
            chart = Chart(charts.accuracy(improvement.rated))
            chart.setMinimumHeight(_LINES_OF_CHART * self.fontMetrics().height())
            self._column.addWidget(chart, 1)
        self._add_line(wording.match_words(improvement.match))
        offers: dict[str, Callable[[], object]] = {}
        if weakness := improvement.weakness:
            if lesson := lesson_for(weakness.kind, rules):
                offers[tr("Lesson")] = partial(practice.lesson, lesson.name)
            offers[tr("Practise")] = partial(practice.puzzles, THEME_OF_CAUSE[weakness.kind])
        self._add_line(wording.weakness_words(weakness), offers)

    def _add_line(self, text: str, offers: dict[str, Callable[[], object]] | None = None) -> None:
        line = QHBoxLayout()
        line.addWidget(paragraph(text), 1)
        for name, run in (offers or {}).items():
            button = QPushButton(name, autoDefault=False)
            button.clicked.connect(partial(self._leave_for, run))
            line.addWidget(button)
        self._column.addLayout(line)

    def _leave_for(self, run: Callable[[], object]) -> None:
        self.leaving.emit()
        run()
