"""The statistics of each variant and of all together, and their reset."""

from itertools import pairwise

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialogButtonBox,
    QHBoxLayout,
    QStackedWidget,
    QTabBar,
    QWidget,
)

from canfield.engine.session import Session
from canfield.language import tr
from canfield.rules import RULE_SETS, RuleSet
from canfield.rules.rule_words import rules_name
from canfield.storage import outcomes, progress
from canfield.storage.outcomes import Selection
from canfield.window.dialogs.dialog import Dialog, paragraph
from canfield.window.dialogs.progress_page import Practice, ProgressPage
from canfield.window.dialogs.results_page import ResultsPage

_VARIANTS: list[RuleSet | None] = [*RULE_SETS.values(), None]
"""None stands for all of them together."""


class StatisticsDialog(Dialog):
    results: ResultsPage
    progress: ProgressPage

    refresh_ms = 1500
    """Old games are examined several a second, and the pages should not flicker."""

    def __init__(self, parent: QWidget, session: Session, practice: Practice) -> None:
        super().__init__(parent, tr("Statistics"))
        self._session, self._history, self._practice = session, session.history, practice
        self.tabs = QTabBar(drawBase=False, expanding=False)
        self.tabs.addTab(tr("Results"))
        self.tabs.addTab(tr("Progress"))
        self.variant = QComboBox(maxVisibleItems=len(_VARIANTS))
        self.variant.setAccessibleName(tr("Variant"))
        self.variant.addItems([rules_name(it) if it else tr("All variants") for it in _VARIANTS])
        self._pages = QStackedWidget()
        top = QHBoxLayout()
        top.addWidget(self.tabs, 1)
        top.addWidget(self.variant)
        self.content.addLayout(top)
        self.content.addWidget(self._pages, 1)
        self.reset_button = self.add_button(tr("&Reset…"))
        self._soon = QTimer(self, singleShot=True)

        self._choose_what_has_something_to_show()
        self._show_pages()
        self.reset_button.clicked.connect(self._ask_to_reset)
        self.variant.currentIndexChanged.connect(self._show_pages)
        self.tabs.currentChanged.connect(self._pages.setCurrentIndex)
        self._soon.timeout.connect(self._show_pages)
        session.examiner.examined.connect(self._refresh_soon)
        session.history.reloaded.connect(self._refresh_soon)
        self.tabs.setFocus()
        self.resize_within_screen(740, 640)

    def _choose_what_has_something_to_show(self) -> None:
        on_table = self._session.own_game.rules
        played = self._variants_with_results()
        rules = on_table if on_table in played or not played else played[0]
        self.variant.setCurrentIndex(_VARIANTS.index(rules))
        self.tabs.setCurrentIndex(int(self._has_puzzles() and not played))

    def _variants_with_results(self) -> list[RuleSet]:
        return self._history.storage.read(outcomes.variants_with_results)

    def _has_puzzles(self) -> bool:
        return bool(self._history.storage.read(progress.attempts))

    def _refresh_soon(self) -> None:
        if not self._soon.isActive():
            self._soon.start(self.refresh_ms)

    def _show_pages(self) -> None:
        rules = _VARIANTS[self.variant.currentIndex()]
        stops = self._tab_stops()
        focused = stops.index(self.focusWidget()) if self.focusWidget() in stops else None
        while page := self._pages.widget(0):
            self._pages.removeWidget(page)
            page.deleteLater()
        self.results = ResultsPage(self._history.tally(Selection(rules)), rules)
        self.progress = ProgressPage(self._history, rules, self.results.deals, self._practice)
        self.progress.leaving.connect(self.accept)
        self._pages.addWidget(self.results)
        self._pages.addWidget(self.progress)
        self._pages.setCurrentIndex(self.tabs.currentIndex())
        stops = self._tab_stops()
        for before, after in pairwise(stops):
            self.setTabOrder(before, after)
        if focused is not None:
            stops[min(focused, len(stops) - 1)].setFocus()
        has_results = self.results.deals or self._variants_with_results()
        self.reset_button.setEnabled(bool(has_results) or self._has_puzzles())

    def _tab_stops(self) -> list[QWidget]:
        pages = map(self._pages.widget, range(self._pages.count()))
        inside = [widget for page in pages if page for widget in page.findChildren(QWidget)]
        by_tab = [it for it in inside if it.focusPolicy() & Qt.FocusPolicy.TabFocus]
        return [self.tabs, self.variant, *by_tab]

    def _ask_to_reset(self) -> None:
        question = ResetQuestion(self, bool(self._variants_with_results()), self._has_puzzles())
        question.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        question.accepted.connect(lambda: self._reset(question))
        question.open()

    def _reset(self, question: "ResetQuestion") -> None:
        if question.games.isChecked():
            self._session.reset_statistics()
        if question.puzzles.isChecked():
            self._history.reset_puzzles()
        self._show_pages()


class ResetQuestion(Dialog):
    """Only offers what there is to clear."""

    def __init__(self, parent: QWidget, has_games: bool, has_puzzles: bool) -> None:
        super().__init__(parent, tr("Statistics"), QDialogButtonBox.StandardButton.Cancel)
        self.content.addWidget(paragraph(tr("What do you want to clear? This cannot be undone.")))
        self.games = QCheckBox(tr("The &statistics of all variants"), checked=has_games)
        self.puzzles = QCheckBox(tr("The &puzzle rating"), checked=not has_games)
        if has_games:
            words = tr(
                "Games played and won, streaks, best times, the casino bank and your accuracy "
                "over time. My games and the calendar are kept, and a game in progress still "
                "counts."
            )
            self._add_choice(self.games, words)
        if has_puzzles:
            words = tr("Your rating, and which puzzles you have solved or missed.")
            self._add_choice(self.puzzles, words)
        self.clear_button = self.add_button(tr("Clear"))
        self.clear_button.clicked.connect(self.accept)
        self.buttons.button(QDialogButtonBox.StandardButton.Cancel).setDefault(True)
        self.setMinimumWidth(26 * self.fontMetrics().height())

    def _add_choice(self, box: QCheckBox, words: str) -> None:
        details = paragraph(words)
        details.setContentsMargins(24, 0, 0, 6)
        box.setAccessibleDescription(words)
        box.toggled.connect(self._enable_button)
        self.content.addWidget(box)
        self.content.addWidget(details)

    def _enable_button(self) -> None:
        self.clear_button.setEnabled(self.games.isChecked() or self.puzzles.isChecked())
