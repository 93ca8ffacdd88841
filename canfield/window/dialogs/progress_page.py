"""The second page of the statistics: am I getting better?"""

from collections.abc import Callable, Sequence
from functools import partial
from statistics import fmean
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QDateTime, QLocale, Qt, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QScrollArea, QVBoxLayout, QWidget

from canfield.engine.history import GameHistory
from canfield.engine.puzzles.book import PuzzleBook
from canfield.engine.results.improvement import MOST_GAMES, Improvement, Weakness
from canfield.engine.results.tally import Totals
from canfield.language import tr
from canfield.rules import STANDARD, RuleSet
from canfield.solver.coaches import has_odds
from canfield.solver.puzzles.puzzle import PuzzleTheme
from canfield.storage.grades import GradedGame
from canfield.storage.outcomes import GameResult
from canfield.window.dialogs.chart import GREEN, Chart, ChartData, Series
from canfield.window.dialogs.dialog import heading, paragraph
from canfield.window.lessons.course import lesson_for
from canfield.wording import improvement_wording as wording

Item = TypeVar("Item")

_LINES_OF_CHART = 10
_MOST_PERIODS = 12
_LEAST_GAMES_IN_A_PERIOD = 5


class Practice(NamedTuple):
    """What the page can open on the table."""

    puzzles: Callable[[PuzzleTheme | None], None]
    lesson: Callable[[str], None]


class ProgressPage(QScrollArea):
    """It only scrolls with a large font."""

    leaving = Signal()
    """The player has chosen something to practise on the table."""

    def __init__(
        self,
        history: GameHistory,
        rules: RuleSet | None,
        deals: Sequence[GameResult],
        practice: Practice,
    ) -> None:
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
            improvement = Improvement(games)
            self._add_improvement(improvement)
            if rules in (None, STANDARD):  # the rules of thumb are only known to hold there
                self._add_weakness(improvement.weakness, practice)
        else:
            self._add_line(tr("Accuracy is not measured in this variant."))
            if len(deals) >= 2 * _LEAST_GAMES_IN_A_PERIOD:
                self._add_chart(_cards_up_over_time(deals))
        standing = PuzzleBook(history.storage).standing()
        rating = wording.rating_words(standing.rating if standing.attempts else None)
        self._add_line(rating, {tr("Puzzle"): partial(practice.puzzles, None)})
        self._column.addStretch()

    def _add_improvement(self, improvement: Improvement) -> None:
        title, text = wording.trend_words(improvement)
        self._column.addWidget(heading(title, 1.4))
        self._add_line(text)
        if improvement.trend:
            self._add_chart(_accuracy_over_time(improvement.rated))
        self._add_line(wording.match_words(improvement.match))

    def _add_weakness(self, weakness: Weakness | None, practice: Practice) -> None:
        offers: dict[str, Callable[[], object]] = {}
        if weakness:
            lesson = lesson_for(weakness.rule)
            offers[tr("Lesson")] = partial(practice.lesson, lesson.name)
            if lesson.theme:
                offers[tr("Practise")] = partial(practice.puzzles, lesson.theme)
        self._add_line(wording.weakness_words(weakness), offers)

    def _add_chart(self, data: ChartData) -> None:
        chart = Chart(data)
        chart.setMinimumHeight(_LINES_OF_CHART * self.fontMetrics().height())
        self._column.addWidget(chart, 1)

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


def periods_of(games: Sequence[Item]) -> list[Sequence[Item]]:
    """The games in order, cut into nearly equal parts."""
    count = min(_MOST_PERIODS, len(games) // _LEAST_GAMES_IN_A_PERIOD)
    return [games[len(games) * it // count : len(games) * (it + 1) // count] for it in range(count)]


def _accuracy_over_time(games: Sequence[GradedGame]) -> ChartData:
    means = [fmean(game.accuracy for game in period) for period in periods_of(games)]
    return _over_time(tr("Accuracy over time"), Series(tr("Accuracy"), GREEN, means), games, 100)


def _cards_up_over_time(deals: Sequence[GameResult]) -> ChartData:
    means = [Totals.of(period).cards_up / len(period) for period in periods_of(deals)]
    series = Series(tr("Cards up"), GREEN, means)
    return _over_time(tr("Average cards up over time"), series, deals, int(max(means)) + 1)


def _over_time(
    title: str, series: Series, games: Sequence[GradedGame | GameResult], top: int
) -> ChartData:
    ends = [QDateTime.fromSecsSinceEpoch(int(it[-1].played_at)) for it in periods_of(games)]
    labels = [QLocale().toString(end, "d MMM yy") for end in ends]
    x_title = tr("Date (about %n game(s) to a point)", "", round(len(games) / len(ends)))
    return ChartData(title, x_title, series.name, labels, [series], top, lines=True)
