"""The statistics of each rule set."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QMessageBox, QTabBar, QVBoxLayout, QWidget

from canfield.engine.results.game_result import GameResult
from canfield.engine.results.statistics import Statistics
from canfield.engine.results.tally import Tally
from canfield.engine.session import Session
from canfield.engine.storage.tally_reader import TallyReader
from canfield.language import tr
from canfield.rules import RULE_SETS, RuleSet
from canfield.rules.rule_words import rules_name
from canfield.window.dialogs import statistics_charts as charts
from canfield.window.dialogs.chart import Chart
from canfield.window.dialogs.dialog import Dialog, paragraph
from canfield.window.dialogs.statistics_figures import (
    by_level,
    comparison,
    score_figures,
    win_figures,
)
from canfield.window.dialogs.tables import FigureGrid


class StatisticsDialog(Dialog):
    """Opens at once. The variant on show is read first, then the others."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, tr("Statistics"))
        self._session = session
        self._reader = TallyReader(session.history, self)
        self._read: dict[RuleSet, Statistics] = {}
        self._banks: dict[RuleSet, int] = {}
        self.variant = QComboBox(maxVisibleItems=len(RULE_SETS))
        self.variant.setAccessibleName(tr("Variant"))
        self.variant.addItems([rules_name(rules) for rules in RULE_SETS.values()])
        self.variant.setCurrentText(rules_name(session.own_game.rules))
        self.figures = FigureGrid(per_row=5)
        self._pages: dict[str, Callable[[], QWidget]] = {
            tr("Progress"): partial(self._of_deals, self._progress),
            tr("Latest"): partial(self._of_deals, lambda deals: Chart(charts.latest(deals))),
            tr("Cards sent up"): partial(self._of_deals, lambda it: Chart(charts.spread(it))),
            tr("By level"): partial(self._of_deals, by_level),
            tr("By variant"): self._by_variant,
        }
        self.tabs = QTabBar(drawBase=False)
        for name in self._pages:
            self.tabs.addTab(name)
        self.page = QWidget()
        self._page_place = QVBoxLayout()
        self._note = paragraph()
        self.content.addWidget(self.variant, 0, Qt.AlignmentFlag.AlignLeft)
        self.content.addWidget(self.figures)
        self.content.addWidget(self.tabs)
        self.content.addLayout(self._page_place, 1)
        self.content.addWidget(self._note)
        self.content.setSpacing(6)
        self.reset_button = self.add_button(tr("&Reset…"))
        self.reset_button.setEnabled(False)
        self.reset_button.clicked.connect(self._ask_to_reset)
        self.variant.currentIndexChanged.connect(self._refresh)
        self.tabs.currentChanged.connect(self._show_page)
        self.setTabOrder(self.variant, self.tabs)
        self._refresh()
        self.variant.setFocus()
        self.resize_within_screen(740, 640)

    @property
    def _rules(self) -> RuleSet:
        return list(RULE_SETS.values())[self.variant.currentIndex()]

    def _read_next(self) -> None:
        if unread := [it for it in (self._rules, *RULE_SETS.values()) if it not in self._read]:
            self._reader.ask(unread[0], partial(self._on_read, unread[0]))
        elif self.tabs.currentIndex() == self.tabs.count() - 1:
            self._show_page()

    def _on_read(self, rules: RuleSet, tally: Tally) -> None:
        statistics = self._read[rules] = tally.statistics(rules)
        self._banks[rules] = tally.bank(rules).total
        if not self.reset_button.isEnabled():
            self.reset_button.setEnabled(bool(statistics.deals))
        if rules == self._rules:
            self._refresh()
        else:
            self._read_next()

    def _refresh(self) -> None:
        scored, statistics = self._rules.scored, self._read.get(self._rules)
        if scored:
            figures = score_figures(statistics or Statistics(), self._banks.get(self._rules, 0))
        else:
            figures = win_figures(statistics or Statistics())
        self.figures.show_figures(figures if statistics else dict.fromkeys(figures, "…"))
        self._note.setText(
            tr("The bank counts the best score of your first game on a deal, if it had no help.")
            if scored
            else tr(
                "A deal counts once. Streaks and records are for wins without help. "
                "Neither a win with help nor an impossible deal breaks a streak."
            )
        )
        self._show_page()
        self._read_next()

    def _show_page(self) -> None:
        self._page_place.removeWidget(self.page)
        self.page.hide()
        self.page.deleteLater()
        self.page = self._pages[self.tabs.tabText(self.tabs.currentIndex())]()
        self._page_place.addWidget(self.page)
        self.setTabOrder(self.tabs, self.page)

    def _of_deals(self, make: Callable[[Sequence[GameResult]], QWidget]) -> QWidget:
        if self._rules not in self._read:
            return _message("…")
        if deals := self._read[self._rules].deals:
            return make(deals)
        return _message(tr("No game has ended yet in this variant. Your results will show here."))

    def _progress(self, deals: Sequence[GameResult]) -> QWidget:
        return Chart(charts.progress(deals, scored=self._rules.scored))

    def _by_variant(self) -> QWidget:
        if len(self._read) < len(RULE_SETS):
            return _message("…")
        deals = {rules_name(rules): self._read[rules].deals for rules in RULE_SETS.values()}
        return comparison(tr("Variant"), deals)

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
        self._read.clear()
        self.reset_button.setEnabled(False)
        self._refresh()


def _message(text: str) -> QWidget:
    label = paragraph(text)
    label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return label
