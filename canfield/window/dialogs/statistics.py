"""The statistics of each variant, and of all together."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QMessageBox, QPushButton, QTabBar, QVBoxLayout, QWidget

from canfield.engine.results.tally import Tally
from canfield.engine.session import Session
from canfield.engine.tally_reader import TallyReader
from canfield.language import tr
from canfield.rules import RULE_SETS, RuleSet
from canfield.rules.rule_words import rules_name
from canfield.solver.coaches import has_odds
from canfield.storage.outcomes import GameResult
from canfield.window.dialogs import statistics_charts as charts
from canfield.window.dialogs.chart import Chart
from canfield.window.dialogs.dialog import Dialog, paragraph
from canfield.window.dialogs.progress_page import Practice, ProgressPage
from canfield.window.dialogs.statistics_figures import (
    by_level,
    comparison,
    score_figures,
    total_figures,
    win_figures,
)
from canfield.window.dialogs.tables import FigureGrid


class StatisticsDialog(Dialog):
    """Opens at once. The variant on show is read first, then the others."""

    def __init__(self, parent: QWidget, session: Session, practice: Practice) -> None:
        super().__init__(parent, tr("Statistics"))
        self._session, self._practice = session, practice
        self._reader = TallyReader(session.history, self)
        self._tally = Tally()
        self._read: set[RuleSet] = set()
        self.variant = QComboBox(maxVisibleItems=len(RULE_SETS) + 1)
        self.variant.setAccessibleName(tr("Variant"))
        self.variant.addItems([rules_name(rules) for rules in RULE_SETS.values()])
        self.variant.addItem(tr("All variants"))
        self.variant.setCurrentText(rules_name(session.own_game.rules))
        self.figures = FigureGrid(per_row=5)
        self._pages: dict[str, Callable[[], QWidget]] = {
            tr("Progress"): self._progress,
            tr("Results"): partial(self._of_deals, self._results),
            tr("Latest"): partial(self._of_deals, lambda deals: Chart(charts.latest(deals))),
            tr("Cards sent up"): partial(self._of_deals, lambda it: Chart(charts.spread(it))),
            tr("By level"): partial(self._of_deals, by_level),
            tr("By variant"): self._by_variant,
        }
        self.tabs = QTabBar(drawBase=False)
        for name in self._pages:
            self.tabs.addTab(name)
        rules = session.own_game.rules
        self.tabs.setCurrentIndex(0 if has_odds(rules) else 1)
        self.page = QWidget()
        self._page_place = QVBoxLayout()
        self._note = paragraph()
        self.content.addWidget(self.variant, 0, Qt.AlignmentFlag.AlignLeft)
        self.content.addWidget(self.tabs)
        self.content.addWidget(self.figures)
        self.content.addLayout(self._page_place, 1)
        self.content.addWidget(self._note)
        self.content.setSpacing(6)
        self.reset_button = self.add_button(tr("&Reset…"))
        self.reset_button.setEnabled(False)
        self.reset_button.clicked.connect(self._ask_to_reset)
        self.variant.currentIndexChanged.connect(lambda: self._refresh())
        self.tabs.currentChanged.connect(self._show_page)
        self.setTabOrder(self.variant, self.tabs)
        self._refresh()
        self.variant.setFocus()
        self.resize_within_screen(740, 640)

    @property
    def _rules(self) -> RuleSet | None:
        """None for all the variants together."""
        return [*RULE_SETS.values(), None][self.variant.currentIndex()]

    @property
    def _unread(self) -> list[RuleSet]:
        """Of the variants on show."""
        shown = [self._rules] if self._rules else RULE_SETS.values()
        return [rules for rules in shown if rules not in self._read]

    def _read_next(self) -> None:
        if unread := self._unread or [it for it in RULE_SETS.values() if it not in self._read]:
            self._reader.ask(unread[0], partial(self._on_read, unread[0]))
        elif self.tabs.currentIndex() == self.tabs.count() - 1:
            self._show_page()

    def _on_read(self, rules: RuleSet, tally: Tally) -> None:
        awaited = self._unread == [rules]
        self._tally.adopt(tally, rules)
        self._read.add(rules)
        if not self.reset_button.isEnabled():
            self.reset_button.setEnabled(bool(tally.statistics(rules).deals))
        if awaited:
            self._refresh(with_page=not isinstance(self.page, ProgressPage))
        else:
            self._read_next()

    def _refresh(self, *, with_page: bool = True) -> None:
        rules, tally = self._rules, self._tally
        if rules is None:
            figures = total_figures([] if self._unread else tally.all_deals())
            note = tr("A deal counts once in each variant. Streaks and records are by variant.")
        elif rules.scored:
            figures = score_figures(tally.statistics(rules), tally.bank(rules).total)
            note = tr(
                "The bank counts the best score of your first game on a deal, if it had no help."
            )
        else:
            figures = win_figures(tally.statistics(rules))
            note = tr(
                "A deal counts once. Streaks and records are for wins without help. "
                "Neither a win with help nor an impossible deal breaks a streak."
            )
        self.figures.show_figures(dict.fromkeys(figures, "…") if self._unread else figures)
        self._note.setText(note)
        if with_page:
            self._show_page()
        self._read_next()

    def _show_page(self) -> None:
        self._page_place.removeWidget(self.page)
        self.page.hide()
        self.page.deleteLater()
        self.page = self._pages[self.tabs.tabText(self.tabs.currentIndex())]()
        self._page_place.addWidget(self.page)
        for widget in (self.figures, self._note):
            widget.setHidden(isinstance(self.page, ProgressPage))
        inside = [*self.page.findChildren(Chart), *self.page.findChildren(QPushButton)]
        for before, after in pairwise([self.tabs, *(inside or [self.page])]):
            self.setTabOrder(before, after)

    def _of_deals(self, make: Callable[[Sequence[GameResult]], QWidget]) -> QWidget:
        if self._unread:
            return _message("…")
        rules = self._rules
        if deals := self._tally.statistics(rules).deals if rules else self._tally.all_deals():
            return make(deals)
        if rules is None:
            return _message(tr("No game has ended yet. Your results will show here."))
        return _message(tr("No game has ended yet in this variant. Your results will show here."))

    def _progress(self) -> QWidget:
        page = ProgressPage(self._session.history, self._rules, self._practice)
        page.leaving.connect(self.accept)
        return page

    def _results(self, deals: Sequence[GameResult]) -> QWidget:
        return Chart(charts.results(deals, scored=bool(self._rules and self._rules.scored)))

    def _by_variant(self) -> QWidget:
        if len(self._read) < len(RULE_SETS):
            return _message("…")
        deals = {rules_name(it): self._tally.statistics(it).deals for it in RULE_SETS.values()}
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
        self._tally = Tally()
        self._read.clear()
        self.reset_button.setEnabled(False)
        self._refresh()


def _message(text: str) -> QWidget:
    label = paragraph(text)
    label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return label
