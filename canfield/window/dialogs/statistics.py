"""The statistics of each rule set."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QMessageBox, QTabBar, QWidget

from canfield.engine.session import Session
from canfield.engine.storage.statistics import Statistics, statistics
from canfield.engine.wording import duration
from canfield.language import tr
from canfield.rules import RULE_SETS
from canfield.rules.rule_words import rules_name
from canfield.window.dialogs.dialog import Dialog, heading, paragraph
from canfield.window.dialogs.results_chart import ResultsChart

_PER_ROW = 4


def _figures(stats: Statistics) -> dict[str, str]:
    rate = None if stats.win_rate is None else round(100 * stats.win_rate)
    return {
        tr("Played", "games"): str(stats.played),
        tr("Won", "games"): str(stats.won),
        tr("Of which with help"): str(stats.won_with_help),
        tr("Win rate"): "–" if rate is None else tr("{rate}%").format(rate=rate),
        tr("Current streak"): str(stats.current_streak),
        tr("Best streak"): str(stats.best_streak),
        tr("Best time"): "–" if stats.best_time_ms is None else duration(stats.best_time_ms),
        tr("Fewest moves"): str(stats.fewest_moves or "–"),
    }


class StatisticsDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, tr("Statistics"))
        self._session, self._games = session, session.history.summaries()
        rules = session.own_game.rules
        self._rule_sets = list(RULE_SETS.values())
        self.tabs = QTabBar()
        for rule_set in self._rule_sets:
            self.tabs.addTab(rules_name(rule_set))
        self.tabs.setCurrentIndex(self._rule_sets.index(rules))
        self.tabs.currentChanged.connect(self._refresh)
        self.figures: dict[str, QLabel] = {}
        grid = QGridLayout()
        grid.setVerticalSpacing(2)
        for index, name in enumerate(_figures(statistics([], rules))):
            row, column = divmod(index, _PER_ROW)
            self.figures[name] = heading("", 1.9)
            grid.setRowMinimumHeight(3 * row + 2, 10)
            grid.setColumnStretch(column, 1)
            for line, label in enumerate((self.figures[name], QLabel(name))):
                grid.addWidget(label, 3 * row + line, column, Qt.AlignmentFlag.AlignHCenter)
        self.chart = ResultsChart()
        self.content.addWidget(self.tabs)
        self.content.addLayout(grid)
        self.content.addWidget(self.chart, 1)
        note = tr(
            "A deal counts once, when you win it or leave it for another. "
            "Best time and fewest moves are for wins without help."
        )
        self.content.addWidget(paragraph(note))
        self.reset_button = self.add_button(tr("&Reset…"))
        self.reset_button.clicked.connect(self._ask_to_reset)
        self._refresh()
        self.setMinimumWidth(560)

    def _refresh(self) -> None:
        stats = statistics(self._games, self._rule_sets[self.tabs.currentIndex()])
        for name, value in _figures(stats).items():
            self.figures[name].setText(value)
        self.chart.show_outcomes(stats.outcomes)
        self.reset_button.setEnabled(
            any(statistics(self._games, rules).played for rules in self._rule_sets)
        )

    def _ask_to_reset(self) -> None:
        question = QMessageBox(
            QMessageBox.Icon.Question,
            tr("Statistics"),
            tr("Reset the statistics of all rule sets?"),
            QMessageBox.StandardButton.Cancel,
            self,
        )
        question.setInformativeText(tr("The games themselves stay in My games."))
        reset = question.addButton(tr("Reset"), QMessageBox.ButtonRole.DestructiveRole)
        reset.clicked.connect(self._reset)
        question.setDefaultButton(QMessageBox.StandardButton.Cancel)
        question.open()

    def _reset(self) -> None:
        self._session.reset_statistics()
        self._games = self._session.history.summaries()
        self._refresh()
